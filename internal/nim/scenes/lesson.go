package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// lesson teaches a winning strategy, and ends in a game against Expert.
type lesson struct {
	app    *app
	family save.Family
	page   int
	picker picker
	sheet  *worksheet  // of a page that has one in place of a table
	answer *match.Move // the player's latest on this page
}

// openLesson opens a lesson at the page where it was left.
func (a *app) openLesson(family save.Family) {
	a.Open(newLesson(a, family, a.saved.Lessons[family].Page))
}

func newLesson(a *app, family save.Family, page int) *lesson {
	l := &lesson{app: a, family: family}
	l.open(max(0, min(page, len(l.pages())-1)))
	return l
}

func (l *lesson) open(page int) {
	l.page, l.answer, l.sheet = page, nil, nil
	start := l.current().start
	l.picker = picker{app: l.app, game: start.Game, play: l.judge}
	if l.current().marks == workedExample {
		l.sheet = &worksheet{app: l.app, start: start, known: longestRow(start)}
	} else if l.current().marks == blankWorksheet {
		l.sheet = &worksheet{app: l.app, start: start}
	}
}

func (l *lesson) pages() []page            { return lessons[l.family] }
func (l *lesson) current() page            { return l.pages()[l.page] }
func (l *lesson) position() match.Position { return l.current().start.Opening() }

func (l *lesson) name() string { return lessonNames[l.family] }

// shown returns the position on the table.
func (l *lesson) shown() match.Position { return l.played().Now() }

// played makes a wrong move, so that the reply can be seen. In Rows it makes a right
// one too, since what is left splits into other bundles.
func (l *lesson) played() match.Match {
	m := match.New(l.current().start)
	if l.showsReply() || l.solved() && m.Game == match.Rows {
		m, _ = m.Play(*l.answer) // the picker offers only legal moves
	}
	return m
}

func (l *lesson) solved() bool { return l.answer != nil && !l.position().IsMistake(*l.answer) }

// asking reports whether the player has still to find the move.
func (l *lesson) asking() bool { return l.current().puzzle() && !l.solved() }

// showsReply reports whether the table shows what a wrong move leaves, and the reply that wins.
// It does until the player begins another move.
func (l *lesson) showsReply() bool {
	return l.answer != nil && !l.solved() && !match.IsAnswer(*l.answer) && l.picker.entry.text == ""
}

// awaitsRetry reports whether another move must wait for Try again. It must in Rows, where
// a wrong move has changed the bundles on show.
func (l *lesson) awaitsRetry() bool { return l.showsReply() && l.family != save.OnePile }

// marked reports whether the groups or bundles are on show.
func (l *lesson) marked() bool {
	marks := l.current().marks
	return marks == alwaysMarked || marks == markedOnceAnswered && l.answer != nil
}

func (l *lesson) showsScale() bool { return l.family == save.Worths && l.current().marks != noScale }

// text returns the page's words, or the verdict on an answer.
func (l *lesson) text() string {
	if l.answer == nil {
		return l.current().text
	}
	game, move := l.current().start.Game, *l.answer
	after, _ := l.position().Play(move)
	switch {
	case l.solved() && match.IsAnswer(move):
		return "Right!\n" + match.Why(l.position(), move, "That leaves").String()
	case l.solved() && !l.marked():
		return fmt.Sprintf("Right!\nTaking %s leaves two equal rows.", game.Taking(move))
	case l.solved():
		return "Right!\n" + layOut(match.Leaves(after).Sentence("Taking "+game.Taking(move)+" leaves"), art.TextCols)
	case match.IsAnswer(move):
		return layOut(match.Clauses{"Not quite. Then no move of yours can win. Try again:", l.current().nudge}, art.TextCols)
	case game == match.Rows:
		return fmt.Sprintf("Not quite. From here they win by taking %s, lit. Instead, %s", game.Taking(after.WinningMoves()[0]), l.current().nudge)
	default:
		return fmt.Sprintf("Not quite. From %d, they win by taking %d.\nTry again from %d:\n%s",
			after.Left(), after.WinningMoves()[0].Take, l.position().Left(), l.current().nudge)
	}
}

func (l *lesson) turnTo(page int) {
	l.open(page)
	l.app.change(save.OpenLesson(l.family, page))
	l.app.ResetFocus()
	l.app.Announce()
	l.app.Blip()
}

func (l *lesson) judge(move match.Move) {
	l.answer = &move
	l.app.ResetFocus()
	l.app.Say(l.text())
	tune := rightTune
	if !l.solved() {
		tune = refusalTune
		l.app.Say(l.describePosition())
	}
	l.app.SayKeys()
	l.app.Play(tune)
}

// playExpert counts as helped, since the lesson chose the start. The lesson is
// then over: it opens at its first page again, and every page can be turned to.
func (l *lesson) playExpert() {
	a, start := l.app, l.current().start
	start.Seed = a.nextSeed()
	record := a.newRecord(match.New(start), setup.Like(start))
	record.Helped, record.Taught = true, true
	a.change(save.OpenLesson(l.family, 0))
	a.begin(record, 0)
}

func (l *lesson) onLastPage() bool { return l.page == len(l.pages())-1 }

func (l *lesson) Controls() []ui.Control {
	page := strconv.Itoa(l.page) // each page's buttons are its own, so a double click skips none
	first, filling := "Find the winning take first.", l.sheet != nil && !l.sheet.done()
	if filling {
		first = "Find every worth first."
	}
	passed := !l.asking() && !filling || l.page < l.app.saved.Lessons[l.family].Furthest
	next := ui.Control{Label: "Next", Key: 'n', ID: "next " + page, Primary: true,
		Unavailable: ui.Unless(passed, first), Press: func() { l.turnTo(l.page + 1) }}
	if l.onLastPage() {
		next.Label, next.Key, next.Press = "Play", 'a', l.playExpert
	}
	previous := ui.Control{Label: "Previous", Key: 'r', ID: "previous " + page,
		Unavailable: ui.Unless(l.page > 0, "This is the first page."), Press: func() { l.turnTo(l.page - 1) }}
	leave := l.app.backControl()
	leave.Label, leave.Name = "Leave", leave.Label // Back would read as the page before
	tools := toolbar(leave, previous, next)
	switch {
	case filling:
		return onPad(ui.WithoutFocus(append(l.sheet.controls(), tools...)))
	case !l.asking():
		return tools
	case l.awaitsRetry():
		return onPad(slices.Concat(l.retryControls(), ui.WithoutFocus(tools)))
	default:
		return onPad(slices.Concat(l.picker.controls(l.position(), l.table(), l.page), ui.WithoutFocus(tools)))
	}
}

// retryControls put the page's own position back. Typing a move does that too.
func (l *lesson) retryControls() []ui.Control {
	return append(inRow(art.KeyRow, ui.Control{Label: "Try again", Key: 't', Primary: true, Press: func() { l.turnTo(l.page) }}),
		ui.Control{Type: func(char host.Key) {
			l.answer = nil
			l.picker.typeChar(l.position(), char)
		}})
}

// describePosition says what the table shows, for a screen reader.
func (l *lesson) describePosition() string {
	game, shown := l.current().start.Game, l.shown()
	text := describePieces(game, shown)
	if l.showsScale() {
		text += " " + describeScale(l.current().start, longestRow(l.current().start))
	}
	if l.marked() {
		text += " " + describeMethod(game, shown)
	}
	return text
}

func (l *lesson) Describe() string {
	start := l.current().start
	text := fmt.Sprintf("%s, page %d of %d. %s ", l.name(), l.page+1, len(l.pages()), start.RulesLine())
	switch {
	case l.sheet == nil:
		text += l.describePosition() + " " + l.text()
	case l.sheet.done():
		text += l.sheet.describe() + " " + l.text()
	default:
		text += l.sheet.describe()
	}
	if l.asking() && start.First != match.Ask {
		return text + " " + l.picker.instructions()
	}
	return text
}

func (l *lesson) Bookmark() string { return fmt.Sprint("lesson ", l.family, " ", l.page) }

func restoreLesson(a *app, state string) {
	family, page, _ := strings.Cut(state, " ")
	if !a.options.Classroom && lessons[save.Family(family)] != nil {
		a.Open(newLesson(a, save.Family(family), readNumber(page)))
	}
}
