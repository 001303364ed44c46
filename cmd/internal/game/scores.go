package game

import (
	"fmt"
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/screen"
)

// scores shows the record against each level.
type scores struct{ g *Game }

func (s *scores) controls() []control {
	back := s.g.backControl()
	back.tip = "Only a first finish counts."
	return []control{back}
}

func (s *scores) draw(c *canvas) {
	c.page("SCORES", "")
	c.scoreTable(3, "Unaided", &s.g.saved.Unaided)
	c.scoreTable(9, "Helped", &s.g.saved.Helped)
	c.paragraph(15, 16, on(screen.Cyan), "Helped: by undo, hint,\nrestart, an ID or the lesson.")
	c.menuFooter()
}

func (c *canvas) scoreTable(row int, title string, table *save.Scores) {
	ends := [...]int{13, 18, 25, 31}
	k := colors{ink: screen.Black, paper: screen.Cyan}
	c.band(row, k)
	c.text(row, 1, k, title)
	for i, name := range [...]string{"Won", "Lost", "Streak", "Best"} {
		c.right(row, ends[i], k, name)
	}
	for level, score := range table {
		row++
		c.text(row, 1, heading, match.Level(level).String())
		for i, n := range [...]int{score.Wins, score.Losses, score.Streak, score.Best} {
			c.right(row, ends[i], plain, strconv.Itoa(min(n, 9999)))
		}
	}
}

func (s *scores) describe() string {
	text := ""
	for i, table := range []save.Scores{s.g.saved.Unaided, s.g.saved.Helped} {
		for level, score := range table {
			if score != (save.Score{}) {
				text += fmt.Sprintf(" %v, %s: won %d, lost %d, streak %d, best %d.",
					match.Level(level), [...]string{"unaided", "helped"}[i], score.Wins, score.Losses, score.Streak, score.Best)
			}
		}
	}
	if text == "" {
		return "Scores. No games yet."
	}
	return "Scores." + text
}
