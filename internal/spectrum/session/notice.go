package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/wrap"
	"github.com/zxnim/zxnim/screen"
)

// noticeTicks is how long a notice stays on show.
const noticeTicks = 3 * screen.TicksPerSecond

// notice lays messages over a program's screen. They are drawn on a copy, since the
// program may read its own display.
type notice struct {
	rows   []string // across the top
	left   int      // ticks
	footer footer

	picture *screen.Screen // nil while there is nothing to show
}

// footer is rows at the foot of the screen, above so many others. It stays for as long as it is set.
type footer struct {
	rows  []string
	above byte
}

func (n *notice) show(text string) {
	const mostRows = 6
	rows := wrap.Rows(text, screen.Cols)
	n.rows, n.left = rows[:min(len(rows), mostRows)], noticeTicks
}

// tick draws the messages over the screen as it now is.
func (n *notice) tick(under *machine.Machine) {
	n.left = max(n.left-1, 0)
	if n.left == 0 && n.footer.rows == nil {
		n.picture = nil
		return
	}
	if n.picture == nil {
		n.picture = screen.New()
	}
	m := (*machine.Machine)(n.picture)
	*m.Display() = *under.Display()
	m.ShowBorder(under.Border())
	m.Poke(machine.DfSz, n.footer.above+byte(len(n.footer.rows)))
	for i, row := range n.footer.rows {
		n.picture.PrintLower(screen.At(i, 0), screen.Paper(screen.Color(under.Border())), screen.Ink(screen.Contrast), screen.Text(row), screen.Tab(0))
	}
	if n.left > 0 {
		m.Home()
		for _, row := range n.rows {
			n.picture.Print(screen.Paper(screen.Yellow), screen.Bright(1), screen.Text(row), screen.Tab(0))
		}
	}
}
