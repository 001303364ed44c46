package listing

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

const (
	// maxMistakes is how many are told. A file in another language has one on every row.
	maxMistakes = 20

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

	lines     map[int]line // the latest with each number
	unchecked []line
	latest    line
	labels    []string // that wait for the next line
	autostart *entry
	tail      []byte // after the lines
	variables []byte

	mistakes []*Mistake
}

// read returns the program of a listing, and the row at which each of its lines starts.
func read(name, text string) (program, map[int]int, error) {
	return newReader(name, text).read(text)
}

func newReader(name, text string) *reader {
	r := &reader{layout: layoutOf(text), name: name, lines: map[int]line{}, scope: newScope()}
	r.latest.number = firstNumber - numberStep
	return r
}

// read returns the rows even with an error.
func (r *reader) read(text string) (program, map[int]int, error) {
	for e := range r.entries(text) {
		r.note(e, r.add(e))
		if len(r.mistakes) > maxMistakes || len(r.unchecked)*syntax.LineHeadSize > maxProgram {
			break
		}
	}
	r.placeLabels(min(r.latest.number+1, syntax.MaxLine))
	p, rows := r.assemble()
	if len(r.mistakes) > 0 {
		return program{}, rows, r.report()
	}
	if size := len(p.lines) + len(p.variables); size > maxProgram {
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

func (r *reader) report() error {
	slices.SortStableFunc(r.mistakes, func(a, b *Mistake) int { return cmp.Compare(a.Row, b.Row) })
	var all []error
	for _, m := range r.mistakes[:min(len(r.mistakes), maxMistakes)] {
		all = append(all, m)
	}
	if len(r.mistakes) > maxMistakes {
		all = append(all, fmt.Errorf("%s: there are more mistakes than these %d", r.name, maxMistakes))
	}
	return errors.Join(all...)
}

func (r *reader) addLine(l line) *fault {
	if f := r.cutLabels(&l); f != nil || l.rest() == "" {
		return f
	}
	numberAt, number := l.start, digits(l.rest())
	switch {
	case !r.numbered:
		l.number = r.latest.number + numberStep
	case number == "":
		return faultf(numberAt, noNumber)
	default:
		l.number, _ = strconv.Atoi(number) // too many digits give the largest int
		l.skip(len(number))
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
	r.latest = l
	switch {
	case l.unchecked:
		r.unchecked = append(r.unchecked, l)
	case l.rest() == "":
		delete(r.lines, l.number) // as on a Spectrum
	default:
		r.lines[l.number] = l
	}
	return f
}

const noNumber = `this line has no number; to continue the one before, end that with \`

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
		r.scope.learnNames(l.rest())
	}
	rows = map[int]int{}
	for _, l := range lines {
		if len(r.mistakes) > maxMistakes || len(p.lines) > maxProgram {
			break
		}
		stored, f := r.scope.store(l.rest(), l.unchecked)
		if f != nil {
			r.note(l.entry, &fault{l.start + f.at, f.why})
		}
		rows[l.number] = cmp.Or(rows[l.number], l.parts[0].row)
		p.lines = syntax.AppendLine(p.lines, uint16(l.number), stored)
	}
	p.lines, p.variables, p.autostart = append(p.lines, r.tail...), r.variables, r.startingLine()
	return p, rows
}
