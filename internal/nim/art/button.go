package art

import (
	"image"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Button is the paint of a control. Words need three rows, and two spare
// columns. The labels "<" and ">" are drawn as arrows.
type Button struct {
	Area  image.Rectangle
	Label string
	Key   rune // a digit goes before the label, and a letter is underlined in it

	Keycap   bool // it is a key in the last two rows of its area, with one character or Take on it
	Primary  bool // the likeliest thing to do
	Focused  bool // Enter presses it
	Pointed  bool // the pointer is over it
	Selected bool // it is the choice so far
	Disabled bool // it cannot be pressed, or not yet
}

// look is how a control in some state is painted.
type look struct {
	pill, key picture // behind words, if anything, and behind a character
	edge      ui.Colors
	words     ui.Colors
	cue       ui.Colors // of the character that is its key
}

var (
	keyOutline, takeWord = named("key-outline"), named("key-take")
	onYellow, outline    = ui.Colors{Paper: screen.Yellow}, named("pill-outline")

	plainLook    = look{nil, keyOutline, Note, Plain, Heading}
	primaryLook  = look{outline, keyOutline, Note, Plain, Heading}
	selectedLook = look{outline, named("key"), Heading, Heading, Heading}
	pointedLook  = look{named("pill-pointed"), named("key-pointed"), Plain, Heading, Heading}
	litLook      = look{named("pill"), named("key"), Heading, onYellow, onYellow}
	disabledLook = look{nil, named("key-disabled"), Quiet, Quiet, Quiet}

	// arrows are live and then disabled.
	arrows = map[string][2]picture{
		"<": {named("arrow-left"), named("arrow-left-off")}, ">": {named("arrow-right"), named("arrow-right-off")},
	}
)

// Draw paints the control. Each state differs in shape as well as colour.
func (b Button) Draw(c *ui.Canvas) {
	if b.Keycap {
		b.drawKey(c)
	} else {
		b.drawWords(c)
	}
}

func (b Button) look() look {
	switch {
	case b.Disabled:
		return disabledLook
	case b.Focused:
		return litLook
	case b.Keycap && len(b.Label) > 1: // Take is lit as soon as there is a move to make
		return litLook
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
	const widest = 5
	area := ui.Cells(b.Area.Max.Y-2, b.Area.Min.X, b.Area.Dx(), 2)
	if spare := (area.Dx() - widest + 1) / 2; spare > 0 {
		area.Min.X, area.Max.X = area.Min.X+spare, area.Max.X-spare
	}
	k := b.look().edge
	b.look().key().stretch(c, area, k)
	if len(b.Label) == 1 {
		stampText(c, middle(area), k, b.Label)
	} else {
		takeWord().stamp(c, middle(area).Sub(image.Pt(12, 4)), k)
	}
}

func (b Button) drawWords(c *ui.Canvas) {
	const digits = "0 1 2 3 4 5 6 7 8 9 "
	prefix, cue := "", strings.IndexFunc(b.Label, func(r rune) bool { return unicode.ToLower(r) == b.Key })
	if '0' <= b.Key && b.Key <= '9' {
		prefix, cue = digits[2*(b.Key-'0'):][:2], -1
	}
	cols := len(prefix) + len(b.Label)
	row, col := b.Area.Min.Y+1, b.Area.Min.X+(b.Area.Dx()-cols)/2

	look := b.look()
	words, keyed, edge := look.words, look.cue, look.cue
	if look.pill != nil {
		edge = look.edge
		look.pill().stretch(c, ui.Cells(row-1, col-1, cols+2, 3), edge)
	} else {
		c.Fill(ui.Cells(row, col-1, cols+2, 1), words)
	}
	c.Fill(ui.Cells(row, col, cols, 1), words)
	if arrow, is := arrows[b.Label]; is {
		c.Sprite(row, col, keyed, arrow[bit(b.Disabled)]().Sprite)
		return
	}
	col = c.Text(row, col, keyed, prefix)
	if cue < 0 || b.Disabled {
		c.Text(row, col, words, b.Label)
		return
	}
	c.Text(row, col, words, b.Label[:cue])
	c.Text(row, col+cue, keyed, b.Label[cue:cue+1])
	c.Text(row, col+cue+1, words, b.Label[cue+1:])
	c.Over(row+1, col+cue, edge, screen.Glyph{0x7E})
}
