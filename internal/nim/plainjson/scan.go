package plainjson

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// scanner reads JSON's tokens. It keeps its first error, and accepts nothing after it.
type scanner struct {
	text string
	at   int
	err  error
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) expected(what string) {
	if s.at < len(s.text) {
		s.fail(fmt.Errorf("expected %s at %.12q", what, s.text[s.at:]))
	}
	s.fail(fmt.Errorf("it ends before %s", what))
}

// peek passes any spaces, and returns the next byte or 0.
func (s *scanner) peek() byte {
	for s.oneOf(" \t\r\n") {
	}
	if s.at == len(s.text) {
		return 0
	}
	return s.text[s.at]
}

// oneOf takes the very next byte if it is in a set.
func (s *scanner) oneOf(set string) bool {
	found := s.err == nil && s.at < len(s.text) && strings.IndexByte(set, s.text[s.at]) >= 0
	if found {
		s.at++
	}
	return found
}

func (s *scanner) accept(token string) bool {
	s.peek()
	found := s.err == nil && strings.HasPrefix(s.text[s.at:], token)
	if found {
		s.at += len(token)
	}
	return found
}

func (s *scanner) expect(token string) {
	if !s.accept(token) {
		s.expected("'" + token + "'")
	}
}

// number returns a number as it is written, or "" if there is none.
func (s *scanner) number() string {
	start := s.at
	s.oneOf("-")
	ok := s.oneOf("0") || s.digits()
	if s.oneOf(".") {
		ok = ok && s.digits()
	}
	if s.oneOf("eE") {
		s.oneOf("+-")
		ok = ok && s.digits()
	}
	if !ok {
		s.at = start
	}
	return s.text[start:s.at]
}

func (s *scanner) digits() (found bool) {
	for s.oneOf("0123456789") {
		found = true
	}
	return found
}

// quoted reads a string. It goes by way of UTF-16, in which JSON's escapes are written.
func (s *scanner) quoted() string {
	var units []uint16
	for s.expect(`"`); s.err == nil && !s.oneOf(`"`); {
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		switch {
		case size == 0 || r < ' ':
			s.expected("a closing quote")
		case s.oneOf(`\`):
			units = append(units, s.escape())
		default:
			units, s.at = utf16.AppendRune(units, r), s.at+size
		}
	}
	return string(utf16.Decode(units))
}

func (s *scanner) escape() uint16 {
	const letters, meanings = `"\/bfnrt`, "\"\\/\b\f\n\r\t"
	if s.oneOf(letters) {
		return uint16(meanings[strings.IndexByte(letters, s.text[s.at-1])])
	}
	if s.oneOf("u") && s.at+4 <= len(s.text) {
		if unit, err := strconv.ParseUint(s.text[s.at:s.at+4], 16, 16); err == nil {
			s.at += 4
			return uint16(unit)
		}
	}
	s.expected("an escape")
	return 0
}
