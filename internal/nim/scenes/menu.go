package scenes

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// menu holds the actions that would clutter the board or the title.
type menu struct {
	app   *app
	board *board // nil when opened from the title
}

// Back comes first, so that a stray Enter does no harm.
func (m *menu) Controls() []ui.Control {
	back := m.app.backControl()
	back.Tip = "Back to the title."
	if m.board != nil {
		back.Tip = "Back to our game."
	}
	controls := slices.Concat([]ui.Control{back}, m.gameControls(), m.settings(), m.exits())
	return onPad(column((art.ToolRow+1-itemRows*len(controls))/2, controls...))
}

func (m *menu) gameControls() []ui.Control {
	a, b := m.app, m.board
	if b == nil {
		return nil
	}
	second := b.redoControl()
	if b.puzzle != nil { // there is no room for both, and the board has Redo
		second = ui.Control{Label: "Puzzles", Key: 'z', Tip: "The map. Your try will be kept.", Press: a.openMap}
	}
	controls := []ui.Control{
		b.restartControl(), second, b.reviewControl(),
		{Label: "Help", Key: 'h', Tip: "The rules, and how to move.", Press: a.opener(&help{app: a, board: b})},
	}
	if !a.browser {
		return controls
	}
	links := &sharing{a, b}
	return append(controls, ui.Control{Label: "Copy link", Key: 'c', Tip: "Share this game with a friend or a class.", Press: func() {
		a.Open(links)
		links.copyStart()
	}})
}

func (m *menu) settings() []ui.Control {
	a := m.app
	return []ui.Control{
		{Label: a.soundLabel(), Name: "Switch sound", ID: a.soundLabel(), Key: 's', Tip: "Switch the sound off or on.", Press: a.toggleSound},
		{Label: "Fullscreen", Key: 'f', Tip: "Fill the screen, or stop.", Press: a.requester(host.Fullscreen)},
		{Label: "Picture", Key: 'p', Tip: "Save a picture of the screen behind this.", Press: func() {
			a.Back()
			a.Request(host.Picture)
		}},
	}
}

func (m *menu) exits() (controls []ui.Control) {
	const kept = "Your game will be kept."
	a := m.app
	if m.board != nil {
		controls = append(controls, ui.Control{Label: "Title", Key: 't', Tip: kept, Press: a.Home})
	}
	if !a.browser {
		controls = append(controls, ui.Control{Label: "Quit", Key: 'q', Tip: kept, Press: a.requester(host.Quit)})
	}
	return controls
}

func (m *menu) Draw(c *ui.Canvas) {
	presenter, foot := art.Presenter{Who: art.Frog}, ""
	if m.board != nil {
		played := m.board.match()
		presenter, foot = art.Presenter{Who: who(played.Level, match.Opponent), Place: places[played.Game]}, idLine(played)
	}
	presenter.Place.Menu(c, "MENU", foot)
	presenter.Draw(c, art.FootRow)
}

// idLine gives a game's ID, after a label if one line holds both.
func idLine(m match.Match) string {
	if line := "ID " + m.ID(); len(line) <= innerCols {
		return line
	}
	return m.ID()
}

func (m *menu) Describe() string {
	if m.board == nil {
		return "Menu."
	}
	return "Menu. The game's ID is " + m.board.match().ID() + "."
}

func (m *menu) Bookmark() string { return "menu" }

func restoreMenu(a *app, _ string) { a.Open(&menu{a, a.board()}) }
