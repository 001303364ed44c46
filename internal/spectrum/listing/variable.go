package listing

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// The kinds of variable, which are the top three bits of a variable's first byte. The
// others are its first letter.
const (
	stringKind      = 0x40
	numberKind      = 0x60
	numberArrayKind = 0x80
	longNameKind    = 0xA0 // a number; the last byte of its name has the top bit set
	stringArrayKind = 0xC0
	loopKind        = 0xE0
	kindBits        = 0xE0

	loopSize = 3*calc.Size + 3 // its value, limit and step, and the line and statement to loop to
)

// appendVariable reads a saved variable as BASin writes it, such as `a: Num = 3`, from
// an offset to the end of the text.
func appendVariable(variables []byte, text string, at int, s *scope) ([]byte, *fault) {
	if directive, rest := cutDirective(text[at:]); directive == bytesDirective {
		return appendHex(variables, text, len(text)-len(rest))
	}
	name, rest, _ := strings.Cut(text[at:], ":")
	kind, value, _ := strings.Cut(rest, "=")
	name = strings.ToLower(strings.TrimSuffix(strings.Join(strings.Fields(name), ""), "$"))
	kind, sizes, _ := strings.Cut(strings.ToLower(strings.Join(strings.Fields(kind), "")), "(")
	var stored []byte
	if name != "" && token.IsLetter(name[0]) && prefix(name, isAlphanumeric) == name && (len(name) == 1 || kind == "num") {
		stored = parseVariable(name, kind, strings.TrimSuffix(sizes, ")"), strings.TrimSpace(value))
	}
	if stored == nil {
		return variables, faultf(at, `a saved variable is written like a: Num = 3, a$: Str = "tea" or a: NumArray(2) = 3, 4`)
	}
	s.declare(name)
	return append(variables, stored...), nil
}

// parseVariable returns a variable as it is stored, or nil if any part is wrong.
func parseVariable(name, kind, sizes, value string) []byte {
	letter := name[0] &^ kindBits
	numbers, text := parseNumbers(value), parseString(value)
	switch {
	case kind == "num" && len(numbers) == calc.Size && len(name) == 1:
		return append([]byte{numberKind | letter}, numbers...)
	case kind == "num" && len(numbers) == calc.Size:
		stored := append([]byte{longNameKind | letter}, name[1:]...)
		stored[len(stored)-1] |= 0x80
		return append(stored, numbers...)
	case kind == "numfor" && len(numbers) == 5*calc.Size:
		line, statement := numbers[3*calc.Size:], numbers[4*calc.Size:] // both whole
		return slices.Concat([]byte{loopKind | letter}, numbers[:3*calc.Size], line[2:4], statement[2:3])
	case kind == "str" && text != nil:
		return withLength(stringKind|letter, text)
	case kind == "numarray":
		return parseArray(numberArrayKind|letter, sizes, numbers, calc.Size)
	case kind == "strarray":
		return parseArray(stringArrayKind|letter, sizes, text, 1)
	}
	return nil
}

func withLength(first byte, content []byte) []byte {
	return append(binary.LittleEndian.AppendUint16([]byte{first}, uint16(len(content))), content...)
}

func parseArray(first byte, sizes string, elements []byte, wanted int) []byte {
	content := []byte{byte(strings.Count(sizes, ",") + 1)}
	for field := range strings.SplitSeq(sizes, ",") {
		size, err := strconv.ParseUint(field, 10, 16)
		if err != nil || size == 0 || wanted > len(elements)/int(size) {
			return nil
		}
		content = binary.LittleEndian.AppendUint16(content, uint16(size))
		wanted *= int(size)
	}
	if wanted != len(elements) {
		return nil
	}
	return withLength(first, append(content, elements...))
}

// parseNumbers returns the bytes of the numbers between some commas, or nil.
func parseNumbers(text string) (all []byte) {
	for field := range strings.SplitSeq(text, ",") {
		stored, ok := parseNumber(field)
		if !ok {
			return nil
		}
		all = append(all, stored...)
	}
	return all
}

// parseString returns the bytes between two quotes, or nil. BASin does not double the quotes inside.
func parseString(text string) []byte {
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
		return nil
	}
	all := []byte{}
	text = text[1 : len(text)-1]
	for text != "" {
		typed, size, why := decode(text, true)
		if why != "" {
			return nil
		}
		all, text = append(all, typed...), text[size:]
	}
	return all
}

// formatVariable returns the text of the first of some variables, and its size. That is
// 0 unless the text reads back as the same bytes.
func formatVariable(variables []byte) (text string, size int) {
	text = describeVariable(variables)
	names := newScope()
	stored, f := appendVariable(nil, text, 0, &names)
	if f != nil || !bytes.HasPrefix(variables, stored) {
		return "", 0
	}
	return text, len(stored)
}

// describeVariable returns nonsense, or "", for bytes that are no variable.
func describeVariable(variables []byte) string {
	name, content := string(rune(variables[0]&^kindBits|numberKind)), variables[1:]
	var sized []byte // what follows a length
	if len(content) >= 2 {
		sized = content[2:min(len(content), 2+int(binary.LittleEndian.Uint16(content)))]
	}
	switch kind := variables[0] & kindBits; {
	case kind == stringKind:
		return name + `$: Str = "` + Spell(sized) + `"`
	case kind == numberKind && len(content) >= calc.Size:
		return name + ": Num = " + formatNumbers(content[:calc.Size])
	case kind == longNameKind:
		last := slices.IndexFunc(content, func(b byte) bool { return b >= 0x80 })
		if last >= 0 && len(content) > last+calc.Size {
			return fmt.Sprintf("%s%s%c: Num = %s", name, content[:last], content[last]&^0x80, formatNumbers(content[last+1:][:calc.Size]))
		}
	case kind == loopKind && len(content) >= loopSize:
		place := content[3*calc.Size:]
		return fmt.Sprintf("%s: NumFOR = %s, %d, %d", name, formatNumbers(content[:3*calc.Size]), binary.LittleEndian.Uint16(place), place[2])
	case kind == numberArrayKind:
		sizes, elements := cutSizes(sized)
		return name + ": NumArray(" + sizes + ") = " + formatNumbers(elements)
	case kind == stringArrayKind:
		sizes, elements := cutSizes(sized)
		return name + "$: StrArray(" + sizes + `) = "` + Spell(elements) + `"`
	}
	return ""
}

func cutSizes(array []byte) (sizes string, elements []byte) {
	if len(array) == 0 || len(array) <= 2*int(array[0]) {
		return "", nil
	}
	var all []string
	for size := range slices.Chunk(array[1:1+2*int(array[0])], 2) {
		all = append(all, strconv.Itoa(int(binary.LittleEndian.Uint16(size))))
	}
	return strings.Join(all, ", "), array[1+2*len(all):]
}

func formatNumbers(stored []byte) string {
	var all []string
	for ; len(stored) >= calc.Size; stored = stored[calc.Size:] {
		all = append(all, formatNumber(stored[:calc.Size]))
	}
	return strings.Join(all, ", ")
}
