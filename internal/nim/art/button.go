package art

import (
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Button paints a control in some state. A button or a keycap has three rows, though
// a keycap of one character can do with two. An item or a field has two or three,
// and its highlight reaches into the rows beside its words.
//
// The control's key is underlined in its label, and a digit that is not in the label goes
// before it. The labels "<" and ">" are drawn as arrows.
type Button struct {
	ui.Control
	ui.State
}

// look is how a control in some state is painted.
type look struct {
	pill, key picture // in three rows, and in two
	edge      ui.Colors
	words     ui.Colors
	cue       ui.Colors // of the character that is its key
}

var (
	outline, thickOutline = named("pill-outline"), named("pill-pointed")
	keyOutline, thickKey  = named("key-outline"), named("key-pointed")
	takeWord, padlock     = named("key-take"), named("padlock")

	onYellow, onCyan = ui.Colors{Paper: screen.Yellow}, ui.Colors{Paper: screen.Cyan}

	plainLook    = look{outline, keyOutline, dim(screen.Cyan), Plain, Heading}
	primaryLook  = look{outline, keyOutline, Heading, Plain, Heading}
	selectedLook = look{thickOutline, thickKey, Plain, Plain, Heading}
	pointedLook  = look{thickOutline, thickKey, Heading, Heading, Heading}
	litLook      = look{named("pill"), named("key"), Heading, onYellow, onYellow}
	filledLook   = look{named("pill"), named("key"), Note, onCyan, onCyan}
	disabledLook = look{named("pill-disabled"), named("key-disabled"), Quiet, Quiet, Quiet}

	// arrows are live and then disabled.
	arrows = map[string][2]picture{
		"<": {named("arrow-left"), named("arrow-left-off")}, ">": {named("arrow-right"), named("arrow-right-off")},
	}
)

// Cols returns the width that the button needs.
func (b Button) Cols() int {
	if b.Style == ui.Bars {
		return 3
	}
	return len(b.prefix()) + len(b.Label) + 2
}

// Draw paints the control. Each state differs in shape as well as colour.
func (b Button) Draw(c *ui.Canvas) {
	row, look := b.Area.Min.Y+(b.Area.Dy()-1-bit(b.Note != ""))/2, b.look()
	col := b.Area.Min.X + (b.Area.Dx()-b.Cols())/2 + 1
	switch b.Style {
	case ui.Keycap:
		b.drawKey(c)
	case ui.Button:
		look.pill().stretch(c.Shape, ui.Cells(row-1, col-1, b.Cols(), 3), look.edge)
		b.drawWords(c, row, col, look.edge)
	case ui.Bars:
		look.pill().stretch(c.Shape, b.Area, look.edge)
		c.Shape(row, col, look.words, screen.Glyph{0: 0xFF, 1: 0xFF, 3: 0xFF, 4: 0xFF, 6: 0xFF, 7: 0xFF})
	case ui.Item:
		b.drawListed(c, row, b.Area.Min.X+1)
	case ui.Field:
		b.drawListed(c, row, col)
	case ui.Unseen:
	case ui.Tile:
		b.drawTile(c)
	}
	if b.Badge != ui.NoBadge {
		c.Sprite(b.Area.Min.Y, b.Area.Max.X-1, badges[b.Badge].colors, badges[b.Badge].picture().Sprite)
	}
}

func (b Button) look() look {
	switch {
	case b.Disabled:
		return disabledLook
	case b.Focused, b.Style == ui.Keycap && (b.Selected || b.Primary):
		return litLook
	case b.Selected && b.Style == ui.Tile:
		return filledLook
	case b.Selected:
		return selectedLook
	case b.Pointed:
		return pointedLook
	case b.Primary:
		return primaryLook
	default:
		return plainLook
	}
}

func (b Button) drawKey(c *ui.Canvas) {
	look := b.look()
	if b.Area.Dy() < 3 {
		k := look.edge
		k.Dim = b.Disabled // the character shares its cells with the outline
		look.key().stretch(c.Shape, b.Area, k)
		stampText(c, middle(b.Area), k, b.Label)
		return
	}
	look.pill().stretch(c.Shape, b.Area, look.edge)
	if b.Cols() > b.Area.Dx() { // only Take, beside nine numbers
		takeWord().stampIn(c, b.Area, look.edge)
		return
	}
	c.Fill(b.Area.Inset(1), look.words)
	c.CentreIn(b.Area, look.words, b.Label)
}

// drawTile centres one or two characters in four columns.
func (b Button) drawTile(c *ui.Canvas) {
	look := b.look()
	if b.Badge != ui.NoBadge && look.edge == plainLook.edge {
		look.edge = dim(screen.Green)
	}
	look.pill().stretch(c.Shape, b.Area, look.edge)
	c.Fill(b.Area.Inset(1), look.words)
	if len(b.Label) == 1 {
		stampText(c, middle(b.Area), look.words, b.Label)
	} else {
		c.CentreIn(b.Area, look.words, b.Label)
	}
}

// drawListed draws a line of a column, which has no outline unless it has the focus.
func (b Button) drawListed(c *ui.Canvas, row, col int) {
	look, left, right := b.look(), b.Area.Min.X, b.Area.Max.X-1
	words, note := ui.Cells(row, left+1, b.Area.Dx()-2, 1+bit(b.Note != "")), Note
	switch _, isArrow := arrows[b.Label]; {
	case b.Focused:
		look.pill().stretch(c.Over, words.Inset(-1), look.edge)
		c.Fill(words, look.words)
		note.Ink, note.Paper = screen.Blue, look.words.Paper
	case b.Disabled:
		c.Sprite(row, right-1, Quiet, padlock().Sprite)
	case b.Pointed && isArrow:
		c.Over(row+1, col, Heading, underline)
	case b.Pointed:
		c.Sprite(row, col-1, Heading, arrows[">"][0]().Sprite)
	}
	b.drawWords(c, row, col, Heading)
	c.Text(row+1, col+len(b.prefix()), note, b.Note)
}

var underline = screen.Glyph{0x7E}

// cue returns where the key is in the label, or -1.
func (b Button) cue() int {
	if unicode.IsDigit(rune(b.Key)) && b.Style == ui.Item {
		return -1
	}
	return strings.IndexFunc(b.Label, func(r rune) bool { return unicode.ToLower(r) == rune(b.Key) })
}

func (b Button) prefix() string {
	if b.Key < '0' || b.Key > '9' || b.cue() >= 0 {
		return ""
	}
	return string(rune(b.Key)) + " "
}

// drawWords prints the label. The line under its key shares a cell with an edge, and so its colour.
func (b Button) drawWords(c *ui.Canvas, row, col int, edge ui.Colors) {
	look, cue := b.look(), b.cue()
	c.Fill(ui.Cells(row, col, b.Cols()-2, 1), look.words)
	if arrow, is := arrows[b.Label]; is {
		c.Sprite(row, col, look.cue, arrow[bit(b.Disabled)]().Sprite)
		return
	}
	col = c.Text(row, col, look.cue, b.prefix())
	if cue < 0 || b.Disabled {
		c.Text(row, col, look.words, b.Label)
		return
	}
	c.Text(row, col, look.words, b.Label[:cue])
	c.Text(row, col+cue, look.cue, b.Label[cue:cue+1])
	c.Text(row, col+cue+1, look.words, b.Label[cue+1:])
	c.Over(row+1, col+cue, edge, underline)
}
