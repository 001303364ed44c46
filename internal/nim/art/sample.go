package art

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Sample stands a few of a place's pieces in an area four rows high.
func (p Place) Sample(c *ui.Canvas, area image.Rectangle) {
	switch p {
	case Forest:
		drawMatches(c, area)
	case Circle:
		heap(c, area, cobbles.shapes[:], Plain)
	case Palace:
		heap(c, area, []picture{gems.plain}, Note)
	}
}

func drawMatches(c *ui.Canvas, area image.Rectangle) {
	lit := area.Dx() / 3
	for col := area.Min.X; col < area.Max.X; col++ {
		matches[0][bit(col >= area.Max.X-lit)]().extend(c, ui.Cells(area.Min.Y, col, 1, area.Dy()))
	}
}

// heap piles pictures of three cells by two in two lines, the upper one shorter.
func heap(c *ui.Canvas, area image.Rectangle, shapes []picture, k ui.Colors) {
	const width, height = 24, 16
	for line := range 2 {
		count := 8*area.Dx()/width - line
		for i := range count {
			at := image.Pt(middle(area).X-count*width/2+i*width, 8*area.Max.Y-height-line*(height-1))
			shapes[(i+2*line)%len(shapes)]().stamp(c, at, k)
		}
	}
}

// Emblem draws one of a place's pieces, in two or three rows of three cells.
func (p Place) Emblem(c *ui.Canvas, area image.Rectangle) {
	switch p {
	case Forest:
		for col := area.Min.X; col < area.Max.X; col++ {
			matches[0][0]().extend(c, image.Rect(col, area.Min.Y-1, col+1, area.Max.Y)) // its first row is kept for a flame
		}
	case Circle:
		cobbles.shapes[0]().stampIn(c, area, Plain)
	case Palace:
		gems.plain().stampIn(c, area, Note)
	}
}
