package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// scores shows the record against each level, for one family of games at a time.
type scores struct {
	app    *app
	family save.Family
}

// newScores opens at the scores of the latest game.
func newScores(a *app) *scores {
	if record, ok := a.saved.Latest(); ok {
		return &scores{a, save.FamilyOf(record.Match.Game)}
	}
	return &scores{a, save.OnePile}
}

func (s *scores) score(helped bool, level match.Level) save.Score {
	return s.app.saved.Scores[save.Line{Family: s.family, Helped: helped, Level: level}]
}

func (s *scores) played(level match.Level) bool {
	return s.score(false, level) != save.Score{} || s.score(true, level) != save.Score{}
}

func (s *scores) empty() bool { return !slices.ContainsFunc(match.ComputerLevels, s.played) }

// levels lists the lines of a table. Rows offers Hard only as a custom game.
func (s *scores) levels() []match.Level {
	if s.family == save.Rows && !s.played(match.Hard) {
		return match.Rows.Levels()
	}
	return match.ComputerLevels
}

// familyNames name each family's games, for the ribbon and for a screen reader.
var familyNames = map[save.Family]struct{ shown, spoken string }{
	save.OnePile: {"STICKS & STONES", "Sticks and Stones"}, save.Rows: {"ROWS", "Rows"},
}

func (s *scores) Controls() []ui.Control {
	other, turn := save.Rows, ui.Control{Label: "Rows scores", Name: "Rows", Key: 'r'}
	if s.family == save.Rows {
		other, turn = save.OnePile, ui.Control{Label: "One pile scores", Name: "One pile", Key: 'o'}
	}
	turn.Press = func() {
		s.family = other
		s.app.Announce()
		s.app.Blip()
	}
	return toolbar(s.app.backControl(), turn)
}

func (s *scores) Draw(c *ui.Canvas) {
	title := familyNames[s.family].shown + " SCORES"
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

func (s *scores) Describe() string {
	text := "Scores for " + familyNames[s.family].spoken + "."
	if s.empty() {
		return text + " No games yet."
	}
	for _, table := range scoreTables {
		for _, level := range s.levels() {
			if score := s.score(table.helped, level); score != (save.Score{}) {
				text += fmt.Sprintf(" %s, %s: won %d, lost %d, streak %d, best %d.",
					level.Title(), table.name, score.Wins, score.Losses, score.Streak, score.Best)
			}
		}
	}
	return text
}

var scoreTables = [...]struct {
	name   string
	helped bool
}{{"Unaided", false}, {"Helped", true}}

func (s *scores) Bookmark() string { return fmt.Sprint("scores ", s.family) }

func restoreScores(a *app, state string) { a.Open(&scores{a, save.FamilyOf(match.Game(state))}) }
