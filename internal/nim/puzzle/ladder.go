package puzzle

import (
	"sync"

	"github.com/zxnim/zxnim/internal/nim/match"
)

// stages name the parts of the ladder. The last has both rows and take sets.
var stages = [...]string{"One pile", "Gaps", "Odd sets", "Rows", "Both"}

// PerStage is the number of puzzles in each stage.
const PerStage = 6

// Stage names the part of the ladder that a puzzle is in. It is not for a daily puzzle.
func (p Puzzle) Stage() string { return stages[(p.Number-1)/PerStage] }

// rung is a puzzle of the ladder, with its start as a game ID.
type rung struct{ name, id, clue, secret string }

// ladder brings in one idea at a time. Saves and links know a puzzle by its number, so
// a start keeps its place for good. Each seed gives replies that beat the careless habits.
var ladder = [len(stages) * PerStage]rung{
	{name: "The last stick", id: "STICKS-4-T12-W-X-A-2",
		clue: "Try going first. Leave a pile that the robot cannot take in one move."},
	{name: "After you", id: "STICKS-6-T12-W-X-A-1",
		clue: "Whoever leaves 3 or 6 can win, so those are safe to leave. Should you start?"},
	{name: "Keep going", id: "STICKS-11-T12-W-X-A-0",
		clue: "Leave a safe count. After each move by the robot, leave another."},
	{name: "A longer reach", id: "STICKS-13-T123-W-X-A-1",
		clue: "Now 3 can be taken at once, so it is not safe. What is?"},
	{name: "Hot potato", id: "STICKS-11-T123-L-X-A-0",
		clue: "This time the last stick loses. So 1 is safe to leave. What is the next safe count?"},
	{name: "On your own", id: "STICKS-19-T12345-L-X-A-2",
		clue: "Find the safe counts before you choose who starts."},

	{name: "Mind the gap", id: "STONES-8-T14-W-X-A-3",
		clue: "Nobody may take 2 or 3, so even a pile of 2 is safe to leave. Is 3? Is 5?"},
	{name: "Round again", id: "STONES-17-T14-W-X-A-1",
		clue: "The safe counts repeat in fives: 0, 2, then 5, 7. Is this pile one of them?"},
	{name: "One, three, four", id: "STONES-13-T134-W-X-A-7",
		clue: "0 is safe. Work upwards: a count is safe if no move from it leaves a safe one."},
	{name: "Upside down", id: "STONES-18-T134-L-X-A-79",
		clue: "The same takes, but the last one loses. Each safe count moves. Which way?"},
	{name: "Red herring", id: "STONES-16-T124-W-X-A-35",
		clue: "You know how to win taking 1 or 2. Does taking 4 change anything?"},
	{name: "Spanner", id: "STONES-21-T126-W-X-A-0",
		clue: "Now 6 can be taken at once, so it is not safe. Mend the pattern."},

	{name: "Odd one out", id: "STICKS-19-T16-W-X-A-13",
		clue: "Taking 1 turns odd to even and back. Taking 6 does not."},
	{name: "Long stride", id: "STICKS-22-T145-W-X-A-79",
		clue: "Several counts in a row can be unsafe. Keep going until it repeats."},
	{name: "Squares", id: "STICKS-27-T149-W-X-A-3",
		clue: "You have met this pattern before, with fewer takes."},
	{name: "Triangles", id: "STICKS-25-T136-L-X-A-52",
		clue: "Solve it as if the last one won. Then move each safe count up by 1."},
	{name: "False start", id: "STICKS-28-T169-W-X-A-13",
		clue: "Do not trust the first few. This pattern takes time to settle."},
	{name: "The long way", id: "STICKS-30-T1478-W-X-A-99",
		clue: "This one hardly repeats at all. Use pencil and paper."},

	{name: "Two rows", id: "ROWS-35-W-X-A-0",
		clue:   "Take any number, but from one row. When could you copy every move?",
		secret: "Leave two equal rows, and copy each move in the other row."},
	{name: "Twins", id: "ROWS-2255-W-X-A-0",
		clue:   "Two equal rows are safe. What about two pairs of them?",
		secret: "Equal rows cancel out. Answer each move in its row's twin."},
	{name: "One, two, three", id: "ROWS-126-W-X-A-0",
		clue:   "Making two rows equal fails here. Is 1, 2 and 3 safe to leave?",
		secret: "1, 2 and 3 is safe: after any move, you can leave two equal rows."},
	{name: "Bundles", id: "ROWS-147-W-X-A-0",
		clue:   "Split each row into bundles of 4, 2 and 1. Can they be twins?",
		secret: "Split each row into bundles of 4, 2 and 1, and leave every bundle with a partner."},
	{name: "Breaking up", id: "ROWS-359-W-X-A-0",
		clue:   "A bundle of 8 has no partner. What do the other rows need from it?",
		secret: "Cut the row with the biggest lone bundle down to what the others need."},
	{name: "The twist", id: "ROWS-1357-L-X-A-0",
		clue:   "The last gem loses. Only the ending is different.",
		secret: "Pair bundles until only one row is over 1. Then leave an odd number of single gems."},

	{name: "Leftovers", id: "ROWS-48-T12-W-X-A-67",
		clue:   "Any 3 gems cancel out. What is left of a row is its worth. Match the worths.",
		secret: "A row is worth what is left after groups of 3. Leave two rows of equal worth."},
	{name: "In disguise", id: "ROWS-567-T123-W-X-A-73",
		clue:   "Set aside groups of 4. Do you know these rows?",
		secret: "Rows worth 1, 2 and 3 are safe, just as rows of 1, 2 and 3 were."},
	{name: "Up and down", id: "ROWS-49-T134-W-X-A-7",
		clue:   "With these takes, rows of 0 to 9 are worth 0 1 0 1 2 3 2 0 1 0.",
		secret: "Leave two rows of equal worth, even if their sizes differ."},
	{name: "Three of a kind", id: "ROWS-568-T134-W-X-A-62",
		clue: "Again 0 to 9 are worth 0 1 0 1 2 3 2 0 1 0. Split the worths into bundles."},
	{name: "New money", id: "ROWS-4679-T126-W-X-A-33",
		clue: "New takes give new worths. Work them out from 0 up, and then pair them off."},
	{name: "The summit", id: "ROWS-5679-T145-L-X-A-57",
		clue: "Worths, bundles and the twist: you have met them all."},
}

// Ladder returns the puzzles of the ladder, in order. The caller must not change them.
func Ladder() []Puzzle { return puzzles() }

var puzzles = sync.OnceValue(func() (all []Puzzle) {
	for i, r := range ladder {
		m, _ := match.ParseID(r.id) // a test plays each one
		all = append(all, Puzzle{Number: i + 1, Name: r.name, Start: m.Start, Clue: r.clue, secret: r.secret})
	}
	return all
})
