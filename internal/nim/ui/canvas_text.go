package ui

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/screen"
)

// Text prints the parts one after another, and returns the column after them.
func (c *Canvas) Text(row, col int, k Colors, parts ...string) int {
	for _, part := range parts {
		end := col + Width(part)
		if part != "" && c.claim(row, col, end, part) {
			c.print(row, col, k, false, screen.Text(part))
		}
		col = end
	}
	return col
}

// claim marks cells as text, and reports whether they are all on the screen.
func (c *Canvas) claim(row, from, to int, text string) bool {
	if !onScreen(row, from) || to > screen.Cols {
		c.fail(row, from, "text runs off the screen", text)
		return false
	}
	for col := from; col < to; col++ {
		switch c.holds[row][col] {
		case letter:
			c.fail(row, col, "text overlaps text", text)
		case art:
			c.fail(row, col, "text overlaps art", text)
		case nothing:
		}
		c.holds[row][col] = letter
	}
	return true
}

// Centre prints the parts in the middle of a row.
func (c *Canvas) Centre(row int, k Colors, parts ...string) {
	c.CentreIn(Cells(row, 0, screen.Cols, 1), k, parts...)
}

// CentreIn prints the parts in the middle of an area, which they must fit.
func (c *Canvas) CentreIn(area image.Rectangle, k Colors, parts ...string) {
	row, spare := area.Min.Y+(area.Dy()-1)/2, area.Dx()-Width(parts...)
	if spare < 0 {
		c.fail(row, area.Min.X, "text is wider than its place", parts[0])
	}
	c.Text(row, area.Min.X+spare/2, k, parts...)
}

// Right prints the parts so that they end just before a column.
func (c *Canvas) Right(row, end int, k Colors, parts ...string) {
	c.Text(row, end-Width(parts...), k, parts...)
}

// Paragraph wraps ASCII text in an area, and centres it both ways.
func (c *Canvas) Paragraph(area image.Rectangle, k Colors, text string) {
	spare := area.Dy() - CountLines(text, area.Dx())
	if spare < 0 {
		c.fail(area.Min.Y, area.Min.X, "text is taller than its place", text)
	}
	row := area.Min.Y + max(spare, 0)/2
	for ; text != "" && row < area.Max.Y; row++ {
		var line string
		line, text = CutLine(text, area.Dx())
		c.CentreIn(Cells(row, area.Min.X, area.Dx(), 1), k, line)
	}
}

// Width returns how many cells the parts take.
func Width(parts ...string) (n int) {
	for _, part := range parts {
		n += utf8.RuneCountInString(part)
	}
	return n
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
