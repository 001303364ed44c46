package art

import (
	"image"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

// Button is the paint of a control. A single character is drawn as a key, in
// the last two rows of its area. Words need three rows, and two spare columns.
type Button struct {
	Area  image.Rectangle
	Label string
	Key   rune // a digit goes before the label, and a letter is underlined in it

	Primary  bool // the likeliest thing to do
	Focused  bool // Enter presses it
	Pointed  bool // the pointer is over it
	Selected bool // it is the choice so far
	Disabled bool // it cannot be pressed, or not yet
}

var (
	pill, pillOutline                 = named("pill"), named("pill-outline")
	key, keyOutline, keyOff, takeWord = named("key"), named("key-outline"), named("key-disabled"), named("key-take")
)

// Draw paints the control. Each state differs in shape as well as colour.
func (b Button) Draw(c *ui.Canvas) {
	if len(b.Label) == 1 || b.Area.Dy() < 3 {
		b.drawKey(c)
	} else {
		b.drawWords(c)
	}
}

// fill returns the colour that a lit control is filled with.
func (b Button) fill() (color screen.Color, lit bool) {
	switch {
	case b.Disabled:
		return screen.Black, false
	case b.Focused || b.Selected:
		return screen.Yellow, true
	default:
		return screen.Cyan, b.Pointed
	}
}

func (b Button) drawKey(c *ui.Canvas) {
	const widest = 5
	area := ui.Cells(b.Area.Max.Y-2, b.Area.Min.X, b.Area.Dx(), 2)
	if spare := (area.Dx() - widest + 1) / 2; spare > 0 {
		area.Min.X, area.Max.X = area.Min.X+spare, area.Max.X-spare
	}
	color, lit := b.fill()
	shape, k := keyOutline, ui.On(color)
	if lit {
		shape = key
	} else if b.Disabled {
		shape, k = keyOff, ui.On(screen.Blue)
	}
	shape().stretch(c, area, k)
	face := middle(area).Add(image.Pt(0, 1)) // a key has a margin above it
	if len(b.Label) == 1 {
		stampText(c, face, k, b.Label)
	} else {
		takeWord().stamp(c, face.Sub(image.Pt(12, 4)), k)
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
	around := ui.Cells(row-1, col-1, cols+2, 3)

	color, lit := b.fill()
	words, keyed, edge := Plain, Heading, ui.On(color)
	switch {
	case lit:
		words, keyed = ui.Colors{Paper: color}, ui.Colors{Paper: color}
		pill().stretch(c, around, edge)
	case b.Disabled:
		words, keyed = ui.On(screen.Blue), ui.On(screen.Blue)
	case b.Primary:
		pillOutline().stretch(c, around, edge)
	default:
		edge = keyed
	}
	if !lit && (b.Disabled || !b.Primary) {
		c.Fill(ui.Cells(row, col-1, cols+2, 1), words)
	}
	c.Fill(ui.Cells(row, col, cols, 1), words)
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
