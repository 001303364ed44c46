package scenes

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// menu holds the actions that would clutter the board or the title.
type menu struct {
	app   *app
	board *board // nil when opened from the title
}

const keptTip = "Your game will be kept."

// Controls implements ui.Scene.
func (m *menu) Controls() []ui.Control {
	a, b := m.app, m.board
	settings := menuRow(12,
		ui.Control{Label: a.soundLabel(), Name: "Switch sound", ID: a.soundLabel(), Key: 's', Tip: "Switch the sound off or on.", Press: a.toggleSound},
		ui.Control{Label: "Fullscreen", Key: 'f', Tip: "Fill the screen, or stop.", Press: a.requester(host.Fullscreen)})
	if b == nil {
		return slices.Concat(settings, m.hostControls(), []ui.Control{a.backControl()})
	}
	// Back comes first, so that a stray Enter does no harm.
	return slices.Concat(onPad(slices.Concat(
		menuRow(bottomRow, a.backControl(), ui.Control{Label: "Title", Key: 't', Tip: keptTip, Press: a.Home}),
		menuRow(6, b.redoControl(), ui.Control{Label: "Restart", Key: 'a', Tip: "Play the same start again.", Press: b.restart}),
		menuRow(9, b.reviewControl(), ui.Control{Label: "Help", Key: 'h', Tip: "The rules and the keys.", Press: a.opener(newHelp(a, b))}))),
		settings, m.hostControls())
}

// menuRow lays controls out in the menu's two columns.
func menuRow(row int, controls ...ui.Control) []ui.Control {
	return alignLeft(inRow(row, controls...), 4, 18)
}

// hostControls are those that differ between a desktop and a browser.
func (m *menu) hostControls() []ui.Control {
	const row = 15
	a := m.app
	picture := ui.Control{Label: "Picture", Key: 'p', Tip: "Save the screen behind this.", Press: func() {
		a.Back()
		a.Request(host.Picture)
	}}
	switch {
	case !a.browser:
		return menuRow(row, picture, ui.Control{Label: "Quit", Key: 'q', Tip: keptTip, Press: a.requester(host.Quit)})
	case m.board == nil:
		return menuRow(row, picture)
	}
	played, inClass := m.board.match(), a.options.Classroom
	picture.Area = ui.Cells(row, 1, 10, buttonRows)
	return []ui.Control{
		picture,
		{Area: ui.Cells(row, 11, 11, buttonRows), Label: "Copy link", Key: 'c', Pad: true,
			Tip: "Copy a link to this start.", Press: m.copyLink(played.ID(), inClass)},
		{Area: ui.Cells(row, 22, 9, buttonRows), Label: "+ Moves", Name: "Copy link with moves", Key: 'o',
			Tip: "Copy a link with the moves.", Press: m.copyLink(played.FullID(), inClass)},
		{Area: ui.Cells(21, 1, innerCols, buttonRows), Label: "Classroom link", Name: "Copy link for a classroom", Key: 'l',
			Tip: "A link that hides the hints.", Press: m.copyLink(played.ID(), true)},
	}
}

func (m *menu) copyLink(id string, classroom bool) func() {
	link := []string{"--id=" + id}
	if classroom {
		link = append(link, "--classroom")
	}
	return func() { m.app.Request(host.CopyLink, link...) }
}

// Describe implements ui.Scene.
func (m *menu) Describe() string {
	if m.board == nil {
		return "Menu."
	}
	return "Menu. The game's ID is " + m.board.match().ID() + "."
}
