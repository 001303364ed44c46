package game

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/screen"
)

// buttonRows is the height of every control: enough for a thumb.
const buttonRows = 3

// bottomRow is where a scene's last row of controls goes.
const bottomRow = 18

// control is a button. The pointer, its key and Enter all press it alike.
type control struct {
	area  image.Rectangle // in cells
	label string
	name  string // for scripts and screen readers, where the label is not enough
	key   rune
	tip   string // shown while it has the focus
	press func()

	unavailable string       // why it cannot be pressed now, or ""
	face        screen.Color // blue if it is not set
	lit         bool         // drawn as focused, whatever has the focus
	noFocus     bool         // the arrow keys pass it by
	urgent      bool         // it acts even during an animation
}

func cells(row, col, cols, rows int) image.Rectangle { return image.Rect(col, row, col+cols, row+rows) }

// inRow shares the width inside the frame equally among the controls.
func inRow(row int, controls ...control) []control {
	for i := range controls {
		left, right := innerCols*i/len(controls), innerCols*(i+1)/len(controls)
		controls[i].area = cells(row, 1+left, right-left, buttonRows)
	}
	return controls
}

// backControl is what Esc does, in the same place in every scene.
func (g *Game) backControl() control {
	return control{area: cells(bottomRow, 1, 10, buttonRows), label: "Back", press: g.back}
}

// unless returns why if a control is not available, and otherwise "".
func unless(available bool, why string) string {
	if available {
		return ""
	}
	return why
}

func (c *control) title() string   { return cmp.Or(c.name, c.label) }
func (c *control) focusable() bool { return !c.noFocus && c.unavailable == "" }

func (g *Game) press(c *control) {
	if c.unavailable != "" {
		g.refuse(c.unavailable)
		return
	}
	if c.focusable() {
		g.top().focus = slices.IndexFunc(g.controls, func(other control) bool { return other.area == c.area })
	}
	c.press()
}

// focus returns the index of the control that Enter presses, or -1.
func (g *Game) focus() int { return g.nextFocusable(g.top().focus, 1) }

func (g *Game) nextFocusable(from, step int) int {
	n := len(g.controls)
	for tried := range n {
		if i := (from + tried*step + n) % n; g.controls[i].focusable() {
			return i
		}
	}
	return -1
}

// moveFocus goes up or down to the nearest control. Sideways, and where there is
// none that way, it goes through the controls in order.
func (g *Game) moveFocus(arrow Kind) {
	from, step := g.focus(), 1
	if from < 0 {
		return
	}
	if arrow == Left || arrow == Up {
		step = -1
	}
	to := g.nextFocusable(from+step, step)
	if arrow == Up || arrow == Down {
		nearest := 0
		for i, c := range g.controls {
			away := c.area.Min.Sub(g.controls[from].area.Min)
			distance := away.Y*step*screen.Cols + max(away.X, -away.X)
			if c.focusable() && away.Y*step > 0 && (nearest == 0 || distance < nearest) {
				to, nearest = i, distance
			}
		}
	}
	g.top().focus = to
	g.say(g.controls[to].title() + ". " + g.controls[to].tip)
	g.play(selectTune)
}

// listKeys says which characters do something, in a line that fits the screen.
func listKeys(controls []control) string {
	var keys []string
	for _, c := range controls {
		if c.key != 0 && c.unavailable == "" {
			keys = append(keys, string(unicode.ToUpper(c.key)))
		}
	}
	switch last := len(keys) - 1; {
	case last < 0:
		return "Press ENTER or ESC."
	case last == 0:
		return "Press " + keys[0] + " or ESC."
	default:
		return "Press " + strings.Join(keys[:last], " ") + " or " + keys[last] + "."
	}
}

// listControls reads out the controls that have keys, less the numbers to take.
func listControls(controls []control) string {
	var names []string
	for _, c := range controls {
		if c.key != 0 && c.unavailable == "" && c.label != string(c.key) {
			names = append(names, string(unicode.ToUpper(c.key))+" for "+c.title())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "Press " + strings.Join(names, ", ") + "."
}

// Find returns a click on the control with that text, in any letter case and
// with or without the key that is printed before it.
func (g *Game) Find(text string) (Event, bool) {
	text = oneLine(text)
	for _, c := range g.controls {
		for _, name := range []string{c.label, c.title(), string(c.key) + " " + c.label} {
			if strings.EqualFold(name, text) {
				middle := c.area.Min.Add(c.area.Max).Div(2)
				return Event{Kind: Click, Row: middle.Y, Col: middle.X}, true
			}
		}
	}
	return Event{}, false
}

// Controls returns the text of every control on show.
func (g *Game) Controls() []string {
	names := make([]string, len(g.controls))
	for i := range g.controls {
		names[i] = g.controls[i].title()
	}
	return names
}

// Clickable reports whether a cell is part of a control that can be pressed.
func (g *Game) Clickable(row, col int) bool {
	c := g.target(Event{Kind: Click, Row: row, Col: col})
	return c != nil && c.unavailable == ""
}
