package listing

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

const (
	// Lines without numbers get the ones that zmakebas gives them.
	firstNumber, numberStep = 10, 2

	// uncheckedMark starts a line that is stored as it stands: it need not be correct
	// BASIC, it replaces no other, and it never moves in front of the line above it.
	uncheckedMark = `\{unchecked}`
)

// line is a line of the program, before it is tokenised.
type line struct {
	entry
	number    int
	start     int // of its statements in the text
	unchecked bool
	order     int // the number by which it is sorted
}

// reader gathers a listing's entries, and then makes a program of them.
type reader struct {
	layout
	name  string
	scope scope
	memo  memo

	lines     map[int]line // the latest with each number
	unchecked []line
	latest    line
	labels    []string // that wait for the next line
	next      int      // the number for a line that has none
	step      int      // from that to the next, or 0 if every line needs a number
	title     string   // on the tape
	autostart *entry
	tail      []byte // after the lines
	variables []byte

	mistakes, warnings []*Mistake
	warned             map[string]bool // the reasons given about words, since once is enough for each
}

// read returns the source that a listing is.
func read(name, text string) (*Source, error) {
	r := newReader(name, text)
	p, rows, err := r.read(text)
	if err != nil {
		return nil, err
	}
	return &Source{Name: name, Tape: p.blocks(cmp.Or(r.title, name)), Warnings: told(r.warnings, "warnings"), rows: rows}, nil
}

func newReader(name, text string) *reader {
	r := &reader{layout: layoutOf(text), name: name, lines: map[int]line{}, scope: newScope(), warned: map[string]bool{}}
	if !r.numbered {
		r.next, r.step = firstNumber, numberStep
	}
	return r
}

// read returns the rows even with an error.
func (r *reader) read(text string) (program, map[int]int, error) {
	joined := 0 // which can be more than the text, since wrapped rows get back their spaces
	for e := range r.entries(text) {
		if joined += len(e.text); joined > MaxSize {
			break
		}
		r.note(e, cmp.Or(e.doubt, r.add(e)))
		if e.guess != nil {
			r.warn(e, e.guess)
		}
		if len(r.mistakes) >= maxKept || len(r.unchecked)*syntax.LineHeadSize > maxProgram {
			break
		}
	}
	r.placeLabels(min(r.latest.number+1, syntax.MaxLine))
	p, rows := r.assemble()
	if len(r.mistakes) > 0 {
		return program{}, rows, errors.Join(told(r.mistakes, "mistakes")...)
	}
	if size := len(p.lines) + len(p.variables); size > maxProgram || joined > MaxSize {
		return program{}, rows, fmt.Errorf("%s: the program does not fit a 48K Spectrum, which has room for %d bytes", r.name, maxProgram)
	}
	if len(p.lines)+len(p.variables) == 0 && r.autostart == nil {
		return program{}, rows, fmt.Errorf("%s: the listing has no lines of BASIC", r.name)
	}
	return p, rows, nil
}

func (r *reader) note(e entry, f *fault) {
	if f != nil {
		r.mistakes = append(r.mistakes, e.mistake(r.name, f))
	}
}

func (r *reader) warn(e entry, f *fault) {
	if len(r.warnings) < maxKept {
		warning := e.mistake(r.name, f)
		warning.Warning = true
		r.warnings = append(r.warnings, warning)
	}
}

func (r *reader) addLine(l line) *fault {
	if f := r.cutLabels(&l); f != nil || l.rest() == "" {
		return f
	}
	numberAt, number := l.start, digits(l.rest())
	switch {
	case number == "" && r.step == 0:
		return faultf(numberAt, noNumber)
	case number != "" && afterNumber(l.rest()) == "":
		return r.doubtNumber(l, "this number stands alone: join it to the row above if it belongs there, or else remove it")
	case number != "" && l.rest()[len(number)] == ':' && r.latest.parts != nil:
		if f := r.doubtNumber(l, "this number could end the row above, or start a line: join the two rows, or put a space after it"); f != nil {
			return f
		}
		fallthrough
	case number != "":
		l.number = numberOf(number)
		l.skip(len(number))
	default:
		l.number = r.next
	}
	l.order = l.number
	if strings.HasPrefix(l.rest(), uncheckedMark) {
		l.skip(len(uncheckedMark))
		l.unchecked, l.order = true, max(l.number, r.latest.order)
	}
	f := r.cutLabels(&l)
	if l.number > syntax.MaxStoredLine || l.number > syntax.MaxLine && !l.unchecked {
		return faultf(numberAt, "a line's number may be %d at most", syntax.MaxLine)
	}
	r.placeLabels(l.number)
	r.latest, r.next = l, l.number+r.step
	switch earlier, isTaken := r.lines[l.number]; {
	case l.unchecked:
		r.unchecked = append(r.unchecked, l)
	case l.rest() == "": // it is only a place for its labels
	case isTaken && trimEnd(earlier.rest()) != trimEnd(l.rest()):
		r.warn(l.entry, faultf(numberAt, "this replaces line %d, which is in row %d: remove one of them, or give it another number", l.number, earlier.parts[0].row))
		fallthrough
	default:
		r.lines[l.number] = l
	}
	return f
}

// doubtNumber is for a row whose number could end the row above. That is refused if the number is
// taken or out of order, or that row is wide enough to have been wrapped. Otherwise it gets a warning.
func (r *reader) doubtNumber(l line, why string) *fault {
	f, number, above := faultf(l.start, "%s", why), numberOf(l.rest()), r.latest.parts
	if _, isTaken := r.lines[number]; isTaken || number < r.latest.number || len(above) > 0 && r.isWide(above[len(above)-1].text) {
		return f
	}
	r.warn(l.entry, f)
	return nil
}

const noNumber = `this line has no number: give it one, or if it continues the row above, join the two or end that with \`

func (l *line) rest() string { return l.text[l.start:] }

// skip passes over some bytes, and any space after them.
func (l *line) skip(size int) { l.start = len(l.text) - len(trimStart(l.rest()[size:])) }

func (r *reader) cutLabels(l *line) *fault {
	for strings.HasPrefix(l.rest(), "@") {
		label, _, closed := strings.Cut(l.rest()[1:], ":")
		if !closed || label == "" || len(label) > maxWord || strings.ContainsAny(label, " \t") {
			return faultf(l.start, "a label is one word between @ and a colon, such as @start:")
		}
		if _, taken := r.scope.labels[label]; taken {
			return faultf(l.start, "there is already a label @%s", label)
		}
		r.scope.labels[label] = 0
		r.labels = append(r.labels, label)
		l.skip(len(label) + 2)
	}
	return nil
}

func (r *reader) placeLabels(number int) {
	for _, label := range r.labels {
		r.scope.labels[label] = number
	}
	r.labels = nil
}

func (r *reader) assemble() (p program, rows map[int]int) {
	lines := append(slices.Collect(maps.Values(r.lines)), r.unchecked...)
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(a.order, b.order) })
	for _, l := range lines {
		r.scope.declare(recall(r.memo.declared, l.rest(), r.scope.setBy)...)
	}
	r.memo.enter(r.scope)
	rows = map[int]int{}
	for _, l := range lines {
		if len(r.mistakes) >= maxKept || len(p.lines) > maxProgram {
			break
		}
		rows[l.number] = cmp.Or(rows[l.number], l.parts[0].row)
		p.lines = syntax.AppendLine(p.lines, uint16(l.number), r.store(l))
	}
	p.lines, p.variables, p.autostart = append(p.lines, r.tail...), r.variables, r.startingLine()
	return p, rows
}

// storing is the outcome of storing a line's statements.
type storing struct {
	stored   []byte
	fault    *fault
	warnings []*fault
}

// store returns a line's statements as they are stored, and notes what is wrong or in doubt.
func (r *reader) store(l line) []byte {
	if l.doubt != nil {
		return nil // which has been noted
	}
	done := r.memo.stored
	if l.unchecked {
		done = nil
	}
	s := recall(done, l.rest(), func(text string) storing {
		words := lex(text, &r.scope, l.unchecked)
		stored, f := words.store()
		return storing{stored, f, words.warnings}
	})
	if f := s.fault; f != nil {
		r.note(l.entry, &fault{l.start + f.at, f.why})
		return nil
	}
	for _, w := range s.warnings {
		if !r.warned[w.why] {
			r.warned[w.why] = true
			r.warn(l.entry, &fault{l.start + w.at, w.why})
		}
	}
	return s.stored
}
