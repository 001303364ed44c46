package screen

import "github.com/zxnim/zxnim/internal/spectrum/token"

// Item is one part of a PRINT statement: a [Style], or what [Text], [Chr],
// [UDG], [At], [Tab], [Comma] or [Newline] returns.
type Item interface{ printItem() }

type (
	textItem string
	chrItem  int
	atItem   struct{ row, col int }
	tabItem  int
)

func (Style) printItem()    {}
func (textItem) printItem() {}
func (chrItem) printItem()  {}
func (atItem) printItem()   {}
func (tabItem) printItem()  {}

// String lets package basic time a PRINT by the length of its text.
func (t textItem) String() string { return string(t) }

// Text prints a Go string. Besides ASCII it knows £, ©, ↑ and the sixteen
// quarter blocks (▘, ▀, █ and so on). "\n" and "\r\n" are a [Newline], and "\t"
// is a [Comma]. Any other rune, the backquote included, prints as "?".
func Text(s string) Item { return textItem(s) }

// Chr is CHR$ code, for a code from 0 to 255: 32 to 127 are the font, 128 to 143 the
// quarter blocks, 144 to 164 the user graphics and the rest keywords. 6 is a comma, 8 a
// step left and 13 a newline; 9 colours a cell but, as in the ROM, fails to step right.
// 16 to 21 are the colours, 22 is AT and 23 is TAB, and take what is printed next as
// their operands. Other control codes print as "?".
func Chr(code int) Item { return chrItem(code) }

// UDG prints the user graphic 'a' to 'u'. See [Screen.SetUDG].
func UDG(letter rune) Item {
	if i, ok := udgIndex(letter); ok {
		return chrItem(int(token.FirstUDG) + i)
	}
	return chrItem(-1)
}

// At is AT row,col. Like the ROM, it ignores their signs.
func At(row, col int) Item { return atItem{row, col} }

// Tab is TAB col: spaces up to that column, modulo 32, on the next row if need be.
func Tab(col int) Item { return tabItem(col) }

// Comma is PRINT's comma: spaces up to the next half of a row.
func Comma() Item { return chrItem(token.Comma) }

// Newline is PRINT's apostrophe.
func Newline() Item { return chrItem(token.Enter) }
