package match

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/engine"
)

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Title returns the game's name for a player to read.
func (g Game) Title() string { return capital(string(g)) }

// Title returns the level's name for a player to read.
func (l Level) Title() string {
	if l == Human {
		return "2 players"
	}
	return capital(string(l))
}

// Name returns what to call a side at the start of a sentence.
func (l Level) Name(p engine.Player) string {
	switch {
	case l == Human && p == You:
		return "Player 1"
	case l == Human:
		return "Player 2"
	case p == You:
		return "You"
	default:
		return "Computer"
	}
}

// Starts says that a side has the first move: "You start", "Computer starts".
func (l Level) Starts(p engine.Player) string {
	if name := l.Name(p); name != "You" {
		return name + " starts"
	}
	return "You start"
}

var nouns = map[Game]string{Sticks: "stick", Stones: "stone", Rows: "gem"}

// Noun returns the name of n pieces, such as "stick" or "sticks".
func (g Game) Noun(n int) string {
	if n == 1 {
		return nouns[g]
	}
	return nouns[g] + "s"
}

// Count returns a number of pieces in words, such as "1 stone".
func (g Game) Count(n int) string { return strconv.Itoa(n) + " " + g.Noun(n) }

// Range lists the takes up to a limit, as Choices does.
func Range(limit int) string { return Choices(allowed(engine.Takes{}, limit)) }

// Choices lists takes: "1", "1 or 2", "1 to 5" or "1, 3 or 4".
func Choices(takes []int) string {
	if n := len(takes); n > 2 && takes[n-1] == n {
		return fmt.Sprintf("1 to %d", n)
	}
	return OneOf(spell(takes))
}

func spell(numbers []int) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return words
}

// JoinNumbers lists numbers with a separator between them.
func JoinNumbers(numbers []int, separator string) string {
	return strings.Join(spell(numbers), separator)
}

// OneOf lists choices: "A", "A or B", "A, B or C".
func OneOf(choices []string) string { return list(choices, " or ") }

// AllOf lists numbers: "1", "1 and 2", "1, 2 and 3".
func AllOf(numbers []int) string { return list(spell(numbers), " and ") }

func list(words []string, beforeLast string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + beforeLast + words[last]
}

// TakeRule says what a move may take: "Take 1 to 3.", "Take 1, 3 or 4 from a row."
func (s Start) TakeRule() string {
	switch {
	case s.Game != Rows:
		return "Take " + Choices(s.Offered()) + "."
	case s.Takes.IsZero():
		return "Take any number from a row."
	default:
		return "Take " + Choices(s.Takes.List()) + " from a row."
	}
}

// RulesCols is the most characters that RulesLine has.
const RulesCols = 28

// RulesLine states the rules as fully as one line of the screen can.
func (s Start) RulesLine() string {
	takes, goal := s.Takes.List(), Goal(s.LastWins)
	switch {
	case s.Takes.IsZero() && s.Game == Rows:
		return "Take from a row. Last " + goal + "."
	case s.Takes.IsZero():
		takes = s.Offered()
	}
	for _, line := range [...]string{
		fmt.Sprintf("Take %s. Last one %s.", Choices(takes), goal),
		fmt.Sprintf("Take %s. Last %s.", Choices(takes), goal),
		fmt.Sprintf("Take %s. Last %s.", Brief(takes), goal),
	} {
		if len(line) <= RulesCols {
			return line
		}
	}
	return fmt.Sprintf("Take %s. Last %s", Brief(takes), goal)
}

// Brief lists takes in at most 11 characters: "1,3,4" or "1-3,5,7-9".
func Brief(takes []int) string {
	var parts []string
	for len(takes) > 0 {
		run := 1
		for run < len(takes) && takes[run] == takes[0]+run {
			run++
		}
		if run > 2 {
			parts = append(parts, fmt.Sprintf("%d-%d", takes[0], takes[run-1]))
		} else {
			parts = append(parts, spell(takes[:run])...)
		}
		takes = takes[run:]
	}
	return strings.Join(parts, ",")
}

// Goal says what the last piece does: "loses" or "wins".
func Goal(lastWins bool) string {
	if lastWins {
		return "wins"
	}
	return "loses"
}

// Taking says what a move takes: "3", or "3 from B" in Rows.
func (g Game) Taking(m Move) string {
	if g == Rows {
		return fmt.Sprintf("%d from %s", m.Take, RowName(m.Pile))
	}
	return strconv.Itoa(m.Take)
}

// Deed says what move i was, with no full stop: "You took 3", "You chose to start".
// It words a take with [Game.Taking] or [Start.Notation].
func (m Match) Deed(i int, word func(Move) string) string {
	name := m.Level.Name(m.Before(i).Turn())
	switch move := m.Move(i); move {
	case GoFirst:
		return name + " chose to start"
	case GoSecond:
		return name + " chose to go second"
	default:
		return name + " took " + word(move)
	}
}

// Result returns the game's traditional last words, or "" before the end. A loss may
// be worded kindly instead.
func (m Match) Result(kindly bool) string {
	winner, over := m.Now().Winner()
	switch {
	case !over:
		return ""
	case m.Level == Human:
		return m.Level.Name(winner) + " wins!"
	case winner == You && m.Game == Stones:
		return "Congratulations, you won!"
	case winner == You:
		return ".....YOU WIN....."
	case kindly:
		return "Good try! Have another go."
	case m.Game == Sticks:
		return "You lose, SUCKER!!"
	default:
		return "Sorry, you lost the game :("
	}
}
