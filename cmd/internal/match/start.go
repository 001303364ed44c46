// Package match is one game of Nim as people play it: who plays, the moves so
// far, undo and redo, and the game ID that names it. Its rules are the engine's.
package match

import (
	"strconv"

	"github.com/zxnim/zxnim/engine"
)

// The limits of a game that fits the screen and the digit keys.
const (
	SmallestPile = 2
	LargestPile  = 30
	SmallestMax  = 2
	LargestMax   = 9
)

// The sides. In a game for two people, they are Player 1 and Player 2.
const (
	You      = engine.PlayerOne
	Opponent = engine.PlayerTwo
)

// Level is who plays the Opponent.
type Level int

// Hard plays as Expert does: Stones knows it by that name.
const (
	Easy Level = iota
	Novice
	Expert
	Hard
	Human
)

// LevelNames holds the name of each Level, as options and saves spell it.
var LevelNames = []string{"easy", "novice", "expert", "hard", "human"}

// GameNames holds the name of each engine.Variant, as options and IDs spell it.
var GameNames = []string{"sticks", "stones"}

// String returns the level's name for a player to read.
func (l Level) String() string {
	return [...]string{"Easy", "Novice", "Expert", "Hard", "2 players"}[l]
}

// Engine returns how the computer plays at this level.
func (l Level) Engine() engine.Level {
	switch l {
	case Easy:
		return engine.Easy
	case Novice:
		return engine.Novice
	default:
		return engine.Expert
	}
}

// Levels returns the two levels that a game offers, the easier first, and the key for each.
func Levels(game engine.Variant) (levels [2]Level, keys [2]rune) {
	if game == engine.Stones {
		return [2]Level{Easy, Hard}, [2]rune{'e', 'h'}
	}
	return [2]Level{Novice, Expert}, [2]rune{'1', '2'}
}

// Start is everything that is settled before the first move.
type Start struct {
	Game     engine.Variant
	Level    Level
	Position engine.Position
	Seed     uint32
}

// IsComputer reports whether the computer plays that side.
func (s Start) IsComputer(p engine.Player) bool { return p == Opponent && s.Level != Human }

// Name returns what to call a side at the start of a sentence.
func (s Start) Name(p engine.Player) string {
	switch {
	case s.Level == Human && p == You:
		return "Player 1"
	case s.Level == Human:
		return "Player 2"
	case p == You:
		return "You"
	default:
		return "Computer"
	}
}

// Noun returns the name of n pieces: "stick", "sticks", "stone" or "stones".
func (s Start) Noun(n int) string {
	plural := GameNames[s.Game]
	if n == 1 {
		return plural[:len(plural)-1]
	}
	return plural
}

// Count returns a number of pieces in words, such as "1 stone".
func (s Start) Count(n int) string { return strconv.Itoa(n) + " " + s.Noun(n) }
