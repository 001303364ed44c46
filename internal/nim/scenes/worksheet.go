package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// hasWorths reports whether a game is won by working out what its rows are worth.
func hasWorths(start match.Start) bool { return start.Game == match.Rows && !start.Takes.IsZero() }

func longestRow(start match.Start) int { return slices.Max(start.Sizes[:]) }

// worthsUpTo returns the worth of each length of row, from 0.
func worthsUpTo(start match.Start, longest int) (worths []int) {
	for length := range longest + 1 {
		worths = append(worths, start.Takes.Worth(length))
	}
	return worths
}

// worksheet asks for the worth of each length of row in turn, up to a start's longest.
type worksheet struct {
	app   *app
	start match.Start
	known int    // the longest row whose worth has been given
	fault string // of the latest answer
	noted func() // is told of each right answer; may be nil
}

func (w *worksheet) done() bool { return w.known >= longestRow(w.start) }

// working shows the moves from the row in question, or from the last one answered.
func (w *worksheet) working() art.Working {
	longest := longestRow(w.start)
	length := min(w.known+1, longest)
	return art.Working{
		Worths: worthsUpTo(w.start, w.known), Longest: longest, Length: length,
		Takes: slices.DeleteFunc(w.start.Takes.List(), func(take int) bool { return take > length }),
	}
}

func (w *worksheet) question() string {
	return fmt.Sprintf("What is a row of %d worth?", w.known+1)
}

// method says how the question is answered, or why the latest answer was wrong.
func (w *worksheet) method() string {
	if w.fault != "" {
		return "Not quite. " + w.fault
	}
	return "Find the lowest number, from 0, that has no arrow."
}

func (w *worksheet) answer(worth int) {
	work := w.working()
	reaching := slices.IndexFunc(work.Takes, func(take int) bool { return work.Worths[work.Length-take] == worth })
	switch {
	case worth == w.start.Takes.Worth(work.Length):
		w.known, w.fault = work.Length, ""
		if w.noted != nil {
			w.noted()
		}
		w.app.Say("Right!")
		w.app.Announce()
		w.app.Blip()
		return
	case reaching >= 0:
		w.fault = fmt.Sprintf("Taking %d leaves a row worth %d.", work.Takes[reaching], worth)
	default:
		w.fault = "A lower number has no arrow."
	}
	w.app.Say(w.method())
	w.app.Play(refusalTune)
}

// controls returns a key for each number that a row could be worth.
func (w *worksheet) controls() (keys []ui.Control) {
	for worth := range len(w.start.Takes.List()) + 1 {
		keys = append(keys, ui.Control{
			Label: strconv.Itoa(worth), Key: host.Key('0' + worth), ID: fmt.Sprint(w.known, " is ", worth),
			Press: func() { w.answer(worth) },
		})
	}
	return keycaps(keys...)
}

// draw draws a page of working, with some words in place of the question once it is done.
func (w *worksheet) draw(c *ui.Canvas, title, whenDone string) {
	const floor = pageTop + art.WorkingRows
	art.Blank(c, pageTop)
	art.Ribbon(c, title)
	w.working().Draw(c, pageTop)
	art.Palace.Panel(c, floor)
	if w.done() {
		art.Words(c, floor+2, art.FootRow-1, art.Plain, whenDone)
	} else {
		drawVerdict(c, floor+2, art.KeyRow, w.question(), w.method())
	}
	art.Foot(c, w.start.RulesLine())
}

// describe says what the working shows, for a screen reader.
func (w *worksheet) describe() string {
	work := w.working()
	text := describeScale(w.start, w.known)
	if w.done() {
		return text
	}
	for _, take := range work.Takes {
		text += fmt.Sprintf(" Taking %d from %d has an arrow to worth %d.", take, work.Length, work.Worths[work.Length-take])
	}
	return text + " " + w.question() + " " + w.method()
}

// worksheetPage takes the place of pencil and paper. It names no move, so it does not
// count as help. Once it is filled in, the board shows its worths.
type worksheetPage struct{ worksheet }

const filledWords = "That is all of them. They will stand over the gems on the board."

func (a *app) openWorksheet(start match.Start) *worksheetPage {
	p := &worksheetPage{worksheet{app: a, start: start}}
	if !a.hasWorkedOut(start) {
		p.known = max(0, a.saved.Worths[start.Takes.String()])
	}
	p.noted = func() { a.change(save.WorkOut(start.Takes, p.known)) }
	a.Open(p)
	return p
}

func (a *app) hasWorkedOut(start match.Start) bool {
	return a.saved.Worths[start.Takes.String()] >= longestRow(start)
}

func (a *app) worksheetControl(start match.Start) ui.Control {
	return ui.Control{Label: "Worths", Key: 'w', Press: func() { a.openWorksheet(start) }}
}

func (p *worksheetPage) Controls() []ui.Control {
	back := p.app.backControl()
	if p.done() {
		back.Primary = true
		return onPad(toolbar(back))
	}
	return onPad(ui.WithoutFocus(append(p.controls(), toolbar(back)...)))
}

func (p *worksheetPage) Draw(c *ui.Canvas) { p.draw(c, "WORK OUT THE WORTHS", filledWords) }

func (p *worksheetPage) Describe() string {
	text := "Work out the worths. " + p.start.TakeRule() + " " + p.describe()
	if p.done() {
		text += " " + filledWords
	}
	return text
}

func (p *worksheetPage) Bookmark() string {
	return fmt.Sprint("worths ", match.New(p.start).FullID(), " ", p.known)
}

func restoreWorksheet(a *app, state string) {
	if m, known, ok := a.readWorthsState(state); ok {
		a.openWorksheet(m.Start).known = max(0, min(readNumber(known), longestRow(m.Start)))
	}
}

// readWorthsState reads a game's ID and what follows it, and reports whether its worths may be shown.
func (a *app) readWorthsState(state string) (m match.Match, rest string, ok bool) {
	id, rest, _ := strings.Cut(state, " ")
	m, err := match.ParseID(id)
	return m, rest, err == nil && hasWorths(m.Start) && !a.options.Classroom
}
