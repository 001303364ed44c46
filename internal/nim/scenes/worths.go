package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// worthsPage shows how a take set gives each row its worth, one length at a time.
type worthsPage struct {
	app    *app
	takes  engine.Takes
	length int
}

// exampleSet is the take set of a worthsPage that must give no puzzle away. The ladder's clues list its worths.
const exampleSet = "1,3,4"

// worthsControl opens the page for a take set.
func (a *app) worthsControl(label string, takes engine.Takes) ui.Control {
	return ui.Control{Label: label, Name: "How worths are found", Key: 'w', Press: a.opener(&worthsPage{app: a, takes: takes})}
}

// hasWorths reports whether a game is won by working out what its rows are worth.
func hasWorths(start match.Start) bool { return start.Game == match.Rows && !start.Takes.IsZero() }

// reached returns the lengths that a move can leave, the shortest first.
func (p *worthsPage) reached() (lengths []int) {
	for left := range p.length {
		if p.takes.Allows(p.length - left) {
			lengths = append(lengths, left)
		}
	}
	return lengths
}

// text works out the worth of the length on show.
func (p *worthsPage) text() (working, answer string) {
	if p.length == 0 {
		return "Each row has a worth. Play the worths as if they were the sizes in ordinary Rows.", "Start from an empty row: it is worth 0."
	}
	var takes []int
	var worths []string
	for _, length := range slices.Backward(p.reached()) {
		takes = append(takes, p.length-length)
		worths = append(worths, strconv.Itoa(p.takes.Worth(length)))
	}
	return fmt.Sprintf("Taking %s from %d leaves a row worth %s.", match.Choices(takes), p.length, match.OneOf(worths)),
		fmt.Sprintf("The lowest number missing is %d, so a row of %d is worth %[1]d.", p.takes.Worth(p.length), p.length)
}

func (p *worthsPage) rule() string { return "Take " + match.Choices(p.takes.List()) }

func (p *worthsPage) turnTo(length int) func() {
	return func() {
		p.length = length
		p.app.Say(p.Describe())
		p.app.Blip()
	}
}

// Controls implements ui.Scene.
func (p *worthsPage) Controls() []ui.Control {
	return onPad(toolbar(p.app.backControl(),
		ui.Control{
			Label: "Shorter", Key: host.Left, NoFocus: true,
			Unavailable: ui.Unless(p.length > 0, "No row is shorter."), Press: p.turnTo(p.length - 1),
		},
		ui.Control{
			Label: "Longer", Key: host.Right, Primary: true,
			Unavailable: ui.Unless(p.length < match.LongestRow, "No row is longer."), Press: p.turnTo(p.length + 1),
		}))
}

// Describe implements ui.Scene.
func (p *worthsPage) Describe() string {
	working, answer := p.text()
	return "What a row is worth. " + p.rule() + ". " + working + " " + answer
}

// Bookmark implements ui.Scene.
func (p *worthsPage) Bookmark() string { return "worths " + p.takes.String() }

func restoreWorthsPage(a *app, state string) bool {
	takes := readSet(state)
	if takes.IsZero() || a.options.Classroom {
		return false
	}
	a.Open(&worthsPage{app: a, takes: takes})
	return true
}
