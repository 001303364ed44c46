package art

import (
	"image"
	"math/bits"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

var (
	bubble, bubbleTail = named("bubble"), named("bubble-tail")

	speechColors  = ui.Colors{Paper: screen.White, Dim: true}
	hintColors    = ui.Colors{Ink: screen.White, Paper: screen.Blue}
	refusalColors = ui.Colors{Ink: screen.White, Paper: screen.Red}
)

// betweenPlayers is the widest text that hides neither of two people.
const betweenPlayers = screen.Cols - 2*playerCols - 2

// drawSpeech shows text in place of some scenery, in the smallest bubble that holds it, and
// returns the cells that it has cleared. Only a long hint needs to hide the opponent.
func (s Stage) drawSpeech(c *ui.Canvas, k ui.Colors, text string) image.Rectangle {
	const sliver = 9 // fewer columns of scenery are not worth showing
	cols, rows, room := narrowest(text, screen.Cols-2), SpeechRows, ui.Cells(0, 0, screen.Cols, TableRow)
	widest := SpeechCols
	if s.Opponent == PlayerTwo && ui.CountLines(text, betweenPlayers) <= SpeechRows {
		widest = betweenPlayers
	}
	if lines := ui.CountLines(text, widest); lines <= SpeechRows {
		cols, rows = narrowest(text, widest), lines
		room = s.room(cols)
	}
	area := image.Rect(room.Max.X-cols-2, 0, room.Max.X, rows+2)
	if room.Dx() == screen.Cols {
		area.Min.X = 0
	}
	switch {
	case s.Opponent == PlayerTwo:
		area.Min.X = room.Min.X
	case area.Min.X < sliver:
		area.Min.X = 0
	default:
		room.Min.X = area.Min.X
		s.endViewAt(c, room.Min.X)
	}
	c.Fill(room, Plain)
	drawBubble(c, area, k)
	c.Paragraph(ui.Cells(1, area.Min.X+(area.Dx()-cols)/2, cols, rows), k, text)
	if k == speechColors && s.Opponent != PlayerTwo && area.Max.X == opponentCol {
		c.Sprite(area.Min.Y+1, area.Max.X-1, edgeOf(k), bubbleTail().Sprite)
	}
	return room
}

// room returns the cells that a bubble may take for text of some width. Between
// two people it may hide one, but not the one whose turn it is.
func (s Stage) room(cols int) image.Rectangle {
	room := ui.Cells(0, 0, opponentCol, TableRow)
	if s.Opponent == PlayerTwo {
		fits := cols <= betweenPlayers
		room.Min.X = playerCols * bit(fits || s.Turn == PlayerOne)
		room.Max.X = screen.Cols - playerCols*bit(fits || s.Turn != PlayerOne)
	}
	return room
}

// endViewAt draws a silhouette over the scenery just before a column, so that
// the black beyond it has no straight edge.
func (s Stage) endViewAt(c *ui.Canvas, end int) {
	view, edge := places[s.Place].view(), places[s.Place].edge()
	for i, shadow := range edge.Cells {
		row, col := i/edge.Cols, end-edge.Cols+i%edge.Cols
		if shadow == ([8]byte{}) {
			continue
		}
		// A cell has room for black and one other colour.
		attr, pixels := view.attrs[row*view.Cols+col], view.Cells[row*view.Cols+col]
		sky, inked := attr.Ink(), 0
		for line := range shadow {
			inked += bits.OnesCount8(pixels[line])
			if attr.Paper() == screen.Black {
				shadow[line] |= ^pixels[line]
			}
		}
		if attr.Paper() != screen.Black && inked < 32 || attr.Paper() == screen.Yellow {
			sky = attr.Paper()
		}
		c.Shape(row, col, ui.Colors{Paper: sky, Dim: true}, shadow)
	}
}

// drawBubble covers an area with a bubble, and leaves all but its edge ready for text.
func drawBubble(c *ui.Canvas, area image.Rectangle, k ui.Colors) {
	c.Cover(area, k)
	bubble().stretch(c.Shape, area, edgeOf(k))
	c.Fill(area.Inset(1), k)
}

// edgeOf returns the colours that draw the edge of a shape filled with k's PAPER.
func edgeOf(k ui.Colors) ui.Colors { return ui.Colors{Ink: k.Paper, Dim: k.Dim} }
