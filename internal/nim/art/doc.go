// Package art draws Nim. It knows no rules: each function paints a plain
// description of what is on show onto a [ui.Canvas], and allocates nothing.
//
// A board is drawn from the back to the front, in these rows:
//
//	0 to 4    a [Stage]: the scenery, the opponent and its speech
//	5 to 13   a [Pile], perhaps under a [NumberLine]; or [Rows]; or the die
//	14 to 20  a [Panel]: the front of the pieces' box, a [Status], the keys and the rule
//	21 to 23  a row of buttons
//
// Other scenes share its last five rows: a [Foot], the end of a frame, and buttons.
//
// The pictures themselves are text, in the assets package.
package art
