package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// custom sets up a game to the player's own rules.
type custom struct {
	app *app

	game, takes, last, level, first *setting
	pile, maximum                   *setting // of Sticks and Stones
	rows                            []*setting
	firstChosen                     bool // if not, the first move follows the game

	typing      *setting // the one that entry is for, or nil
	entry       entry
	valueBefore string // its value when the entry began
	takesBefore string // and that of Takes, which a new maximum replaces
}

// The one-pile game that Custom game offers first. Whoever starts it can win.
const defaultPile, defaultMax = 22, 4

// openCustom opens the settings as they were left, but at a game if one is given.
func (a *app) openCustom(game match.Game) {
	if a.custom == nil {
		a.custom = newCustom(a, a.options)
	}
	c := a.custom
	c.endEntry()
	c.game.value = cmp.Or(string(game), c.game.value)
	c.arrange()
	a.Open(c)
	a.Focus(c.settings()[1].area) // the pile, or the first row
}

func newCustom(a *app, o setup.Options) *custom {
	c := &custom{
		app:     a,
		game:    wordSetting("Game", match.Sticks, []match.Game{match.Sticks, match.Stones, match.Rows}),
		pile:    numberSetting("Pile", cmp.Or(o.Pile, defaultPile), match.SmallestPile, match.LargestPile),
		maximum: numberSetting("Maximum", cmp.Or(o.Max, defaultMax), match.SmallestMax, match.LargestMax),
		takes:   wordSetting("Takes", o.Takes.String(), usualSets),
		last:    wordSetting("Last one", cmp.Or(o.Last, setup.LastLoses), setup.Lasts),
		level:   wordSetting("Opponent", cmp.Or(o.Level, match.Novice), setup.Levels),
		first:   wordSetting("First move", o.First, setup.Firsts), firstChosen: o.First != "",
	}
	sizes, given := o.Piles.Sizes()
	if !given {
		sizes, _ = setup.FirstPiles.Sizes()
	}
	for row, size := range sizes {
		shortest := 1 - row/match.FewestRows // the later rows may be left out
		c.rows = append(c.rows, numberSetting("Row "+match.RowName(row), size, shortest, match.LongestRow))
	}
	return c
}

func (c *custom) playsRows() bool { return match.Game(c.game.value) == match.Rows }

// lines returns the game's settings, a line of the screen at a time.
func (c *custom) lines() [][]*setting {
	sizes := [][]*setting{{c.pile}, {c.maximum}}
	if c.playsRows() {
		sizes = [][]*setting{c.rows[:2], c.rows[2:]}
	}
	return slices.Concat([][]*setting{{c.game}}, sizes, [][]*setting{{c.takes}, {c.last}, {c.level}, {c.first}})
}

func (c *custom) settings() []*setting { return slices.Concat(c.lines()...) }

// arrowCols is the width of the arrow on each side of a setting.
const arrowCols = 3

// arrange fits the settings to the game: their places, and who moves first if that has not been chosen.
func (c *custom) arrange() {
	const middleRow = 11
	lines := c.lines()
	for i, line := range lines {
		row := middleRow - len(lines) + i*itemRows
		line[0].area = ui.Cells(row, 15, 13, itemRows)
		if len(line) > 1 {
			line[0].area, line[1].area = ui.Cells(row, 10, 3, itemRows), ui.Cells(row, 25, 3, itemRows)
		}
	}
	switch {
	case c.firstChosen:
	case c.playsRows():
		c.first.value = string(match.Ask)
	default:
		c.first.value = string(match.YouFirst)
	}
}

// options returns the settings as the options for a game.
func (c *custom) options() setup.Options {
	var sizes match.Sizes
	for row, s := range c.rows {
		sizes[row] = s.number()
	}
	o := setup.Options{
		Game: match.Game(c.game.value), Last: setup.Last(c.last.value), Level: match.Level(c.level.value), First: match.First(c.first.value),
		Pile: c.pile.number(), Piles: setup.PilesOf(sizes.List()), Takes: readSet(c.takes.value),
	}
	if o.Takes.IsZero() {
		o.Max = c.maximum.number()
	}
	return o.Terms()
}

func (c *custom) label(s *setting) string {
	level := match.Level(c.level.value)
	switch {
	case s == c.typing:
		return c.entry.shown()
	case s == c.takes && s.value != noSet:
		return match.Brief(readSet(s.value).List())
	case s == c.takes && c.playsRows():
		return "any"
	case s == c.takes:
		return "1 to max"
	case s == c.maximum && c.takes.value != noSet:
		return "none"
	case s == c.game:
		return match.Game(s.value).Title()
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

// fitted is the label, or as much of it as a row's narrow field holds.
func (c *custom) fitted(s *setting) string {
	label := c.label(s)
	switch {
	case len(label) <= s.area.Dx()-2:
		return label
	case s == c.typing:
		return "?"
	default:
		return "-"
	}
}

func (c *custom) spoken(s *setting) string { return s.name + ": " + c.label(s) }

func (c *custom) Controls() []ui.Control {
	var fields, letters []ui.Control
	for _, s := range c.settings() {
		arrow := func(col int, label, way string, by int) ui.Control {
			area := ui.Cells(s.area.Min.Y, col, arrowCols, itemRows)
			return ui.Control{Area: area, Label: label, Name: s.name + way, NoFocus: true, Press: func() { c.step(s, by) }}
		}
		press := func() { c.step(s, 1) }
		if s == c.takes {
			press = func() { c.chooseSet(s.value) }
		}
		fields = append(fields,
			arrow(s.area.Min.X-arrowCols, "<", " down", -1),
			ui.Control{Area: s.area, Label: c.fitted(s), Name: c.spoken(s), ID: s.name, Tip: c.tip(s), Press: press},
			arrow(s.area.Max.X, ">", " up", 1))
		if row := slices.Index(c.rows, s); row >= 0 {
			letters = append(letters, ui.Control{Key: 'a' + host.Key(row), Press: func() { c.visit(s) }})
		}
	}
	for i := range fields {
		fields[i].Style = ui.Field
	}
	start := ui.Control{Label: "Start", Key: 't', Primary: true, Press: func() {
		if c.confirmed() {
			c.app.deal(c.options())
		}
	}}
	return slices.Concat(c.keys(), letters, fields, onPad(toolbar(c.app.backControl(), start)))
}

func (c *custom) tip(s *setting) string {
	switch {
	case s == c.level:
		return levelTip(match.Level(s.value), match.Game(c.game.value))
	case s == c.takes:
		return c.app.keysOr("ENTER picks the numbers.", "Tap it to pick the numbers.")
	case s == c.maximum:
		return "The most for one move."
	case s.numeric():
		return c.app.keysOr("Type it, or use arrows.", "Tap the arrows.")
	default:
		return c.app.keysOr("Left and right change it.", "Tap the arrows.")
	}
}

func (c *custom) Draw(canvas *ui.Canvas) {
	art.Page(canvas, "CUSTOM GAME", "")
	for _, line := range c.lines() {
		for i, s := range line {
			canvas.Text(s.area.Min.Y, art.MarginCol+i*innerCols/2, art.Note, s.name)
		}
	}
}

func (c *custom) Describe() string {
	text := "Custom game. Up and down choose a setting; left and right change it."
	for _, s := range c.settings() {
		text += fmt.Sprintf(" %s.", c.spoken(s))
	}
	return text
}

func (c *custom) Bookmark() string { return "custom " + strings.Join(c.options().Args(), " ") }

func restoreCustom(a *app, state string) {
	if options, ok := readOptions(state); ok {
		a.custom = newCustom(a, options)
		a.openCustom(options.Game)
	}
}
