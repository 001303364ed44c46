package game

import (
	"fmt"
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// lessonStep is a page of the lesson: a position, and what to say about it.
type lessonStep struct {
	pile, max int
	puzzle    bool // the player must find the winning take
	bare      bool // without brackets, until the player has answered
	text      string
}

var lessonSteps = [...]lessonStep{
	{pile: 4, max: 3, puzzle: true,
		text: "Whoever takes the last stick loses, so leave it to your opponent. Here are 4 sticks. How many do you take?"},
	{pile: 5, max: 3,
		text: "Leaving 5 wins too. If they take 1, you take 3. If 2, you take 2. If 3, you take 1.\n\nTogether you clear a group of 4, and they get the last."},
	{pile: 13, max: 3,
		text: "That works for any number of groups. A group is always the maximum take plus 1.\n\nSo leave whole groups, and the last stick."},
	{pile: 11, max: 3, puzzle: true,
		text: "Here are 11 sticks.\nTake the spare ones, which\nare in no group."},
	{pile: 22, max: 5, puzzle: true,
		text: "Now the maximum is 5, so a group is 6. Here are 22 sticks. Find the move."},
	{pile: 20, max: 4, puzzle: true, bare: true,
		text: "No brackets now. From 20, set 1 aside, then count off groups. What is left over?"},
	{pile: 12, max: 3,
		text: "Now beat the Expert, from these 12 sticks.\n\nTake the spare ones first. After that, make each of its takes up to 4."},
}

// lesson teaches the winning strategy, and ends in a game against Expert.
type lesson struct {
	g      *Game
	picker picker
	page   int
	answer int // the player's latest, or 0
	text   string
}

func newLesson(g *Game) *lesson {
	l := &lesson{g: g, text: lessonSteps[0].text}
	l.picker = picker{g: g, move: l.judge}
	return l
}

func (l *lesson) step() lessonStep { return lessonSteps[l.page] }

func (l *lesson) position() engine.Position {
	p, _ := engine.NewPosition(l.step().pile, engine.Rules{Max: l.step().max}, match.You) // a test plays every step
	return p
}

// asking reports whether the player has still to find the move.
func (l *lesson) asking() bool { return l.step().puzzle && l.position().IsMistake(l.answer) }

func (l *lesson) turnTo(page int) {
	l.page, l.answer, l.picker.selected = page, 0, 0
	l.text = l.step().text
	l.g.top().focus = 0
	l.g.say(l.describe())
	l.g.play(selectTune)
}

func (l *lesson) judge(n int) {
	after, _ := l.position().Take(n)
	l.answer = n
	l.g.top().focus = 0
	if reply, wins := after.WinningTake(); wins {
		l.text = fmt.Sprintf("That leaves %d, and your opponent wins by taking %d. Try again: leave only the sticks marked underneath.", after.Left(), reply)
		l.g.play(refusalTune)
	} else {
		l.text = fmt.Sprintf("Right!\nTaking %d leaves %s.", n, leaves(after))
		l.g.play(rightTune)
	}
	l.g.say(l.text)
}

// playExpert counts as helped, since the lesson chose the start.
func (l *lesson) playExpert() {
	start := match.Start{Game: engine.Sticks, Level: match.Expert, Position: l.position(), Seed: l.g.seed}
	l.g.seed++
	l.g.begin(save.Game{Match: match.New(start), Helped: true}, 0, setup.Options{})
}

func (l *lesson) take(e Event) bool {
	return l.asking() && l.picker.take(e, l.position(), l.pileView(nil))
}

func (l *lesson) controls() []control {
	next := control{label: "Next", key: 'n', face: screen.Green, press: func() { l.turnTo(l.page + 1) },
		unavailable: unless(!l.asking(), "Find the winning take first.")}
	if l.page == len(lessonSteps)-1 {
		next.label, next.key, next.press = "Play", 'a', l.playExpert
	}
	previous := control{label: "Previous", key: 'r', press: func() { l.turnTo(l.page - 1) },
		unavailable: unless(l.page > 0, "This is the first page.")}
	row := inRow(bottomRow, l.g.backControl(), previous, next)
	controls := []control{row[2], row[0], row[1]} // Next has the focus
	if !l.asking() {
		return controls
	}
	for i := range controls {
		controls[i].noFocus = true // the arrows are choosing a take
	}
	return append(l.picker.controls(l.position()), controls...)
}

func (l *lesson) pileView(groups *engine.Split) pileView {
	v := pileView{size: l.step().pile, left: l.step().pile, lit: l.picker.selected, groups: groups}
	if l.step().puzzle && !l.asking() {
		v.lit = l.answer
	}
	if l.step().bare && l.answer == 0 {
		v.groups = nil
	}
	return v
}

func (l *lesson) draw(c *canvas) {
	c.page("HOW TO WIN", "")
	c.right(1, 25, heading, strconv.Itoa(l.page+1), " of ", strconv.Itoa(len(lessonSteps)))
	c.rulesBand(l.position().Rules())
	c.pile(boxRow, l.pileView(new(l.position().Split())))
	last, k := bottomRow-1, plain
	if l.answer != 0 {
		k = heading
	}
	if l.asking() {
		last = takeRow - 1
	}
	c.paragraph(statusRow, last, k, l.text)
	if l.asking() {
		l.picker.prompt(c)
	} else {
		c.menuFooter()
	}
}

func (l *lesson) describe() string {
	return fmt.Sprintf("How to win, page %d. Take 1 to %d. %s", l.page+1, l.step().max, l.text)
}
