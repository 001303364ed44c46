package game

import (
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/art"
	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/ui"
	"github.com/zxnim/zxnim/screen"
)

// marginCol is where the text of a page starts, clear of its frame.
const marginCol = 2

// Draw implements ui.Scene.
func (c *custom) Draw(canvas *ui.Canvas) {
	art.Page(canvas, "CUSTOM GAME")
	for _, s := range c.settings() {
		if letter, isRow := strings.CutPrefix(s.name, "Row "); isRow {
			canvas.Text(s.area.Min.Y+1, s.area.Min.X-4, art.Note, letter)
		} else {
			canvas.Text(s.area.Min.Y+1, marginCol, art.Note, s.name)
		}
	}
	if c.games[0] == match.Rows {
		c.app.drawFooter(canvas, "Set the rows, and then Play.")
	} else {
		c.app.drawFooter(canvas, "Start with Sticks or Stones.")
	}
}

// Draw implements ui.Scene.
func (m *menu) Draw(c *ui.Canvas) {
	const idRow, movesRow = 3, 5
	art.Page(c, "MENU")
	if m.board == nil {
		art.Masthead(c, 5)
		return
	}
	if m.app.browser { // a link's button lies at the foot, so tips cover the moves
		c.TipRow, c.RefusalRow = movesRow, movesRow
	}
	played := m.board.match()
	c.Centre(idRow, art.Note, labelled("ID ", played.ID()))
	if played.Played() > 0 {
		c.Centre(movesRow, art.Quiet, labelled("Taken: ", lastMoves(played)))
	}
}

// labelled puts a label before a value, if both fit the frame.
func labelled(label, value string) string {
	if len(label+value) > innerCols {
		return value
	}
	return label + value
}

// lastMoves spells as many of a game's moves as fit the frame, ending with the latest.
func lastMoves(m match.Match) string {
	moves := m.Moves(" ")
	if len(moves) <= innerCols {
		return moves
	}
	_, moves, _ = strings.Cut(moves[len(moves)-innerCols+len("..."):], " ")
	return "... " + moves
}

// Draw implements ui.Scene.
func (h *help) Draw(c *ui.Canvas) {
	const top = 4
	if h.showsKeys {
		art.Page(c, "KEYS")
		for i, line := range h.keys() {
			c.Text(top+i, marginCol+1, art.Heading, line.lead)
			c.Text(top+i, marginCol+9, art.Plain, line.text)
		}
		c.Paragraph(ui.Cells(bottomRow-3, 1, innerCols, 3), art.Note, clickWords)
		return
	}
	art.Page(c, "RULES")
	c.Centre(top, art.Plain, turnWords)
	c.Centre(top+2, art.Heading, lastRule(h.lastWins))
	for i, game := range gameRules {
		row := top + 5 + 3*i
		placeOf(game.game).Emblem(c, row, marginCol)
		c.Text(row, c.Text(row, marginCol+4, art.Note, strings.ToUpper(game.game.Title()), " "), art.Plain, game.first)
		c.Text(row+1, marginCol+4, art.Quiet, game.takes)
	}
	art.Footer(c, creditWords)
}

// Draw implements ui.Scene.
func (s *scores) Draw(c *ui.Canvas) {
	art.Page(c, "SCORES")
	art.Footer(c, familyTitle(s.family))
	if s.empty() {
		art.Prize(c, 10)
		c.Centre(12, art.Heading, "No games yet.")
		c.Paragraph(ui.Cells(14, 1, innerCols, 2), art.Plain, "The cup is still to be won.\nWhy not start with the frog?")
		return
	}
	for i, table := range scoreTables {
		s.drawTable(c, 4+6*i, table.name, table.helped)
	}
	c.Paragraph(ui.Cells(16, 1, innerCols, 2), art.Quiet, "Helped: by undo, hint,\nrestart, an ID or a lesson.")
}

func (s *scores) drawTable(c *ui.Canvas, row int, name string, helped bool) {
	ends := [...]int{13, 18, 25, 30}
	band := ui.Colors{Ink: screen.White, Paper: screen.Blue}
	c.Fill(ui.Cells(row, 1, innerCols, 1), band)
	c.Text(row, marginCol, band, name)
	for i, column := range [...]string{"Won", "Lost", "Streak", "Best"} {
		c.Right(row, ends[i], band, column)
	}
	for _, level := range s.levels() {
		row++
		c.Text(row, marginCol, art.Heading, level.Title())
		score := s.score(helped, level)
		for i, n := range [...]int{score.Wins, score.Losses, score.Streak, score.Best} {
			k := art.Plain
			if n == 0 {
				k = art.Quiet
			}
			c.Right(row, ends[i], k, strconv.Itoa(min(n, 9999)))
		}
	}
}
