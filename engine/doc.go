// Package engine is the game of Nim: its rules, its mathematics and its
// computer opponents. Two players take turns to remove pieces, and taking the
// last piece either loses or wins.
//
// A [Position] is a game with one pile, from which a move takes 1 to a fixed
// maximum, as its [Rules] say. [Piles] is a game with several piles, in which a
// [Move] takes any number from one of them. Both are immutable values, so a
// list of them is a game's whole history. A [Level] plays either.
//
// Either game may have a take set, [Takes], and a move then takes one of its
// numbers. Those games too are solved exactly, for any number of piles of any
// size: see [Takes.Pattern] and [Takes.Worth]. The set's numbers go up to 9.
//
// Everything random is a pure function of a seed, and a seed means the same
// on every platform and in every release.
package engine
