package scenes

import (
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// Draw implements ui.Scene.
func (c *custom) Draw(canvas *ui.Canvas) {
	art.Page(canvas, "CUSTOM GAME", "")
	for _, line := range c.lines() {
		for i, s := range line {
			canvas.Text(s.area.Min.Y, art.MarginCol+i*innerCols/2, art.Note, s.name)
		}
	}
}

// Draw implements ui.Scene.
func (s *setChoice) Draw(c *ui.Canvas) {
	art.Page(c, "TAKE SET", "")
	art.Words(c, 5, 9, art.Plain, setWords)
	art.Words(c, 11, 14, art.Heading, s.rule())
}

// Draw implements ui.Scene.
func (s *sharing) Draw(c *ui.Canvas) {
	art.Page(c, "SHARE THIS GAME", "")
	for _, link := range s.links() {
		row := link.control.Area.Max.Y
		art.Words(c, row, row+2, art.Quiet, link.purpose)
	}
}

// Draw implements ui.Scene.
func (h *help) Draw(c *ui.Canvas) {
	if h.showsMoves {
		h.drawMoves(c)
		return
	}
	if h.board != nil {
		h.drawBoardRules(c)
		return
	}
	art.Page(c, "RULES", creditWords)
	art.Words(c, 4, 6, art.Heading, h.goal())
	for i, game := range titleGames {
		row, col := 7+3*i, art.MarginCol+4
		first, takes := h.dealRules(game)
		placeOf(game).Emblem(c, ui.Cells(row, art.MarginCol, 3, 2))
		c.Text(row, c.Text(row, col, art.Note, strings.ToUpper(game.Title()), " "), art.Plain, first)
		c.Text(row+1, col, art.Quiet, takes)
	}
	art.Words(c, 16, 18, art.Plain, maximumHelp)
}

func (h *help) drawBoardRules(c *ui.Canvas) {
	art.Page(c, "RULES OF THIS GAME", "")
	takes, counts := h.boardRules()
	top := 3
	if h.board.puzzle == nil { // there is room for some pieces
		placeOf(h.board.match().Game).Sample(c, ui.Cells(5, screen.Cols/2-5, 10, 4))
		top = 9
	}
	drawVerdict(c, top, art.FootRow, h.goal()+"\n"+takes, counts)
}

func (h *help) drawMoves(c *ui.Canvas) {
	art.Page(c, strings.ToUpper(h.movesTitle()), "")
	row := 4
	for _, group := range h.ways() {
		for _, line := range group {
			c.Text(row, art.MarginCol, art.Heading, line.lead)
			for text := line.text; text != ""; row++ {
				var words string
				words, text = ui.CutLine(text, art.TextCols-leadCols)
				c.Text(row, art.MarginCol+leadCols, art.Plain, words)
			}
		}
		row++
	}
}

// Draw implements ui.Scene.
func (s *scores) Draw(c *ui.Canvas) {
	title := strings.ToUpper(strings.Replace(familyTitle(s.family), " and ", " & ", 1)) + " SCORES"
	if s.empty() {
		art.Page(c, title, "")
		art.Prize(c, 10)
		c.Centre(13, art.Heading, "No games yet.")
		art.Words(c, 15, 17, art.Plain, "The cup is still to be won. Why not start with the frog?")
		return
	}
	art.Page(c, title, "lesson, game ID or link")
	c.Centre(art.FootRow-1, art.Note, "Helped: hint, undo, restart,")
	for i, table := range scoreTables {
		s.drawTable(c, 4+7*i, table.name, table.helped)
	}
}

func (s *scores) drawTable(c *ui.Canvas, row int, name string, helped bool) {
	ends := [...]int{13, 18, 25, 30}
	c.Text(row, art.MarginCol, art.Note, name)
	for i, column := range [...]string{"Won", "Lost", "Streak", "Best"} {
		c.Right(row, ends[i], art.Note, column)
	}
	row++
	art.Underline(c, row)
	for _, level := range s.levels() {
		row++
		c.Text(row, art.MarginCol, art.Plain, level.Title())
		score := s.score(helped, level)
		for i, n := range [...]int{score.Wins, score.Losses, score.Streak, score.Best} {
			k := art.Heading
			if n == 0 {
				k = art.Quiet
			}
			c.Right(row, ends[i], k, strconv.Itoa(min(n, 9999)))
		}
	}
}

// Draw implements ui.Scene.
func (l *gameList) Draw(c *ui.Canvas) {
	art.Page(c, strings.ToUpper(l.heading()), keptWords())
}
