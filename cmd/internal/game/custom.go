package game

import (
	"fmt"
	"strconv"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// custom sets up a game to the player's own rules.
type custom struct {
	g        *Game
	settings [5]setting
	typed    int // the digit just before, which may be the pile's tens
}

// The settings, from the top of the screen.
const (
	pileSetting = iota
	maxSetting
	lastSetting
	levelSetting
	firstSetting
)

// setting is a number that goes round from lo to hi.
type setting struct {
	name          string
	value, lo, hi int
}

func newCustom(g *Game) *custom {
	o := g.options
	return &custom{g: g, settings: [...]setting{
		pileSetting:  {"Pile", setup.ValueOr(o.Pile, 21), match.SmallestPile, match.LargestPile},
		maxSetting:   {"Maximum", setup.ValueOr(o.Max, 4), match.SmallestMax, match.LargestMax},
		lastSetting:  {"Last one", int(setup.ValueOr(o.Last, setup.LastLoses)), 0, int(setup.LastWins)},
		levelSetting: {"Opponent", int(setup.ValueOr(o.Level, match.Novice)), 0, int(match.Human)},
		firstSetting: {"First move", int(setup.ValueOr(o.First, setup.YouFirst)), 0, int(setup.Toss)},
	}}
}

func (c *custom) level() match.Level { return match.Level(c.settings[levelSetting].value) }

func (c *custom) label(i int) string {
	switch value := c.settings[i].value; {
	case i == lastSetting:
		return match.Goal(engine.Rules{LastWins: setup.Last(value) == setup.LastWins})
	case i == levelSetting:
		return c.level().String()
	case i == firstSetting && setup.First(value) == setup.Toss:
		return "Die roll"
	case i == firstSetting:
		return match.Start{Level: c.level()}.Name(engine.Player(value))
	default:
		return strconv.Itoa(value)
	}
}

func (c *custom) spoken(i int) string { return c.settings[i].name + ": " + c.label(i) }

func (c *custom) change(i, by int) {
	s := &c.settings[i]
	count := s.hi - s.lo + 1
	s.value = s.lo + (s.value-s.lo+by+count)%count
	c.g.top().focus = i
	c.g.say(c.spoken(i) + ".")
	c.g.play(selectTune)
}

func (c *custom) start(game engine.Variant) {
	s := c.settings
	c.g.deal(game, c.level(), setup.Options{
		Pile: &s[pileSetting].value, Max: &s[maxSetting].value,
		Last: new(setup.Last(s[lastSetting].value)), First: new(setup.First(s[firstSetting].value)),
	})
}

func (c *custom) take(e Event) bool {
	i, tens := c.g.focus(), c.typed
	c.typed = 0
	switch {
	case i < len(c.settings) && (e.Kind == Left || e.Kind == Right):
		c.change(i, 1-2*bit(e.Kind == Left))
	case (i == pileSetting || i == maxSetting) && e.isDigit():
		c.typeDigit(i, tens, int(e.Char-'0'))
	default:
		return false
	}
	return true
}

func (c *custom) typeDigit(i, tens, digit int) {
	s, n := c.settings[i], 10*tens+digit
	if n*10 <= s.hi {
		c.typed = n
	}
	if s.lo <= n && n <= s.hi {
		c.change(i, n-s.value)
	} else if c.typed == 0 {
		c.g.refuse(fmt.Sprintf("%s is %d to %d.", s.name, s.lo, s.hi))
	}
}

func settingRow(i int) int { return 3 + i*buttonRows }

// controls puts the settings first, so that a setting's index is its control's.
func (c *custom) controls() []control {
	var values, arrows []control
	for i, s := range c.settings {
		row := settingRow(i)
		next := func() { c.change(i, 1) }
		value := control{area: cells(row, 15, 13, buttonRows), label: c.label(i), name: c.spoken(i),
			tip: "Left and right change it.", press: next}
		if i == levelSetting {
			value.tip = levelTip(c.level())
		}
		values = append(values, value)
		arrows = append(arrows,
			control{area: cells(row, 12, 3, buttonRows), label: "<", name: s.name + " down", face: screen.Cyan, noFocus: true,
				press: func() { c.change(i, -1) }},
			control{area: cells(row, 28, 3, buttonRows), label: ">", name: s.name + " up", face: screen.Cyan, noFocus: true,
				press: next})
	}
	values = append(values, inRow(bottomRow, c.g.backControl(),
		control{label: "Sticks", key: 'i', face: screen.Green, tip: "Play it with sticks.", press: func() { c.start(engine.Sticks) }},
		control{label: "Stones", key: 'o', face: screen.Green, tip: "Play it with stones.", press: func() { c.start(engine.Stones) }},
	)...)
	return append(values, arrows...)
}

func (c *custom) draw(cv *canvas) {
	cv.page("CUSTOM GAME", "")
	for i, s := range c.settings {
		cv.text(settingRow(i)+1, 1, plain, s.name)
	}
	cv.menuFooter()
}

func (c *custom) describe() string {
	text := "Custom game. Up and down choose a setting; left and right change it."
	for i := range c.settings {
		text += " " + c.spoken(i) + "."
	}
	return text
}
