// Package link reads and writes the parameters of a page's address.
package link

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
)

// maxLink is the most that a program's own parameters may total, in characters.
const maxLink = 2000

// What a sentence may leave stuck to the end of a link.
const (
	punctuation = `.,;:!)]}'">/*`
	ellipsis    = "%E2%80%A6"
)

// Read returns the arguments that a query such as "?game=stones&pile=11" gives a program:
// "--name=value" for each parameter, or "--name" alone. The program's parameters are seed
// and those in options, in any letter case. Others are ignored.
func Read(query string, options []string) (args []string, err error) {
	options = append(slices.Clip(options), "seed")
	size := 0
	for parameter := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' || r == '?' }) {
		parameter = strings.TrimRight(strings.TrimPrefix(parameter, "amp;"), punctuation)
		parameter = strings.TrimSuffix(parameter, ellipsis)
		name, value, hasValue := strings.Cut(parameter, "=")
		name = strings.TrimSpace(unescape(name))
		i := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, name) })
		if i < 0 {
			continue
		}
		size += len(parameter) + 1
		if size > maxLink {
			return nil, fmt.Errorf("its parameters are over %d characters long", maxLink)
		}
		arg := "--" + options[i]
		if hasValue {
			arg += "=" + unescape(value)
		}
		args = append(args, arg)
	}
	return args, nil
}

// Query returns the query that gives a program some arguments. Each option is
// "--name=value", "--name" and then a value, or "--name" alone.
func Query(args []string) string {
	query, needsValue := "", false
	for _, arg := range args {
		option, isOption := strings.CutPrefix(arg, "--")
		name, value, joined := strings.Cut(option, "=")
		switch {
		case needsValue && !isOption:
			query += "=" + escape(arg)
		case joined:
			query += "&" + escape(name) + "=" + escape(value)
		default:
			query += "&" + escape(name)
		}
		needsValue = isOption && !joined
	}
	return strings.Replace(query, "&", "?", 1)
}

// escape also escapes full stops, which Read would take for a sentence's. Package url
// is not used here, since what it imports would add to every page's download.
func escape(text string) string {
	var escaped []byte
	for _, b := range []byte(text) {
		if lower := b | 0x20; 'a' <= lower && lower <= 'z' || '0' <= b && b <= '9' || b == '-' || b == '_' {
			escaped = append(escaped, b)
		} else {
			escaped = fmt.Appendf(escaped, "%%%02X", b)
		}
	}
	return strings.ReplaceAll(string(escaped), "%20", "+")
}

// unescape leaves a stray % as it is, for the program to judge.
func unescape(text string) string {
	parts := strings.Split(strings.ReplaceAll(text, "+", " "), "%")
	for i, part := range parts[1:] {
		parts[i+1] = "%" + part
		if b, _ := hex.DecodeString(part[:min(len(part), 2)]); len(b) == 1 {
			parts[i+1] = string(b) + part[2:]
		}
	}
	return strings.Join(parts, "")
}
