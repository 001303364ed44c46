// Package engine is the game of Nim with one pile: its rules, its
// mathematics and its computer opponents.
//
// Two players take turns to remove from 1 to a fixed maximum of the pieces.
// The [Rules] say whether taking the last piece loses or wins. A [Position]
// is an immutable value, so a list of them is a game's whole history.
//
// Everything random is a pure function of a seed, and a seed means the same
// on every platform and in every release.
package engine
