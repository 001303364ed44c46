package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
)

// page is a page of a lesson: a position, and what to say about it. The position
// of a lesson's last page is then played against Expert.
type page struct {
	start match.Start
	marks marks
	text  string
	nudge string // follows a wrong answer; only a puzzle has one
}

// marks says when a page shows its groups or bundles.
type marks int

const (
	alwaysMarked marks = iota
	markedOnceAnswered
	neverMarked
	noScale        // never marked, and with no worths over the gems
	workedExample  // shows how its row's worth is found, in place of a table
	blankWorksheet // the player finds the worths, and then sees the text
)

func (p page) puzzle() bool { return p.nudge != "" }

func sticks(pile, most int) match.Start {
	return match.Start{Game: match.Sticks, Level: match.Expert, Sizes: match.Sizes{pile}, Max: most, First: match.YouFirst}
}

// What the last gem does.
const lastWins, lastLoses = true, false

func rows(last bool, sizes ...int) match.Start {
	start := match.Start{Game: match.Rows, Level: match.Expert, LastWins: last, First: match.YouFirst}
	copy(start.Sizes[:], sizes)
	return start
}

func withSet(set string, start match.Start) match.Start {
	start.Takes = readSet(set)
	return start
}

func asking(start match.Start) match.Start {
	start.First = match.Ask
	return start
}

const (
	leaveTheMarked = "leave only what is marked."
	pairThemAll    = "leave every bundle with a partner."
	leaveOddOnes   = "leave an odd number of single gems."
)

var lessonNames = map[save.Family]string{save.OnePile: "How to win", save.Rows: "Rows lesson", save.Worths: "Worths lesson"}

var lessons = map[save.Family][]page{
	save.OnePile: {
		{start: sticks(4, 3), nudge: leaveTheMarked,
			text: "Whoever takes the last stick loses. A diamond marks it: leave it to your opponent. How many do you take?"},
		{start: sticks(5, 3),
			text: "Leaving 5 wins too.\nIf they take 1, you take 3.\nIf 2, take 2. If 3, take 1.\n\nTogether you clear a group of 4, and they get the last."},
		{start: sticks(13, 3),
			text: "That works for any number of groups. A group is always the maximum take plus 1.\n\nSo leave whole groups, and the last stick."},
		{start: sticks(11, 3), nudge: leaveTheMarked,
			text: "Take the spare sticks, which are in no group."},
		{start: sticks(22, 5), nudge: leaveTheMarked,
			text: "Now the maximum is 5, so a group is 6. Find the move."},
		{start: sticks(20, 4), nudge: leaveTheMarked, marks: markedOnceAnswered,
			text: "No brackets now. From 20, set 1 aside, then count off groups. What is left over?"},
		{start: sticks(12, 3),
			text: "Now beat the Expert, from these 12 sticks.\n\nTake the spare ones first. After that, make each of its takes up to 4."},
	},
	save.Rows: {
		{start: rows(lastWins, 3, 5), marks: neverMarked, nudge: "make the two rows equal.",
			text: "A move takes any number from one row. For now, the last gem wins. Make these two rows equal."},
		{start: rows(lastWins, 3, 3), marks: neverMarked,
			text: "Leaving two equal rows wins.\n\nWhatever they take from one row, copy it in the other. You always have a move, so the last gem is yours."},
		{start: rows(lastWins, 1, 2, 3), marks: neverMarked,
			text: "Leaving 1, 2 and 3 wins too.\n\nWhatever they take from it, you can then leave two equal rows."},
		{start: rows(lastWins, 1, 2, 2), marks: neverMarked, nudge: "leave just two equal rows.",
			text: "You left 1, 2 and 3, and they took 1 from C. Leave two equal rows."},
		{start: rows(lastWins, 1, 2, 3),
			text: "Split each row into bundles of 8, 4, 2 and 1, biggest first. So 3 is 2 and 1.\n\nEach ring is a bundle, and a tick says that it has a partner of its own size."},
		{start: rows(lastWins, 1, 4, 5),
			text: "That is the secret: leave every bundle with a partner.\n\nAny move of theirs breaks a pair, and you can always mend the pairs again."},
		{start: rows(lastWins, 3, 5, 7), nudge: pairThemAll,
			text: "The 4s pair off, and the 2s. Of three 1s, one has no partner: it has a cross. Take any of the 1s."},
		{start: rows(lastWins, 1, 2, 5), nudge: "leave 3 in C, by taking 5 minus 3.",
			text: "C's 4 has no partner.\nTo match B and A, C needs\n2 + 1 = 3 gems. It has 5,\nso take 5 minus 3 from C."},
		{start: rows(lastWins, 3, 6, 9), marks: markedOnceAnswered, nudge: "leave C a 4 for B and a 1 for A.",
			text: "Now split 3, 6 and 9 into bundles yourself, and leave every bundle with a partner."},
		{start: rows(lastLoses, 1, 1, 4), nudge: leaveOddOnes,
			text: "If the last gem LOSES, pair until just one row is over 1. Then leave an odd number of single gems."},
		{start: rows(lastLoses, 1, 5), nudge: leaveOddOnes,
			text: "Again only one row is over 1. Leave an odd number of single gems. This time the move is different."},
		{start: asking(rows(lastLoses, 2, 4, 6)), marks: markedOnceAnswered, nudge: "every bundle has a partner already.",
			text: "If all the bundles pair off already, go second. If not, go first. Who starts here?"},
		{start: asking(rows(lastLoses, 3, 5, 7)),
			text: "Now beat the Expert.\n\nKeep every bundle paired. Once only one row is over 1, leave an odd number of single gems."},
	},
	save.Worths: {
		{start: withSet("1,3,4", rows(lastWins, 4, 6)),
			text: "Say you take 1, 3 or 4.\nThen each row has a worth, written over its last gem.\n\nThis is only an example. Other takes, other worths."},
		{start: withSet("1,3,4", rows(lastWins, 4, 6)),
			text: "Leaving equal worths wins.\n\nAny move changes one worth, and you can always make them equal again, until you take the last gem."},
		{start: withSet("1,3,4", rows(lastWins, 4, 5)), marks: markedOnceAnswered, nudge: "leave equal worths.",
			text: "They took 1 from B, so now it is worth 3. Make the two worths equal again."},
		{start: withSet("1,3,4", rows(lastWins, 5)), marks: workedExample,
			text: "Why is 5 worth 3? Like an ordinary row of 3, it can go to 0, 1 or 2, but not to 3.\n\nA worth is the lowest number that no move reaches."},
		{start: withSet("1,3,6", rows(lastWins, 8)), marks: blankWorksheet,
			text: "Right! New takes gave new worths. You built them up from the empty row, which is always worth 0."},
		{start: asking(withSet("1,3,6", rows(lastWins, 6, 8))), marks: markedOnceAnswered, nudge: "both rows are worth 2.",
			text: "If the worths are equal already, go second. If not, go first. Who starts here?"},
		{start: withSet("1,3,6", rows(lastWins, 4, 6, 7)), nudge: "pair every bundle.",
			text: "With more rows, split each worth into bundles. A broken ring has no partner. Pair them all."},
		{start: withSet("1,3,6", rows(lastLoses, 3, 4, 7)), nudge: "leave one row worth 1.",
			text: "If the last gem LOSES, pair until just one worth is over 1. Then leave an odd number of 1s."},
		{start: asking(withSet("1,2,5,6", rows(lastWins, 5, 9))), marks: noScale,
			text: "Now beat the Expert, with new takes. On the board, press Worths and fill them in.\n\nThen leave equal worths."},
	},
}
