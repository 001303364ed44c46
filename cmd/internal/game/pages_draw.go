package game

import (
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/art"
	"github.com/zxnim/zxnim/cmd/internal/ui"
)

// Draw implements ui.Scene.
func (t *title) Draw(c *ui.Canvas) {
	canContinue := t.app.saved.Game.Unfinished()
	art.Title(c, canContinue)
	if !canContinue {
		c.Cover(ui.Cells(11, 0, 32, 1), art.Plain)
		c.Centre(11, art.Plain, t.rule())
	}
}

// Draw implements ui.Scene.
func (l *levelChoice) Draw(c *ui.Canvas) {
	art.Page(c, "GAME OF "+strings.ToUpper(string(l.options.Game)))
	c.Paragraph(ui.Cells(4, 1, innerCols, 4), art.Plain, l.rules())
	c.Centre(10, art.Heading, "Choose your opponent")
	art.Footer(c, l.app.replacement())
}

// Draw implements ui.Scene.
func (c *custom) Draw(canvas *ui.Canvas) {
	art.Page(canvas, "CUSTOM")
	for _, s := range c.settings() {
		if letter, isRow := strings.CutPrefix(s.name, "Row "); isRow {
			canvas.Text(s.area.Min.Y+1, s.area.Min.X-5, art.Plain, letter)
		} else {
			canvas.Text(s.area.Min.Y+1, 1, art.Plain, s.name)
		}
	}
	art.Footer(canvas, c.app.replacement())
}

// Draw implements ui.Scene.
func (m *menu) Draw(c *ui.Canvas) {
	art.Page(c, "MENU")
	if m.board != nil {
		played := m.board.match()
		c.Centre(3, art.Note, played.ID())
		moves := played.Moves("")
		c.Paragraph(ui.Cells(4, 1, innerCols, 2), art.Plain, moves[max(0, len(moves)-2*innerCols):])
	}
}

// Draw implements ui.Scene.
func (h *help) Draw(c *ui.Canvas) {
	title, lines := h.page()
	art.Page(c, title)
	for i, line := range lines {
		c.Text(4+i, c.Text(4+i, 1, art.Heading, line.lead), art.Plain, line.text)
	}
}

// Draw implements ui.Scene.
func (s *scores) Draw(c *ui.Canvas) {
	art.Page(c, "SCORES")
	art.Footer(c, familyTitle(s.family))
	ends := [...]int{13, 18, 25, 31}
	for i, table := range scoreTables {
		row := 3 + 6*i
		c.Text(row, 1, art.Note, table.name)
		for i, name := range [...]string{"Won", "Lost", "Streak", "Best"} {
			c.Right(row, ends[i], art.Note, name)
		}
		for _, level := range s.levels() {
			row++
			c.Text(row, 1, art.Heading, level.Title())
			score := s.score(table.helped, level)
			for i, n := range [...]int{score.Wins, score.Losses, score.Streak, score.Best} {
				c.Right(row, ends[i], art.Plain, strconv.Itoa(min(n, 9999)))
			}
		}
	}
	c.Paragraph(ui.Cells(15, 1, innerCols, 2), art.Note, "Helped: by undo, hint,\nrestart, an ID or the lesson.")
}
