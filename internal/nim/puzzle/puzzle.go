// Package puzzle is the starts that a player is set to win against perfect play,
// choosing who goes first: a ladder of them, and one for each day.
package puzzle

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/screen/host"
)

// Puzzle is one start, and what to say before and after it.
type Puzzle struct {
	Number int       // on the ladder, from 1; 0 for a daily puzzle
	Date   host.Date // of a daily puzzle
	Name   string
	Start  match.Start
	Clue   string // points the way, and names no move

	secret string // stands in place of the pattern, or the worths
}

// Find returns the puzzle that has that [Puzzle.Key].
func Find(key string) (Puzzle, error) {
	if n, err := strconv.Atoi(key); err == nil && 1 <= n && n <= len(ladder) {
		return Ladder()[n-1], nil
	}
	if date, err := host.ParseDate(key); err == nil {
		return Daily(date), nil
	}
	return Puzzle{}, fmt.Errorf("there is no puzzle %.40q", key)
}

// IsKey reports whether some puzzle has exactly that key, without the work of making it.
func IsKey(key string) bool {
	_, err := host.ParseDate(key)
	return err == nil || slices.ContainsFunc(Ladder(), func(p Puzzle) bool { return p.Key() == key })
}

// IsDaily reports whether the puzzle is a day's, and not the ladder's.
func (p Puzzle) IsDaily() bool { return p.Number == 0 }

// Key names the puzzle in saves and links: "7" or "2027-01-31".
func (p Puzzle) Key() string {
	if p.IsDaily() {
		return p.Date.String()
	}
	return strconv.Itoa(p.Number)
}

// Title is what a player calls it: "Puzzle 7" or "31 Jan".
func (p Puzzle) Title() string { return TitleOf(p.Key()) }

// TitleOf returns the Title of the puzzle with that key, without the work of making it.
func TitleOf(key string) string {
	if date, err := host.ParseDate(key); err == nil {
		return date.Time().Format("2 Jan")
	}
	return "Puzzle " + key
}

// Next returns the puzzle after this one on the ladder, and reports whether there is one.
func (p Puzzle) Next() (Puzzle, bool) {
	if p.IsDaily() || p.Number == len(ladder) {
		return Puzzle{}, false
	}
	return Ladder()[p.Number], true
}

// Secret is the way to win, for a player who has found it.
func (p Puzzle) Secret() match.Wordings {
	switch {
	case p.secret != "":
		return match.Wordings{{p.secret}}
	case p.Start.Game == match.Rows:
		return match.Wordings{{"Play the rows' worths as if they were their sizes."}}
	default:
		return match.Pattern(p.Start.Opening())
	}
}
