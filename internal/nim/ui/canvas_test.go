package ui

import (
	"image"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
)

func TestCanvasNamesFaults(t *testing.T) {
	k, dot := On(screen.White), screen.Glyph{1}
	for _, test := range []struct {
		want string
		draw func(*Canvas)
	}{
		{`row 3, column 30: text runs off the screen: "cut"`, func(c *Canvas) { c.Text(3, 30, k, "cut") }},
		{"text runs off the screen", func(c *Canvas) { c.Right(3, 2, k, "cut") }},
		{"row 5, column 6: text overlaps text", func(c *Canvas) { c.Text(5, 6, k, "new") }},
		{"text overlaps art", func(c *Canvas) { c.Shape(9, 1, k, dot); c.Text(9, 0, k, "new") }},
		{"art is drawn over text", func(c *Canvas) { c.Over(5, 5, k, dot) }},
		{"art is drawn over text", func(c *Canvas) { c.Fill(Cells(4, 0, 5, 2), k) }},
		{"art runs off the screen", func(c *Canvas) { c.Shape(24, 0, k, dot) }},
		{"wider than its place", func(c *Canvas) { c.CentreIn(Cells(9, 9, 3, 1), k, "wide") }},
		{"taller than its place", func(c *Canvas) { c.Paragraph(Cells(9, 9, 5, 1), k, "too tall") }},
		{"out of range", func(c *Canvas) { c.Line(screen.Red, image.Pt(0, 0), image.Pt(0, 180)) }},
	} {
		var c Canvas
		c.Begin(screen.New())
		c.Text(5, 4, k, "old")
		test.draw(&c)
		if err := c.Err(); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestCanvasCoversWithoutFaultOrAllocation(t *testing.T) {
	s, k := screen.New(), On(screen.White)
	var c Canvas
	allocations := testing.AllocsPerRun(1, func() {
		c.Begin(s)
		c.Clear()
		c.Line(screen.Red, image.Pt(0, 100), image.Pt(9, 100))
		c.Text(0, 0, k, "hidden")
		c.Cover(Cells(0, 0, 9, 2), k)
		c.Paragraph(Cells(0, 0, 9, 2), k, "wraps and centres")
		c.Right(23, screen.Cols, k, "the end")
	})
	if err := c.Err(); err != nil || allocations > 0 {
		t.Errorf("got %v and %v allocations", err, allocations)
	}
	if text := s.Text(); !strings.HasPrefix(text, "wraps and\n centres\n") || !strings.HasSuffix(text, " the end\n") {
		t.Errorf("the screen reads:\n%s", text)
	}
}
