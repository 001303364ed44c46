package scenes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// setChoice picks the numbers of Custom game's take set.
type setChoice struct {
	custom  *custom
	numbers []int // smallest first
}

// noSet is the value of Custom game's Takes for a game without a take set.
const noSet = ""

// usualSets are those that the arrows of Takes go through.
var usualSets = []string{noSet, "1,3,4", "1,4", "1,2,4", "1,2,6", "1,4,5", "1,3,6", "1,4,9"}

const setWords = "Light each number that a move may take. 1 is always lit, so that every game ends."

// readSet returns the set that a value of Takes spells, which is zero for noSet.
func readSet(value string) engine.Takes {
	takes, _ := match.ParseTakes(strings.Split(value, ","))
	return takes
}

// chooseSet opens the choice with a set's numbers lit.
func (c *custom) chooseSet(value string) *setChoice {
	c.endEntry()
	s := &setChoice{c, readSet(value).List()}
	if len(s.numbers) == 0 {
		s.numbers = []int{1}
	}
	c.app.Open(s)
	return s
}

func (s *setChoice) toggle(n int) {
	a := s.custom.app
	at, chosen := slices.BinarySearch(s.numbers, n)
	switch {
	case !chosen:
		s.numbers = slices.Insert(s.numbers, at, n)
	case n > 1:
		s.numbers = slices.Delete(s.numbers, at, at+1)
	}
	a.Acknowledge(s.rule())
}

func (s *setChoice) rule() string { return "Take " + match.Choices(s.numbers) + "." }

func (s *setChoice) Controls() (controls []ui.Control) {
	a := s.custom.app
	for n := 1; n <= engine.LargestTake; n++ {
		controls = append(controls, ui.Control{
			Label: strconv.Itoa(n), Key: '0' + host.Key(n), NoFocus: true, Selected: slices.Contains(s.numbers, n), Press: func() { s.toggle(n) },
		})
	}
	done := ui.Control{Label: "Done", Key: 'd', Primary: true, Press: func() {
		s.custom.takes.value = match.JoinNumbers(s.numbers, ",")
		a.Back()
	}}
	comma := ui.Control{Key: ',', Press: func() {}} // so that 1,3,4 can be typed
	return append(onPad(append(keycaps(controls...), toolbar(a.backControl(), done)...)), comma)
}

func (s *setChoice) Draw(c *ui.Canvas) {
	art.Page(c, "TAKE SET", "")
	art.Words(c, 5, 9, art.Plain, setWords)
	art.Words(c, 11, 14, art.Heading, s.rule())
}

func (s *setChoice) Describe() string { return "Take set. " + setWords + " " + s.rule() }

func (s *setChoice) Bookmark() string { return "takes " + match.JoinNumbers(s.numbers, ",") }

func restoreSetChoice(a *app, state string) {
	if a.custom != nil {
		a.custom.chooseSet(state)
	}
}
