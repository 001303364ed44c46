// Package art draws Nim. It knows no rules: each function paints a plain
// description of what is on show onto a [ui.Canvas], and allocates nothing.
//
// A board is drawn from the back to the front, in these rows:
//
//	0 to 4    a [Stage]: the scenery, the opponent and its speech
//	5 to 11   a [Pile] or [Rows], in a box, or else the die or an [Ending]
//	12 to 19  a [Panel], with the status in its top line and controls in its bottom one
//	21 to 23  the prompt or a tip, and under it the rules
//
// The pictures themselves are text, in the assets package.
package art
