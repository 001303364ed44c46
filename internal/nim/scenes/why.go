package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// why explains a position of rows with a take set: its worths as they stand, and
// then as the winning move leaves them.
type why struct {
	app   *app
	match match.Match
	after bool // the winning move is on show
}

const explainsWorths = "How worths are found"

func (a *app) whyControl(m match.Match) ui.Control {
	return ui.Control{Label: "Why?", Name: explainsWorths, Key: 'w', Press: a.opener(&why{app: a, match: m})}
}

// howControl opens the lesson at its first page, which says that its worths are not a puzzle's.
func (a *app) howControl(key host.Key) ui.Control {
	return ui.Control{Label: "How?", Name: explainsWorths, Key: key, Press: func() { a.Open(newLesson(a, save.Worths, 0)) }}
}

func (w *why) now() match.Position { return w.match.Now().Pieces() }

// lit returns the winning move, once it is on show.
func (w *why) lit() match.Move {
	if !w.after || !w.now().Winning() {
		return match.Move{}
	}
	return w.now().WinningMoves()[0]
}

func (w *why) text() (fact, reason string) {
	now, move := w.now(), w.lit()
	after, _ := now.Play(move)
	switch advice, moved := match.Rows.Advise(move)+".", move.Take > 0; {
	case moved && after.Over():
		return advice, "That takes the last gem, which wins."
	case moved && after.AtTheTwist():
		return advice, "Now the 1s are odd in number. Keep them so, and the last gem is theirs."
	case moved:
		return advice, "Now no bundle is alone. Any reply spoils that, and you can always mend it."
	case now.AtTheTwist() && now.Winning():
		return "No two worths are over 1.", "The last gem loses, so leave only 0s and an odd number of 1s."
	case now.AtTheTwist():
		return "The 1s are odd in number.", "The last gem loses, so whoever moves now cannot force a win."
	case now.Winning():
		return "A bundle has no partner.", "Its ring is broken. Whoever moves now can win, by leaving no bundle alone."
	default:
		return "No bundle is alone.", "Any move spoils that, so whoever moves now cannot force a win."
	}
}

func (w *why) Controls() []ui.Control {
	a := w.app
	controls := []ui.Control{a.backControl(), a.howControl('h'), a.worksheetControl(w.match.Start)}
	if w.now().Winning() {
		turn := ui.Control{Label: "After", Key: 'e', Primary: true, Press: func() {
			w.after = !w.after
			a.Announce()
			a.Blip()
		}}
		if w.after {
			turn.Label = "Before"
		}
		controls = append(controls, turn)
	}
	return onPad(toolbar(controls...))
}

func (w *why) Draw(c *ui.Canvas) {
	now := w.now()
	t := table{start: w.match.Start, sizes: now.Sizes(), past: w.match, chosen: w.lit(), method: &now}
	t.area = art.Table(pageTop, pageTop+max(art.WorkingRows, t.leastRows()))
	t.drawPage(c, "WHY?", art.Waiting)
	fact, reason := w.text()
	drawVerdict(c, t.floor()+1, art.FootRow+1, fact, reason)
	art.Caption(c, w.match.RulesLine())
}

func (w *why) Describe() string {
	fact, reason := w.text()
	return fmt.Sprintf("Why? %s %s %s %s", describePieces(match.Rows, w.now()), describeMethod(match.Rows, w.now()), fact, reason)
}

func (w *why) Bookmark() string { return fmt.Sprint("why ", w.match.FullID(), " ", w.after) }

func restoreWhy(a *app, state string) {
	if m, after, ok := a.readWorthsState(state); ok {
		a.Open(&why{a, m, after == "true"})
	}
}
