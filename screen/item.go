package screen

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

// The control codes that PRINT obeys.
const (
	commaChar   = 6
	leftChar    = 8
	rightChar   = 9
	newlineChar = 13
)

// Text prints a Go string. Besides ASCII it knows £, ©, ↑ and the sixteen
// quarter blocks (▘, ▀, █ and so on). "\n" and "\r\n" are a [Newline], and "\t"
// is a [Comma]. Any other rune, the backquote included, prints as "?".
func Text(s string) Item { return textItem(s) }

// Chr is CHR$ code, for a code from 0 to 255: 32 to 127 are the font, 128 to
// 143 the quarter blocks and 144 to 164 the user graphics. 6 is a comma, 8 a
// step left and 13 a newline; 9 colours a cell but, as in the ROM, fails to step
// right. Other control codes, and the keywords from 165, print as "?".
func Chr(code int) Item { return chrItem(code) }

// UDG prints the user graphic 'a' to 'u'. See [Screen.SetUDG].
func UDG(letter rune) Item {
	if i, ok := udgIndex(letter); ok {
		return chrItem(firstUDG + i)
	}
	return chrItem(-1)
}

// At is AT row,col. Like the ROM, it ignores their signs.
func At(row, col int) Item { return atItem{row, col} }

// Tab is TAB col: spaces up to that column, modulo 32, on the next row if need be.
func Tab(col int) Item { return tabItem(col) }

// Comma is PRINT's comma: spaces up to the next half of a row.
func Comma() Item { return chrItem(commaChar) }

// Newline is PRINT's apostrophe.
func Newline() Item { return chrItem(newlineChar) }
