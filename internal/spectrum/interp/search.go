package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// search reads the program as the ROM does when it looks for a DATA, a DEF FN or a NEXT:
// from one statement to the next by their colons, and from line to line by their ENTERs.
type search struct {
	text  []byte
	at    int   // the colon, THEN or ENTER before the next statement
	place Place // of the statement that was found
}

// find goes on to the next statement that begins with a keyword, and returns the index just after that.
func (s *search) find(keyword byte) (after int, found bool) {
	for s.at < len(s.text) {
		if c := s.text[s.at]; c != ':' && c != token.Then {
			number, _, _, ok := syntax.CutLine(s.text[s.at+1:])
			if !ok {
				break
			}
			s.at, s.place = s.at+syntax.LineHeadSize, Place{Line: number}
		}
		start := syntax.SkipSpaces(s.text, s.at+1)
		s.at = syntax.EndOfStatement(s.text, start)
		s.place.Statement++
		if start < len(s.text) && s.text[start] == keyword {
			return start + 1, true
		}
	}
	return 0, false
}
