package save

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/screen/host"
)

// Progress is the record of one puzzle. The zero Progress is one that is yet to be tried.
type Progress struct {
	Solved  bool `json:"solved,omitempty"`
	Unaided bool `json:"unaided,omitempty"`
	Losses  int  `json:"losses,omitempty"` // before it was solved
	Shown   bool `json:"shown,omitempty"`  // Hint or Review has given moves away, and it is not solved yet
	OnTime  bool `json:"ontime,omitempty"` // a daily puzzle was begun on its day, so it counts for the streak
}

// How says how a puzzle was solved: "unaided" or "with help".
func (p Progress) How() string {
	if p.Unaided {
		return "unaided"
	}
	return "with help"
}

// String says how far a puzzle has got: "not solved yet", "solved unaided".
func (p Progress) String() string {
	if !p.Solved {
		return "not solved yet"
	}
	return "solved " + p.How()
}

// Progress returns the record of a puzzle.
func (s State) Progress(p puzzle.Puzzle) Progress { return s.Puzzles[p.Key()] }

func changePuzzle(key string, change func(*Progress)) Change {
	return func(s State) State {
		progress := s.Puzzles[key]
		change(&progress)
		s.Puzzles = with(s.Puzzles, key, progress)
		return s
	}
}

// BeginPuzzle returns the change that notes the day on which a puzzle is opened. A day
// either way is still on time, for a link from another time zone or from just before midnight.
func BeginPuzzle(p puzzle.Puzzle, today host.Date) Change {
	onTime := p.IsDaily() && today-1 <= p.Date && p.Date <= today+1
	return changePuzzle(p.Key(), func(progress *Progress) { progress.OnTime = progress.OnTime || onTime })
}

// ShowPuzzle returns the change that notes that a puzzle's moves have been given away,
// so that another try from memory is not unaided.
func ShowPuzzle(key string) Change {
	return changePuzzle(key, func(progress *Progress) { progress.Shown = !progress.Solved })
}

// GiveUp returns the change that drops a try at a puzzle. It counts as a lost one does.
func GiveUp(try Game) Change {
	return func(s State) State {
		s.Games = slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool { return g.Key == try.Key && try.Match.Includes(g.Match) })
		return changePuzzle(try.Puzzle, func(p *Progress) {
			if !p.Solved && s.isToCount(try) {
				p.Losses++
			}
		})(s)
	}
}

// finishPuzzle records a game of a puzzle that stands at its end. The ladder keeps
// the best result, and a day the first.
func (s State) finishPuzzle(game Game, first bool) State {
	_, err := host.ParseDate(game.Puzzle)
	daily := err == nil
	return changePuzzle(game.Puzzle, func(p *Progress) {
		switch {
		case game.Match.Lost() && first && !p.Solved:
			p.Losses++
		case game.Match.Lost() || daily && p.Solved:
		default:
			p.Unaided = p.Unaided || first && !game.Helped
			p.Solved, p.Shown = true, false
		}
	})(s)
}

// Streak returns the number of days in the run of daily puzzles that reaches today, or
// else yesterday. It is worked out from the days themselves and never stored, so
// a wrong clock or a second window cannot spoil it.
func (s State) Streak(today host.Date) int {
	if !s.counts(today) {
		today--
	}
	for s.counts(today) && s.counts(today+1) { // the clock has been put back
		today++
	}
	return s.streakOn(today)
}

// streakOn returns the streak as it stood at the end of a day.
func (s State) streakOn(day host.Date) (days int) {
	for s.counts(day - host.Date(days)) {
		days++
	}
	return days
}

func (s State) counts(day host.Date) bool {
	p := s.Puzzles[day.String()]
	return p.Solved && p.OnTime
}

// ResultLine is a line about a daily puzzle that gives nothing of it away, with that day's streak:
// "Nim 2027-01-31: solved unaided at try 2. Streak 5."
func (s State) ResultLine(p puzzle.Puzzle) string {
	progress := s.Progress(p)
	if !progress.Solved {
		return fmt.Sprintf("Nim %v: %v.", p.Date, progress)
	}
	line := fmt.Sprintf("Nim %v: %v at try %d.", p.Date, progress, progress.Losses+1)
	if progress.OnTime {
		line += fmt.Sprintf(" Streak %d.", s.streakOn(p.Date))
	}
	return line
}
