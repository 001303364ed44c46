package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/screen/host"
)

// typeChar gives a character to the entry. A letter that can be part of no move shows that
// the keys before it began a word, so it first takes back what they did to the game.
func (b *board) typeChar(char host.Key) {
	b.warned = ""
	if meant, slipped := b.beforeSlip(); slipped && b.picker.beginsWord(b.shown(), char) {
		record := b.record
		record.Match = meant
		b.jump(record)
		b.app.Tell("Those keys began a word, so the game is as it was.")
	}
	if !b.showsResult() {
		b.picker.typeChar(b.shown(), char)
	}
}

// beforeSlip returns the match without its latest step, if a word can have made that:
// "max" restarts, and "one" has the computer start.
func (b *board) beforeSlip() (match.Match, bool) {
	m := b.match()
	switch {
	case m.Restarted():
		return m.Redo()
	case m.Played() == 2 && m.Whole().Played() == 2 && m.Move(0) == match.GoSecond && m.Level != match.Human:
		return match.New(m.Start), true
	default:
		return m, false
	}
}
