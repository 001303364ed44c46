package listing

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// storedLine is a line of a program, without its head and its final ENTER.
type storedLine struct {
	number     int
	statements []byte
	misplaced  bool // its number is too high, or no higher than an earlier one
}

// Text returns a listing of the file's first program, which Open reads as the same
// lines, variables and starting line. It has an escape wherever plain text would not.
func (s *Source) Text() (string, error) {
	blocks, err := s.Blocks()
	if err != nil {
		return "", err
	}
	p, err := firstProgram(blocks)
	if err != nil {
		return "", fmt.Errorf("%s: %w", s.Name, err)
	}
	var text strings.Builder
	if p.autostart <= syntax.MaxStoredLine || len(p.lines)+len(p.variables) == 0 {
		number := strconv.Itoa(p.autostart)
		if number == basinAutostart {
			number = "0" + number
		}
		fmt.Fprintln(&text, autoDirective, number)
	}
	lines, tail := splitLines(p.lines)
	variables := writeVariables(p.variables)
	for i, statements := range spellLines(lines, variables) {
		fmt.Fprintf(&text, "%4d %s\n", lines[i].number, statements)
	}
	for _, row := range slices.Concat(hexRows(bytesDirective, tail), variables) {
		fmt.Fprintln(&text, row)
	}
	return text.String(), nil
}

// splitLines returns the lines that are whole, and whatever follows them.
func splitLines(data []byte) (lines []storedLine, tail []byte) {
	highest := -1
	for {
		n, text, rest, _ := syntax.CutLine(data)
		number, statements := int(n), bytes.TrimSuffix(text, []byte{token.Enter})
		if !bytes.HasPrefix(data, syntax.AppendLine(nil, n, statements)) {
			return lines, data
		}
		lines = append(lines, storedLine{number, statements, number <= highest || number > syntax.MaxLine})
		highest, data = max(highest, number), rest
	}
}

func writeVariables(variables []byte) (rows []string) {
	for len(variables) > 0 {
		text, size := formatVariable(variables)
		if size == 0 {
			break
		}
		rows, variables = append(rows, varDirective+" "+text), variables[size:]
	}
	return append(rows, hexRows(varDirective+" "+bytesDirective, variables)...)
}

func hexRows(directive string, data []byte) (rows []string) {
	for row := range slices.Chunk(data, 24) {
		rows = append(rows, fmt.Sprintf("%s % X", directive, row))
	}
	return rows
}

// spellLines returns the text of each line. How one is read depends on the names that
// the others declare, so it goes on until those stay the same. A line's style only
// ever gets stricter, so that it must end.
func spellLines(lines []storedLine, variables []string) []string {
	texts, reached := make([]string, len(lines)), make([]int, len(lines))
	for i, l := range lines {
		typed, _ := splitHidden(l.statements)
		texts[i] = spell(typed, nil, plain)
	}
	s := namesOf(texts, variables)
	for {
		for i, l := range lines {
			texts[i], reached[i] = l.spellIn(&s, reached[i])
		}
		next := namesOf(texts, variables)
		if maps.Equal(next.names, s.names) {
			return texts
		}
		s = next
	}
}

// namesOf returns the scope that the reader will have.
func namesOf(lines, variables []string) scope {
	s := newScope()
	for _, row := range variables {
		_, _ = appendVariable(nil, row, len(varDirective+" "), &s)
	}
	for _, text := range lines {
		s.declare(s.setBy(trimStart(strings.TrimPrefix(text, uncheckedMark)))...)
	}
	return s
}

// styles are the ways to write a line, from the plainest to one that suits any bytes.
var styles = [...]struct {
	unchecked bool
	spelling  spelling
}{{false, worded}, {false, guarded}, {true, plain}, {true, guarded}, {true, codes}}

// spellIn returns the line in the first style, from the one given, that reads back the same.
func (l storedLine) spellIn(s *scope, from int) (text string, style int) {
	typed, actual := splitHidden(l.statements)
	for style = from; styles[style].spelling != codes; style++ {
		unchecked, spelling := styles[style].unchecked, styles[style].spelling
		if !unchecked && (l.misplaced || len(typed) == 0) {
			continue
		}
		again := lex(spell(typed, nil, spelling), s, unchecked)
		usual, f := again.usualHidden()
		if f != nil || !bytes.Equal(again.typed, typed) {
			continue
		}
		text = spell(typed, unusual(actual, usual), spelling)
		if stored, f := lex(text, s, unchecked).store(); f == nil && bytes.Equal(stored, l.statements) {
			return marked(text, unchecked), style
		}
	}
	return marked(spell(l.statements, nil, codes), true), style
}

func marked(text string, unchecked bool) string {
	if unchecked {
		return trimEnd(uncheckedMark + " " + text)
	}
	return text
}

// unusual returns what escapes must say for a line to have the actual hidden bytes.
func unusual(actual, usual hidden) hidden {
	given := hidden{}
	for _, h := range [...]hidden{actual, usual} {
		for at := range h {
			if !bytes.Equal(actual[at], usual[at]) {
				given[at] = actual[at]
			}
		}
	}
	return given
}

// splitHidden is the reverse of mergedWith.
func splitHidden(stored []byte) (typed []byte, h hidden) {
	h = hidden{}
	inString := false
	for at := 0; at < len(stored); at++ {
		switch b := stored[at]; {
		case b == token.Rem && !inString:
			return append(typed, stored[at:]...), h
		case b == token.Number && !inString && at+calc.Size < len(stored) && h[len(typed)] == nil:
			h[len(typed)] = stored[at+1:][:calc.Size]
			at += calc.Size
		default:
			inString = inString != (b == '"')
			typed = append(typed, b)
		}
	}
	return typed, h
}
