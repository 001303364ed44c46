package listing

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// These escapes stand only outside strings and remarks.
const (
	storedSpace  = `\_`
	hiddenEscape = `\{=`
	noHidden     = "none"
)

const (
	// blockHalves draws a half of a block, as zmakebas does: none, top, bottom or both quarters.
	blockHalves = ` '.:`
	// colourLetters are BASin's names for the control codes from INK to TAB.
	colourLetters = "ipfbvoat"

	maxEscape = 100 // bytes between braces
)

// lookalikes stand for other codes: the tab as in bas2tap, the backquote as in zmakebas,
// and the rest as word processors and web pages put them for plain signs.
var lookalikes = map[rune]byte{
	'\t': token.Comma, '`': token.Pound, '\x7F': token.Copyright, '\u00A0': ' ', '‘': '\'', '’': '\'', '–': '-', '−': '-',
}

// decode returns the bytes that the first character or escape of text stands for, and
// its size, or else why it stands for none. An escape that is wrong has no size.
func decode(text string, plainBraces bool) (typed []byte, size int, why string) {
	char, size := utf8.DecodeRuneInString(text)
	if char == '\\' {
		return decodeBackslash(text)
	}
	if char == '{' && !plainBraces {
		if typed, size := decodeBraces(text); size > 0 {
			return typed, size, ""
		}
	}
	if char == utf8.RuneError && size == 1 {
		char = rune(text[0]) // Windows's older encoding has £ and © where Unicode does
	}
	if code, ok := token.CodeOf(char); ok {
		return []byte{code}, size, ""
	}
	if code, ok := lookalikes[char]; ok {
		return []byte{code}, size, ""
	}
	return nil, size, fmt.Sprintf("the Spectrum has no character %q", char)
}

// decodeBackslash takes a backslash that starts no escape for itself.
func decodeBackslash(text string) (typed []byte, size int, why string) {
	name := text[1:]
	switch {
	case name == "":
	case token.IsLetter(name[0]) && name[0]|0x20 < 'a'+token.UDGs:
		return []byte{token.FirstUDG + (name[0] | 0x20 - 'a')}, 2, ""
	case name[0] == '*':
		return []byte{token.Copyright}, 2, ""
	case startsWithAny(name, "\\@`"):
		return []byte{name[0]}, 2, ""
	case startsWithAny(name, blockHalves) && startsWithAny(name[1:], blockHalves):
		left, right := strings.IndexByte(blockHalves, name[0]), strings.IndexByte(blockHalves, name[1])
		return []byte{token.FirstBlock + byte(left&1<<1|left&2<<2|right&1|right&2<<1)}, 3, ""
	case name[0] == '#':
		code, err := strconv.ParseUint(name[1:min(4, len(name))], 10, 8)
		if err != nil || len(name) < 4 {
			return nil, 0, `\# needs three digits after it, from 000 to 255`
		}
		return []byte{byte(code)}, 5, ""
	case name[0] == '{':
		inside := insideBraces(name)
		typed = decodeGroup(inside)
		if typed == nil {
			return nil, 0, `\{ starts a code, colours or a keyword, such as \{16}, \{i2p6} or \{SIN}`
		}
		return typed, len(inside) + 3, ""
	}
	return []byte{'\\'}, 1, ""
}

// insideBraces returns what stands between the first byte of text and the next }, or "".
func insideBraces(text string) string {
	inside, _, closed := strings.Cut(text[1:min(len(text), maxEscape)], "}")
	if !closed {
		return ""
	}
	return inside
}

// decodeGroup reads zmakebas's number, our keyword or BASin's colours. It returns nil for anything else.
func decodeGroup(inside string) (typed []byte) {
	if code, err := strconv.ParseUint(inside, 0, 8); err == nil {
		return []byte{byte(code)}
	}
	if k := keywordAt(inside); k.code != 0 && k.rest == "" {
		return []byte{k.code}
	}
	if k := foreignKeywordAt(inside); k.code != 0 && k.rest == "" {
		return []byte{k.code}
	}
	for rest := strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(inside), "vi", "v1"), "vn", "v0"); rest != ""; {
		control := strings.IndexByte(colourLetters, rest[0])
		arguments := prefix(rest[1:], func(b byte) bool { return token.IsDigit(b) || b == ',' })
		values := parseBytes(arguments)
		if control < 0 || values == nil {
			return nil
		}
		typed = append(append(typed, token.InkControl+byte(control)), values...)
		rest = rest[1+len(arguments):]
	}
	return typed
}

// parseBytes reads decimal numbers between commas. It returns nil unless each is a byte.
func parseBytes(text string) (values []byte) {
	for field := range strings.SplitSeq(text, ",") {
		value, err := strconv.ParseUint(strings.TrimSpace(field), 10, 8)
		if err != nil {
			return nil
		}
		values = append(values, byte(value))
	}
	return values
}

// controlOf gives the control code that bas2tap names by each keyword.
var controlOf = map[byte]byte{
	token.Ink: token.InkControl, token.Paper: token.PaperControl, token.Flash: token.FlashControl, token.Bright: token.BrightControl,
	token.Inverse: token.InverseControl, token.Over: token.OverControl, token.At: token.AtControl, token.Tab: token.TabControl,
}

// decodeBraces reads an escape of bas2tap's. The size is 0 if the brace starts none.
func decodeBraces(text string) (typed []byte, size int) {
	inside := strings.ToUpper(insideBraces(text))
	k := keywordAt(inside)
	code, notHex := strconv.ParseUint(inside, 16, 8)
	switch {
	case len(inside) == 1 && 'A' <= inside[0] && inside[0] < 'A'+token.UDGs:
		typed = []byte{token.FirstUDG + (inside[0] - 'A')}
	case len(inside) == 2 && startsWithAny(inside, "+-") && startsWithAny(inside[1:], "12345678"):
		quarters := (inside[1] - '0') % 8 // as on the digit's key, and inverted by a shift
		if inside[0] == '+' {
			quarters ^= 15
		}
		typed = []byte{token.FirstBlock + quarters}
	case len(inside) == 2 && notHex == nil:
		typed = []byte{byte(code)}
	case inside == "(C)":
		typed = []byte{token.Copyright}
	case inside == "CODE" || inside == "CAT":
		typed = []byte{k.code}
	case controlOf[k.code] != 0 && parseBytes(k.rest) != nil:
		typed = append([]byte{controlOf[k.code]}, parseBytes(k.rest)...)
	default:
		return nil, 0
	}
	return typed, len(insideBraces(text)) + 2
}

// encode returns text for the first of some bytes, or for a control code and its
// arguments, and how many bytes that is.
func encode(typed []byte) (text string, size int) {
	b := typed[0]
	switch {
	case b >= token.First:
		return `\{` + token.Word(b) + "}", 1
	case b >= token.FirstUDG:
		return `\` + string('a'+rune(b-token.FirstUDG)), 1
	case b >= token.FirstBlock:
		return `\` + string([]byte{blockHalves[b>>1&1|b>>2&2], blockHalves[b&1|b>>1&2]}), 1
	case b == token.Copyright:
		return `\*`, 1
	case b == '\\':
		return `\\`, 1
	case b == token.InverseControl && len(typed) > 1 && typed[1] <= 1:
		return [...]string{`\{vn}`, `\{vi}`}[typed[1]], 2
	case token.InkControl <= b && b <= token.OverControl && len(typed) > 1 && typed[1] <= 9:
		return fmt.Sprintf(`\{%c%d}`, colourLetters[b-token.InkControl], typed[1]), 2
	case b == token.AtControl && len(typed) > 2 && typed[1] < 32 && typed[2] < 32:
		return fmt.Sprintf(`\{a%d,%d}`, typed[1], typed[2]), 3
	case b < ' ' || b == '{' && startsBraces(typed):
		return byCode(b), 1
	}
	return string(rune(b)), 1
}

func startsBraces(typed []byte) bool {
	_, size := decodeBraces(string(typed[:min(len(typed), maxEscape)]))
	return size > 0
}

func byCode(b byte) string { return fmt.Sprintf(`\#%03d`, b) }

// Spell returns some of the Spectrum's characters as they are written in a string or a remark.
func Spell(typed []byte) string {
	var all strings.Builder
	for len(typed) > 0 {
		text, size := encode(typed)
		all.WriteString(text)
		typed = typed[size:]
	}
	return all.String()
}
