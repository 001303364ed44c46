// Package match is one game of Nim as people play it: who plays, the moves so
// far, undo and redo, the game ID that names it, and the words that explain it.
// Its rules are the engine's.
package match

import (
	"cmp"
	"slices"

	"github.com/zxnim/zxnim/engine"
)

// The limits of a game that fits the screen and the digit keys.
const (
	SmallestPile = 2
	LargestPile  = 30
	SmallestMax  = 2
	LargestMax   = 9

	FewestRows = 2
	MostRows   = 4
	LongestRow = 9
)

// The sides. In a game for two people, they are Player 1 and Player 2.
const (
	You      = engine.PlayerOne
	Opponent = engine.PlayerTwo
)

// Game is a kind of Nim, as options and IDs spell it.
type Game string

// Sticks and Stones have one pile, and Rows has several.
const (
	Sticks Game = "sticks"
	Stones Game = "stones"
	Rows   Game = "rows"
)

// Variant returns how a game with one pile is dealt.
func (g Game) Variant() engine.Variant {
	if g == Stones {
		return engine.Stones
	}
	return engine.Sticks
}

// Levels returns the levels that the game offers, the easiest first.
func (g Game) Levels() []Level {
	switch g {
	case Stones:
		return []Level{Easy, Hard}
	case Rows:
		return []Level{Easy, Novice, Expert}
	default:
		return []Level{Novice, Expert}
	}
}

// Level is who plays the Opponent, as options and saves spell it.
type Level string

// Hard plays as Expert does, and says why. Human is a second person.
const (
	Easy   Level = "easy"
	Novice Level = "novice"
	Expert Level = "expert"
	Hard   Level = "hard"
	Human  Level = "human"
)

// ComputerLevels are the levels that the computer plays.
var ComputerLevels = []Level{Easy, Novice, Expert, Hard}

// Perfect reports whether the level never makes a mistake.
func (l Level) Perfect() bool { return l == Expert || l == Hard }

// choose returns the level's move.
func (l Level) choose(p Position, seed uint32) Move {
	level := map[Level]engine.Level{Easy: engine.Easy, Novice: engine.Novice, Expert: engine.Expert, Hard: engine.Expert}[l]
	if p.HasRows() {
		return level.ChooseMove(p.Piles, uint64(seed))
	}
	return Move{Take: level.Choose(p.pile, uint64(seed))}
}

// First says who has the first move, as options spell it.
type First string

// With Ask, the player chooses after seeing the pieces. A Toss is settled when a
// game is dealt, so no Start has it.
const (
	YouFirst      First = "you"
	OpponentFirst First = "computer"
	Toss          First = "toss"
	Ask           First = "ask"
)

// Sizes holds the number of pieces in each pile, and then zeros.
type Sizes [MostRows]int

// List returns the sizes without the zeros.
func (s Sizes) List() (sizes []int) {
	for _, size := range s {
		if size > 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// Start is everything that is settled before the first move.
type Start struct {
	Game     Game
	Level    Level
	Sizes    Sizes
	Max      int          // the most that a move may take from one pile; 0 in Rows, and with a take set
	Takes    engine.Takes // zero if there is no take set
	LastWins bool
	First    First
	Seed     uint32
}

// IsComputer reports whether the computer plays that side.
func (s Start) IsComputer(p engine.Player) bool { return p == Opponent && s.Level != Human }

// Offered returns every number that some move of the game may take. With one pile it
// is the whole rule, however small the pile.
func (s Start) Offered() []int {
	if s.Game == Rows {
		return allowed(s.Takes, slices.Max(s.Sizes[:]))
	}
	return allowed(s.Takes, cmp.Or(s.Max, engine.LargestTake))
}

// Opening returns the position before the first move.
func (s Start) Opening() Position {
	first := You
	if s.First == OpponentFirst {
		first = Opponent
	}
	p := newPosition(s.Sizes.List(), engine.Rules{Max: s.Max, LastWins: s.LastWins, Takes: s.Takes}, first)
	p.Asking = s.First == Ask
	return p
}
