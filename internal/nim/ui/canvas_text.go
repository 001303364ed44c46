package ui

import (
	"image"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/screen"
)

// Text prints ASCII text, and returns the column after it.
func (c *Canvas) Text(row, col int, k Colors, text string) int {
	end := col + len(text)
	if text == "" {
		return end
	}
	if !onScreen(row, col) || end > screen.Cols {
		c.fail(row, col, "text runs off the screen: "+strconv.Quote(text))
		return end
	}
	for at := col; at < end; at++ {
		if held := c.holds[row][at]; held != nothing {
			c.fail(row, at, "text overlaps "+[...]string{art: "art", letter: "text"}[held]+": "+strconv.Quote(text))
		}
		c.holds[row][at] = letter
	}
	c.print(row, col, k, false, screen.Text(text))
	return end
}

// Centre prints text in the middle of a row.
func (c *Canvas) Centre(row int, k Colors, text string) {
	c.CentreIn(Cells(row, 0, screen.Cols, 1), k, text)
}

// CentreIn prints text in the middle of an area, which it must fit.
func (c *Canvas) CentreIn(area image.Rectangle, k Colors, text string) {
	row, spare := area.Min.Y+(area.Dy()-1)/2, area.Dx()-len(text)
	if spare < 0 {
		c.fail(row, area.Min.X, "text is wider than its place: "+strconv.Quote(text))
	}
	c.Text(row, area.Min.X+spare/2, k, text)
}

// Right prints text so that it ends just before a column.
func (c *Canvas) Right(row, end int, k Colors, text string) {
	c.Text(row, end-len(text), k, text)
}

// Paragraph wraps ASCII text in an area, and centres it both ways.
func (c *Canvas) Paragraph(area image.Rectangle, k Colors, text string) {
	spare := area.Dy() - CountLines(text, area.Dx())
	if spare < 0 {
		c.fail(area.Min.Y, area.Min.X, "text is taller than its place: "+strconv.Quote(text))
	}
	row := area.Min.Y + max(spare, 0)/2
	for ; text != "" && row < area.Max.Y; row++ {
		var line string
		line, text = CutLine(text, area.Dx())
		c.CentreIn(Cells(row, area.Min.X, area.Dx(), 1), k, line)
	}
}

// CutLine takes the first line of ASCII text: up to a newline, or as many words as fit.
func CutLine(text string, cols int) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	if len(line) <= cols {
		return line, rest
	}
	if space := strings.LastIndexByte(text[:cols+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	for _, joints := range [...]string{`/\`, ".-"} { // keep a file's name whole, or else its parts
		if joint := strings.LastIndexAny(text[:cols], joints); joint > 0 {
			return text[:joint+1], text[joint+1:]
		}
	}
	return text[:cols], text[cols:]
}

// CountLines returns how many lines the text wraps to.
func CountLines(text string, cols int) (n int) {
	for ; text != ""; n++ {
		_, text = CutLine(text, cols)
	}
	return n
}
