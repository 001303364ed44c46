package scenes

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// custom sets up a game to the player's own rules.
type custom struct {
	app   *app
	games []match.Game // that it can start

	sizes    []*setting // the pile and the maximum, or the rows
	last     *setting
	level    *setting
	first    *setting
	typing   *setting // the one that entry is for, or nil
	entry    entry
	fallback string // its value before the entry began
}

// The one-pile game that Custom game offers first. Whoever starts it can win.
const defaultPile, defaultMax = 22, 4

func (a *app) openCustom(family save.Family) {
	if a.customs[family] == nil {
		newCustom(a, family, a.options)
	}
	a.customs[family].endEntry()
	a.Open(a.customs[family])
}

func newCustom(a *app, family save.Family, o setup.Options) *custom {
	c := &custom{app: a, games: []match.Game{match.Sticks, match.Stones}}
	first := match.YouFirst
	if family == save.Rows {
		c.games, first = []match.Game{match.Rows}, match.Ask
		sizes, given := o.Piles.Sizes()
		if !given {
			sizes, _ = setup.FirstPiles.Sizes()
		}
		for row, size := range sizes {
			shortest := 1 - row/match.FewestRows // the later rows may be left out
			c.sizes = append(c.sizes, numberSetting("Row "+match.RowName(row), rowSettingArea(row), size, shortest, match.LongestRow))
		}
	} else {
		c.sizes = []*setting{
			numberSetting("Pile", settingArea(0), cmp.Or(o.Pile, defaultPile), match.SmallestPile, match.LargestPile),
			numberSetting("Maximum", settingArea(1), cmp.Or(o.Max, defaultMax), match.SmallestMax, match.LargestMax),
		}
	}
	c.last = wordSetting("Last one", settingArea(2), cmp.Or(o.Last, setup.LastLoses), setup.Lasts)
	c.level = wordSetting("Opponent", settingArea(3), cmp.Or(o.Level, match.Novice), setup.Levels)
	c.first = wordSetting("First move", settingArea(4), cmp.Or(o.First, first), setup.Firsts)
	a.customs[family] = c
	return c
}

func settingArea(line int) image.Rectangle { return ui.Cells(3+line*buttonRows, 15, 13, buttonRows) }

func rowSettingArea(row int) image.Rectangle {
	return ui.Cells(3+row/2*buttonRows, 6+row%2*16, 6, buttonRows)
}

func (c *custom) settings() []*setting { return append(slices.Clip(c.sizes), c.last, c.level, c.first) }

// options returns the settings as the options for a game.
func (c *custom) options(game match.Game) setup.Options {
	o := setup.Options{Game: game, Last: setup.Last(c.last.value), Level: match.Level(c.level.value), First: match.First(c.first.value)}
	var sizes match.Sizes
	for i, s := range c.sizes {
		sizes[i], _ = strconv.Atoi(s.value)
	}
	o.Pile, o.Max, o.Piles = sizes[0], sizes[1], setup.PilesOf(sizes.List())
	return o.Terms()
}

func (c *custom) label(s *setting) string {
	level := match.Level(c.level.value)
	switch {
	case s == c.typing:
		return c.entry.shown()
	case s == c.level:
		return level.Title()
	case s == c.first:
		return map[match.First]string{
			match.YouFirst: level.Name(match.You), match.OpponentFirst: level.Name(match.Opponent), match.Toss: "Die roll", match.Ask: "Ask",
		}[match.First(s.value)]
	case s.value == "0":
		return "none"
	default:
		return s.value
	}
}

func (c *custom) spoken(s *setting) string { return s.name + ": " + c.label(s) }

// Controls implements ui.Scene.
func (c *custom) Controls() []ui.Control {
	var values, arrows, letters []ui.Control
	for _, s := range c.settings() {
		next, row := func() { c.step(s, 1) }, s.area.Min.Y
		values = append(values, ui.Control{Area: s.area, Label: c.label(s), Name: c.spoken(s), ID: s.name, Tip: c.tip(s), Press: next})
		if letter, isRow := strings.CutPrefix(s.name, "Row "); isRow {
			letters = append(letters, ui.Control{Key: host.Key(strings.ToLower(letter)[0]), Press: func() { c.visit(s) }})
		}
		arrows = append(arrows,
			ui.Control{Area: ui.Cells(row, s.area.Min.X-3, 3, buttonRows), Face: ui.Cells(row, s.area.Min.X-2, 3, buttonRows),
				Label: "<", Name: s.name + " down", Press: func() { c.step(s, -1) }},
			ui.Control{Area: ui.Cells(row, s.area.Max.X, 3, buttonRows), Face: ui.Cells(row, s.area.Max.X-1, 3, buttonRows),
				Label: ">", Name: s.name + " up", Press: next})
	}
	return slices.Concat(values, onPad(c.starters()), ui.WithoutFocus(arrows), letters, c.keys())
}

func (c *custom) tip(s *setting) string {
	switch {
	case s == c.level:
		return levelTip(match.Level(s.value), c.games[0])
	case s.numeric():
		return c.app.keysOr("Type it, or use left and right.", "Tap the arrows to change it.")
	default:
		return c.app.keysOr("Left and right change it.", "Tap the arrows to change it.")
	}
}

func (c *custom) starters() []ui.Control {
	a := c.app
	start := func(game match.Game, label string, key host.Key) ui.Control {
		return ui.Control{Label: label, Key: key, Primary: true, Tip: "Play it with " + game.Noun(2) + ".", Press: func() {
			if c.confirmed() {
				a.deal(c.options(game))
			}
		}}
	}
	if c.games[0] == match.Rows {
		play := start(match.Rows, "Play", 'l')
		play.Area = ui.Cells(bottomRow, 21, 10, buttonRows)
		return []ui.Control{a.backControl(), play}
	}
	rows := ui.Control{Area: ui.Cells(0, 23, 8, buttonRows), Label: "Rows", Key: 'r', NoFocus: true, Tip: "Set up several piles instead.",
		Press: func() { a.openCustom(save.Rows) }}
	return append(inRow(bottomRow, a.backControl(), start(match.Sticks, "Sticks", 'i'), start(match.Stones, "Stones", 'o')), rows)
}

// Describe implements ui.Scene.
func (c *custom) Describe() string {
	text := "Custom game. Up and down choose a setting; left and right change it."
	for _, s := range c.settings() {
		text += fmt.Sprintf(" %s.", c.spoken(s))
	}
	return text
}
