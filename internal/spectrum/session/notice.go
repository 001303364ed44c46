package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/wrap"
	"github.com/zxnim/zxnim/screen"
)

// noticeTicks is how long a notice stays on show.
const noticeTicks = 3 * screen.TicksPerSecond

// notice lays a message over the top of a listing's screen. It is drawn on a copy,
// since the program may read its own display.
type notice struct {
	rows    []string
	left    int // ticks
	picture *screen.Screen
}

func (n *notice) show(text string) {
	const mostRows = 6
	rows := wrap.Rows(text, screen.Cols)
	n.rows, n.left = rows[:min(len(rows), mostRows)], noticeTicks
	n.picture = screen.New()
}

// tick draws the notice over the screen as it now is, for as long as it lasts.
func (n *notice) tick(under *screen.Screen) {
	if n.left == 0 {
		n.picture = nil
		return
	}
	n.left--
	m := (*machine.Machine)(n.picture)
	*m.Display() = *(*machine.Machine)(under).Display()
	m.Out(0, (*machine.Machine)(under).Border())
	m.Home()
	for _, row := range n.rows {
		n.picture.Print(screen.Paper(screen.Yellow), screen.Bright(1), screen.Text(row), screen.Tab(0))
	}
}
