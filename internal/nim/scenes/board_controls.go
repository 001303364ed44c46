package scenes

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// The result's buttons lie clear of the keys, where a click may be meant to hurry the last move.
func (b *board) Controls() []ui.Control {
	a := b.app
	menu := ui.Control{Label: "Menu", Key: 'm', Press: func() {
		b.Hurry()
		a.Open(&menu{a, b})
	}}
	leave := ui.Control{Name: "Title", Key: host.Esc, Press: a.Back}
	if b.puzzle != nil {
		leave.Name = "Back"
	}
	if b.showsResult() {
		return append(toolbar(b.undoControl(), b.onwardControl(), b.reviewControl(), menu), leave, ui.Control{Key: 't', Press: a.Home})
	}
	hintButtons, hintKeys := b.hintControls()
	second := b.redoControl()
	if b.offersWorksheet() && second.Unavailable != "" { // there is no room for both
		second, hintKeys = a.worksheetControl(b.match().Start), append(hintKeys, second)
	}
	tools := slices.Concat([]ui.Control{b.undoControl(), second}, b.clueControls(), hintButtons, []ui.Control{menu})
	controls := onPad(slices.Concat(b.picker.controls(b.shown(), b.table(), b.show.moves), ui.WithoutFocus(toolbar(tools...))))
	for i := range controls {
		if b.showsDie() && controls[i].Area.Min.Y < art.FloorRow { // the die lies where the rows' letters go
			controls[i].Minor = true
		}
	}
	return slices.Concat(controls, hintKeys, []ui.Control{leave})
}

// hintControls returns the button for a hint, and any key that is not drawn. While a
// hint speaks of worths, their explanation takes its button.
func (b *board) hintControls() (buttons, keys []ui.Control) {
	hint := []ui.Control{{Label: "Hint", Key: 'h', Waits: true, Warning: b.warning("Hint", marksGame|showsMoves), Press: b.giveHint}}
	switch {
	case b.app.options.Classroom:
		return nil, nil
	case b.hint != nil && hasWorths(b.match().Start):
		return []ui.Control{b.app.whyControl(b.match())}, hint
	default:
		return hint, nil
	}
}

// allowsWorksheet reports whether the player may work out worths, and have them over the gems.
func (b *board) allowsWorksheet() bool {
	return hasWorths(b.match().Start) && b.match().Level != match.Human && !b.app.options.Classroom
}

func (b *board) offersWorksheet() bool {
	return b.allowsWorksheet() && b.hint == nil && !b.app.hasWorkedOut(b.match().Start)
}

func (b *board) showsScale() bool { return b.allowsWorksheet() && b.app.hasWorkedOut(b.match().Start) }

// historyControl returns a control that moves through the history.
func (b *board) historyControl(c ui.Control, step func(match.Match) (match.Match, bool), none string) ui.Control {
	to, possible := step(b.match())
	c.Unavailable = ui.Unless(possible, none)
	c.Press = func() {
		record := b.helped(to)
		record.Helped = b.record.Helped || !b.match().Restarted() // a restart that is taken back was no help
		b.playFrom(record)
		b.app.Say(c.Label + ". " + b.status())
		b.app.Play(historyTune)
	}
	return c
}

func (b *board) undoControl() ui.Control {
	none := "There is no move to undo."
	if b.match().Restarted() {
		none = "Redo takes the restart back."
	}
	undo := ui.Control{Label: "Undo", Key: 'u', Tip: "Take back your last move.", Warning: b.warning("Undo", marksGame)}
	return b.historyControl(undo, match.Match.Undo, none)
}

func (b *board) redoControl() ui.Control {
	return b.historyControl(ui.Control{Label: "Redo", Key: 'r', Tip: "Make an undone move again."}, match.Match.Redo, "There is no move to redo.")
}

// restartControl costs a puzzle nothing, since it begins a new try.
func (b *board) restartControl() ui.Control {
	c := ui.Control{Label: "Restart", Key: 'a', Tip: "Play the same start again.", Press: b.restart}
	switch m := b.match(); {
	case b.puzzle != nil:
		c.Tip = "Try afresh. It costs no star."
	case !m.Restarted() && m.Restart().Restarted():
		c.Warning = b.warning(c.Label, marksGame)
	}
	return c
}

func (b *board) reviewControl() ui.Control {
	return ui.Control{
		Label: "Review", Key: 'v', Tip: "See where it was decided.", Warning: b.warning("Review", showsMoves),
		Unavailable: ui.Unless(b.match().Whole().Now().Over(), "Finish the game to review it."),
		Press: func() {
			b.noteMovesShown()
			b.app.Open(newReview(b, summary))
		},
	}
}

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
