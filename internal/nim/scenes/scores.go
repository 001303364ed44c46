package scenes

import (
	"fmt"
	"slices"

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

func familyTitle(family save.Family) string {
	if family == save.Rows {
		return "Rows"
	}
	return "Sticks and Stones"
}

// Controls implements ui.Scene.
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

// Describe implements ui.Scene.
func (s *scores) Describe() string {
	text := "Scores for " + familyTitle(s.family) + "."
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

// Bookmark implements ui.Scene.
func (s *scores) Bookmark() string { return fmt.Sprint("scores ", s.family) }

func restoreScores(a *app, state string) bool {
	a.Open(&scores{a, readFamily(state)})
	return true
}
