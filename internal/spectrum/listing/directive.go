package listing

import (
	"cmp"
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// basinAutostart is what BASin writes for a program that has no starting line.
const basinAutostart = "8224"

// The directives.
const (
	checkDirective = "Check" // BASin's
	autoDirective  = "Auto"
	varDirective   = "Var"
	bytesDirective = "Bytes" // ours

	autostartDirective = "#autostart" // txt2bas's
	autolineDirective  = "#autoline"
	programDirective   = "#program"
	// unusable stands for a row that starts as another tool's directive does, or as the #1 of a PRINT.
	unusable = "#"
)

// cutDirective returns the directive that a row starts with, or "", and the rest of the row.
func cutDirective(row string) (directive, rest string) {
	row = trimStart(row)
	if after, found := strings.CutPrefix(row, "#"); found {
		name, rest := "#"+strings.ToLower(wordAt(after)), trimStart(after[len(wordAt(after)):])
		switch {
		case name == autostartDirective, name == autolineDirective, name == programDirective && wordAt(rest) != "" && len(strings.Fields(after)) == 2:
			return name, rest
		case name == "#include", name == "#define", name == "#bank", name != "#" && startsWithAny(rest, ";"),
			digits(after) != "" && startsWithAny(rest, ",'"):
			return unusable, after
		}
	}
	word := wordAt(row)
	rest = trimStart(row[len(word):])
	for _, directive := range [...]string{checkDirective, autoDirective, varDirective, bytesDirective} {
		if strings.EqualFold(word, directive) && rest != "" && (isAlphanumeric(rest[0]) || rest[0] == '@') {
			return directive, rest
		}
	}
	return "", row
}

// startLabel is given to the line after a bare #autostart. No listing can write it.
const startLabel = ""

func (r *reader) add(e entry) (f *fault) {
	directive, rest := cutDirective(e.text)
	at := len(e.text) - len(rest)
	switch directive {
	case checkDirective:
		r.scope.plainBraces = true
	case autoDirective, autostartDirective:
		if r.autostart != nil {
			return faultf(0, "row %d has already given the starting line: remove one of them", r.autostart.parts[0].row)
		}
		r.autostart = &e
		if rest == "" {
			r.labels = append(r.labels, startLabel)
		}
	case autolineDirective:
		return r.numberFrom(rest, at)
	case programDirective:
		r.title = trimEnd(rest)
	case unusable:
		return faultf(at-1, "this row would have no effect: if it is a comment, put a space after the #; if it ends the row above, join the two")
	case bytesDirective:
		r.tail, f = appendHex(r.tail, e.text, at)
	case varDirective:
		r.variables, f = appendVariable(r.variables, e.text, at, &r.scope)
	default:
		return r.addLine(line{entry: e, start: at})
	}
	return f
}

// numberFrom follows #autoline, which gives a first number and a step, or nothing to end its numbering.
func (r *reader) numberFrom(arguments string, at int) *fault {
	if arguments == "" {
		r.step = 0
		return nil
	}
	first, step, _ := strings.Cut(arguments, ",")
	r.next, r.step = numberOf(first), min(numberOf(cmp.Or(step, "10")), syntax.MaxLine+1)
	if afterNumber(first)+afterNumber(step) != "" || first == "" || r.step == 0 {
		r.step = numberStep // so that the lines below are not blamed
		return faultf(at, "#autoline takes a first number and a step, such as 100,10")
	}
	return nil
}

// appendHex reads bytes from an offset to the end of the text.
func appendHex(data []byte, text string, at int) ([]byte, *fault) {
	more, err := hex.DecodeString(strings.Join(strings.Fields(text[at:]), ""))
	if err != nil {
		return data, faultf(at, "bytes are pairs of hexadecimal digits, such as 0D 80")
	}
	return append(data, more...), nil
}

func (r *reader) startingLine() int {
	if r.autostart == nil {
		return tape.NoAutostart
	}
	directive, rest := cutDirective(r.autostart.text)
	value := trimEnd(rest)
	if value == "" {
		return r.scope.labels[startLabel]
	}
	if number, size := r.scope.labelAt(value); size == len(value) {
		return number
	}
	number, err := strconv.ParseUint(value, 10, 16)
	if err != nil {
		r.note(*r.autostart, faultf(len(r.autostart.text)-len(rest), "%s needs the number or the label of the line to start at", directive))
	}
	if value != basinAutostart || directive != autoDirective {
		return int(number)
	}
	if _, isLine := r.lines[int(number)]; isLine {
		r.warn(*r.autostart, faultf(0, "Auto %s is how BASin says that there is no starting line: to start at that line, write Auto 0%[1]s", value))
	}
	return tape.NoAutostart
}
