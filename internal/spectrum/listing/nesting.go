package listing

import "github.com/zxnim/zxnim/internal/spectrum/token"

// nesting follows the brackets of a line, to know which strings VAL is given.
type nesting struct {
	ofVAL []bool // for each open bracket
	last  byte
}

// follow takes the next byte outside strings. One byte may stand for a whole operand.
func (n *nesting) follow(b byte) {
	switch {
	case b <= ' ':
		return
	case b == '(':
		n.ofVAL = append(n.ofVAL, n.afterVAL())
	case b == ')' && n.depth() > 0:
		n.ofVAL = n.ofVAL[:n.depth()-1]
	}
	n.last = b
}

func (n *nesting) depth() int     { return len(n.ofVAL) }
func (n *nesting) afterVAL() bool { return n.last == token.Val || n.last == token.ValStr }

// feedsVAL reports whether a string that starts here is VAL's argument, or a term of
// it. It is given what follows the string: one that is sliced is a table of characters.
func (n *nesting) feedsVAL(after string) bool {
	isTerm := (n.last == '(' || n.last == '+') && n.depth() > 0 && n.ofVAL[n.depth()-1]
	return (n.afterVAL() || isTerm) && !startsWithAny(trimStart(after), "(")
}
