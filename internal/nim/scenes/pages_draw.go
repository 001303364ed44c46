package scenes

import (
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// marginCol is where the text of a page starts, clear of its frame.
const marginCol = 2

// Draw implements ui.Scene.
func (c *custom) Draw(canvas *ui.Canvas) {
	title, start := "CUSTOM GAME", "Start with Sticks or Stones."
	if c.games[0] == match.Rows {
		title, start = "CUSTOM ROWS", "Set each row, and then Play."
	}
	art.Page(canvas, title)
	for _, s := range c.settings() {
		if letter, isRow := strings.CutPrefix(s.name, "Row "); isRow {
			canvas.Text(s.area.Min.Y+1, s.area.Min.X-4, art.Note, letter)
		} else {
			canvas.Text(s.area.Min.Y+1, marginCol, art.Note, s.name)
		}
	}
	art.Footer(canvas, start)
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
	if moves := lastMoves(played); moves != "" {
		c.Centre(movesRow, art.Quiet, labelled("Moves: ", moves))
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
	if m.First == match.Ask { // the answer to who starts is no take
		_, moves, _ = strings.Cut(moves, " ")
	}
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
		row := top - 1
		for _, group := range h.keys() {
			for _, line := range group {
				row++
				c.Text(row, marginCol, art.Heading, line.lead)
				c.Text(row, marginCol+10, art.Plain, line.text)
			}
			row++
		}
		c.Paragraph(ui.Cells(bottomRow-2, 1, innerCols, 2), art.Note, clickWords)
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

// Draw implements ui.Scene.
func (l *gameList) Draw(c *ui.Canvas) { art.Page(c, strings.ToUpper(l.heading())) }
