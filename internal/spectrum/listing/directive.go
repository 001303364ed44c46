package listing

import (
	"cmp"
	"encoding/hex"
	"slices"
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
	// unusable stands for any other row that starts as a comment does, but may be more than that.
	unusable = "#"
)

// isTxt2bas reports whether a word and the rest of its row make a directive of txt2bas that is
// followed here. Package regexp would add 100 kB to a page.
func isTxt2bas(name, rest string) bool {
	arguments := strings.TrimSpace(rest)
	if arguments != "" && rest[0] != ' ' {
		return false
	}
	switch first, step, hasStep := strings.Cut(arguments, ","); name {
	case autostartDirective:
		isLabel := len(arguments) > 1 && arguments[0] == '@' && !strings.Contains(arguments, " ")
		return arguments == "" || isLabel || isWholeNumber(arguments)
	case autolineDirective:
		return arguments == "" || isWholeNumber(strings.TrimSpace(first)) && (!hasStep || isWholeNumber(strings.TrimSpace(step)))
	case programDirective:
		return arguments != "" && !slices.ContainsFunc([]byte(arguments), func(b byte) bool { return !isAlphanumeric(b) && b != '_' && b != '-' })
	}
	return false
}

// isUnusable reports whether what follows a # starts as another tool's directive does.
func isUnusable(text string) bool {
	text = strings.ToLower(strings.Map(printable, text))
	number, _, isNumbered := strings.Cut(text, ";")
	return isNumbered && isWholeNumber(number) || wordAt(text) == "include" ||
		slices.ContainsFunc([]string{"autostart", "autoline", "bank", "define "}, func(start string) bool { return strings.HasPrefix(text, start) })
}

func isWholeNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// cutDirective returns the directive that a row starts with, or "", and the rest of the row.
func cutDirective(row string) (directive, rest string) {
	row = trimStart(row)
	if after, found := strings.CutPrefix(row, "#"); found && wordAt(after) != "" {
		name := "#" + strings.ToLower(wordAt(after))
		switch {
		case isTxt2bas(name, strings.Map(printable, row[len(name):])):
			return name, trimStart(row[len(name):])
		case isUnusable(after):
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
			r.warn(e, faultf(0, "this replaces the starting line that row %d gives: remove one of them", r.autostart.parts[0].row))
		}
		r.autostart = &e
		if rest == "" {
			r.labels = append(r.labels, startLabel)
		}
	case autolineDirective:
		r.numberFrom(rest)
	case programDirective:
		r.title = trimEnd(rest)
	case unusable:
		r.warn(e, faultf(at-1, "this row is taken for a comment, and has no effect: if it is one, put a space after the #"))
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
func (r *reader) numberFrom(arguments string) {
	r.step = 0
	if arguments != "" {
		first, step, _ := strings.Cut(arguments, ",")
		r.next, _ = strconv.Atoi(strings.TrimSpace(first)) // too many digits give the largest int
		r.step, _ = strconv.Atoi(cmp.Or(strings.TrimSpace(step), "10"))
		r.step = min(r.step, syntax.MaxLine+1)
	}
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
		r.note(*r.autostart, faultf(len(r.autostart.text)-len(rest), "Auto needs the number or the label of the line to start at"))
	}
	if value != basinAutostart || directive != autoDirective {
		return int(number)
	}
	if _, isLine := r.lines[int(number)]; isLine {
		r.warn(*r.autostart, faultf(0, "Auto %s is how BASin says that there is no starting line: to start at that line, write Auto 0%[1]s", value))
	}
	return tape.NoAutostart
}
