package game

import (
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

const (
	borderColor = screen.Blue
	frameColor  = screen.Cyan
)

var (
	plain   = on(screen.White)
	heading = on(screen.Yellow)
	// The lower screen is dim, to run into the border.
	lowerText = colors{ink: screen.White, paper: borderColor, dim: true}
	lowerNote = colors{ink: screen.Cyan, paper: borderColor, dim: true}
)

// page starts every scene but the title: a frame, and a header with the stripe.
func (c *canvas) page(title, subtitle string) {
	c.clear(borderColor)
	const left, right = 1, screen.Width - 2
	top, bottom := plotY(0, 3), plotY(21, 4)
	c.Ink(frameColor)
	c.Plot(left+2, top)
	c.Draw(right-left-4, 0)
	c.Draw(2, -2)
	c.Draw(0, bottom-top+4)
	c.Draw(-2, -2)
	c.Draw(left-right+4, 0)
	c.Draw(-2, 2)
	c.Draw(0, top-bottom-4)
	c.Draw(2, 2)

	c.text(1, 1, plain, title)
	c.right(1, 25, heading, subtitle)
	c.stripe(1, 26)
}

// rulesBand states the rules under the header.
func (c *canvas) rulesBand(rules engine.Rules) {
	k := colors{ink: screen.White, paper: screen.Blue}
	c.band(2, k)
	c.centre(2, k, "Take 1 to ", strconv.Itoa(rules.Max), ". Last one ", match.Goal(rules), ".")
}

// tip writes the first line of the lower screen.
func (c *canvas) tip(text string) { c.centre(lowerRow, lowerText, text) }

// footer writes the second line of the lower screen.
func (c *canvas) footer(parts ...string) { c.centre(lowerRow+1, lowerNote, parts...) }

func (c *canvas) menuFooter() { c.footer("Arrows and ENTER. ESC is back.") }

func (c *canvas) refusal(text string) {
	k := colors{ink: screen.White, paper: screen.Red}
	c.fill(cells(lowerRow+1, 0, screen.Cols, 1), k)
	c.centre(lowerRow+1, k, text)
}

// notice covers as many rows at the foot of the screen as it needs. Of a
// very long one it shows the end, which is the newest.
func (c *canvas) notice(text string) {
	const mostRows = 6
	k := colors{ink: screen.Black, paper: screen.Yellow}
	row := screen.Rows - countLines(text, screen.Cols)
	for ; row < screen.Rows; row++ {
		var line string
		if line, text = cutLine(text, screen.Cols); row >= screen.Rows-mostRows {
			c.fill(cells(row, 0, screen.Cols, 1), k)
			c.centre(row, k, line)
		}
	}
}
