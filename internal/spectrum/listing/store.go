package listing

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// hidden holds what a stored line has and LIST does not show: the five bytes of a
// number, or of an argument of DEF FN. The key is the offset, among the line's other
// bytes, at which they stand. An empty value stands for none.
type hidden map[int][]byte

// mergedWith returns a line as it is stored.
func (h hidden) mergedWith(typed []byte) (stored []byte) {
	from := 0
	for _, at := range slices.Sorted(maps.Keys(h)) {
		if len(h[at]) > 0 {
			stored = append(append(append(stored, typed[from:at]...), token.Number), h[at]...)
			from = at
		}
	}
	return append(stored, typed[from:]...)
}

// store returns the statements of a line as the ROM's editor would store them.
func (l *lexer) store() ([]byte, *fault) {
	h, f := l.usualHidden()
	if f != nil {
		return nil, f
	}
	maps.Copy(h, l.given)
	return h.mergedWith(l.typed), nil
}

// usualHidden returns what is hidden in the line unless its escapes say otherwise.
func (l *lexer) usualHidden() (hidden, *fault) {
	h := hidden{}
	switch {
	case l.fault != nil:
		return nil, l.fault
	case l.unchecked:
		for _, n := range l.numbers {
			if stored, mistake := syntax.Enter(append([]byte{token.Print}, l.typed[n.start:n.end]...)); mistake == nil {
				h[n.end] = stored[len(stored)-calc.Size:]
			}
		}
		return h, nil
	}
	stored, foreign, mistake := syntax.EnterForeign(l.typed)
	if mistake != nil {
		return nil, l.explain(mistake)
	}
	for _, f := range foreign {
		l.warnings = append(l.warnings, &fault{l.origins[f.At], f.Why + ": it can go on a tape, but a run here stops at it"})
	}
	for at := 0; len(stored) > 0; {
		if at < len(l.typed) && stored[0] == l.typed[at] {
			stored = stored[1:]
			at++
			continue
		}
		h[at] = stored[1 : 1+calc.Size]
		stored = stored[1+calc.Size:]
	}
	return h, nil
}

// explain moves an error of the syntax check to its place in the text.
func (l *lexer) explain(e *syntax.Error) *fault {
	at := len(trimEnd(l.text))
	if e.At < len(l.typed) {
		at = l.origins[e.At]
	}
	before := l.text[:at]
	switch {
	case strings.Contains(before[len(trimEnd(before)):], "\n"):
		return &fault{at, noNumber}
	case bytes.HasSuffix(l.typed[:e.At], []byte{token.Then}) && digits(l.text[at:]) != "":
		return &fault{at, "THEN needs GO TO before a line number"}
	case bytes.HasSuffix(l.typed[:e.At], []byte{token.Rnd}) && startsWithAny(l.text[at:], "("):
		return &fault{at, "on a Spectrum, RND has no brackets after it"}
	}
	return &fault{at, e.Why}
}
