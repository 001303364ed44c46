package scenes

import "github.com/zxnim/zxnim/internal/nim/save"

// Help has one rule: while it would cost a star or a streak, its control warns before it acts.

// aid is a way in which a control helps the player.
type aid int

const (
	marksGame  aid = 1 << iota // this game counts as helped
	showsMoves                 // a puzzle's next tries do too, until it is solved
)

// warning returns what a control must say before it gives some aid, or "" if that costs nothing.
func (b *board) warning(label string, gives aid) string {
	const again = " Press it again to go on."
	m, saved := b.match(), b.app.saved
	spoilsGame := gives&marksGame != 0 && !b.record.Helped
	if b.puzzle == nil {
		streak := saved.Scores[save.Line{Family: save.FamilyOf(m.Game), Level: m.Level}].Streak
		if spoilsGame && !b.record.Counted && streak > 0 {
			return label + " counts as help, so a win cannot add to your streak." + again
		}
		return ""
	}
	progress := saved.Progress(*b.puzzle)
	settled := progress.Unaided || progress.Shown || progress.Solved && (b.puzzle.IsDaily() || b.record.Counted)
	if !settled && (spoilsGame || gives&showsMoves != 0 && !progress.Solved) {
		return label + " counts as help, so it costs this puzzle's star." + again
	}
	return ""
}
