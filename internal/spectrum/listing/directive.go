package listing

import (
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// basinAutostart is what BASin writes for a program that has no starting line.
const basinAutostart = "8224"

// The directives, which are BASin's but for the last.
const (
	checkDirective = "Check"
	autoDirective  = "Auto"
	varDirective   = "Var"
	bytesDirective = "Bytes"
)

// cutDirective returns the directive that a row starts with, or "", and the rest of the row.
func cutDirective(row string) (directive, rest string) {
	row = trimStart(row)
	word := wordAt(row)
	rest = trimStart(row[len(word):])
	for _, directive := range [...]string{checkDirective, autoDirective, varDirective, bytesDirective} {
		if strings.EqualFold(word, directive) && rest != "" && (isAlphanumeric(rest[0]) || rest[0] == '@') {
			return directive, rest
		}
	}
	return "", row
}

func (r *reader) add(e entry) (f *fault) {
	directive, rest := cutDirective(e.text)
	at := len(e.text) - len(rest)
	switch directive {
	case checkDirective:
		r.scope.plainBraces = true
	case autoDirective:
		r.autostart = &e
	case bytesDirective:
		r.tail, f = appendHex(r.tail, e.text, at)
	case varDirective:
		r.variables, f = appendVariable(r.variables, e.text, at, &r.scope)
	default:
		return r.addLine(line{entry: e, start: at})
	}
	return f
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
	_, rest := cutDirective(r.autostart.text)
	value := trimEnd(rest)
	if number, size := r.scope.labelAt(value); size == len(value) {
		return number
	}
	number, err := strconv.ParseUint(value, 10, 16)
	if err != nil {
		r.note(*r.autostart, faultf(len(r.autostart.text)-len(rest), "Auto needs the number or the label of the line to start at"))
	}
	if value == basinAutostart {
		return tape.NoAutostart
	}
	return int(number)
}
