// Package link reads and writes the parameters of a page's address.
package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxLink is the most that a program's own parameters may total, in characters.
const maxLink = 2000

// What a sentence may leave stuck to the end of a link.
const (
	punctuation = `.,;:!)]}'">/*`
	ellipsis    = "%E2%80%A6"
)

// Link is what the parameters of a page's address give a program.
type Link struct {
	// Args has "--name=value" for each parameter that is the program's, or "--name" alone.
	Args []string
	// Hint tells of a parameter that was ignored, but is nearly one of the program's.
	Hint string
}

// Read reads a query such as "?game=stones&pile=11". The program's parameters
// are seed and those in options, in any letter case. Others are ignored.
func Read(query string, options []string) (Link, error) {
	options = append(slices.Clip(options), "seed")
	var link Link
	size := 0
	for parameter := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' || r == '?' }) {
		parameter = strings.TrimRight(strings.TrimPrefix(parameter, "amp;"), punctuation)
		parameter = strings.TrimSuffix(parameter, ellipsis)
		name, value, hasValue := strings.Cut(parameter, "=")
		name = strings.TrimSpace(unescape(name))
		i := slices.IndexFunc(options, func(option string) bool { return strings.EqualFold(option, name) })
		if i < 0 {
			if i = slices.IndexFunc(options, func(option string) bool { return isNearMiss(name, option) }); i >= 0 {
				link.Hint = fmt.Sprintf("This link's %q was ignored. Did you mean %q?", name, options[i])
			}
			continue
		}
		if size += len(parameter) + 1; size > maxLink {
			return Link{}, fmt.Errorf("its parameters are over %d characters long", maxLink)
		}
		arg := "--" + options[i]
		if hasValue {
			arg += "=" + unescape(value)
		}
		link.Args = append(link.Args, arg)
	}
	return link, nil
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

// isNearMiss reports whether a name is one slip away from an option: a letter too many, too
// few, wrong or out of turn. Short names never are, as other sites add "sid" and the like.
func isNearMiss(name, option string) bool {
	a, b := strings.ToLower(name), strings.ToLower(option)
	if len(a) < len(b) {
		a, b = b, a
	}
	if len(a) < 4 {
		return false
	}
	for b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) != len(b) || a == "" {
		return a != "" && a[1:] == b
	}
	return a[1:] == b[1:] || a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
}

// escape and unescape stand in for net/url, which is too large for a page to download.
// Escaping all punctuation keeps Read from taking any for a sentence's.
func escape(text string) string {
	var out strings.Builder
	for _, b := range []byte(text) {
		if 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '-' || b == '_' {
			out.WriteByte(b)
		} else {
			fmt.Fprintf(&out, "%%%02X", b)
		}
	}
	return out.String()
}

// unescape leaves a % that starts no escape as it is.
func unescape(text string) string {
	var out strings.Builder
	text = strings.ReplaceAll(text, "+", " ")
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '%' && i+2 < len(text) {
			if n, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				b, i = byte(n), i+2
			}
		}
		out.WriteByte(b)
	}
	return out.String()
}
