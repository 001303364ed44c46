package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen"
)

// noticeTicks is how long a host's notice stays on show.
const noticeTicks = 3 * screen.TicksPerSecond

// notice lays a host's message over the foot of a listing's screen. It is drawn on a copy,
// since the program may read its own display.
type notice struct {
	text    string
	left    int // ticks
	picture *screen.Screen
}

func (n *notice) show(text string) { n.text, n.left = text, noticeTicks }

// tick draws the notice over the screen as it now is, for as long as it lasts.
func (n *notice) tick(under *screen.Screen) {
	n.picture = nil
	if n.left == 0 {
		return
	}
	n.left--
	n.picture = screen.New()
	m := (*machine.Machine)(n.picture)
	*m.Display() = *(*machine.Machine)(under).Display()
	_ = n.picture.Border(screen.Yellow) // the colours of the lower screen
	m.ClearLower()
	_ = n.picture.PrintLower(screen.At(0, 0), screen.Text(n.text)) // one too long for the screen is cut
	m.Out(0, (*machine.Machine)(under).Border())
}
