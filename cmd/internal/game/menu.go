package game

import (
	"slices"
	"strings"

	"github.com/zxnim/zxnim/screen"
)

// menu holds the actions that would clutter the board or the title.
type menu struct {
	g     *Game
	board *board // nil when opened from the title
	moves string // the board's, as they are shown
}

func newMenu(b *board) *menu {
	m := &menu{g: b.g, board: b, moves: b.game.Moves()}
	if spaced := strings.Join(strings.Split(m.moves, ""), " "); len(spaced) <= innerCols {
		m.moves = spaced
	}
	return m
}

func (m *menu) controls() []control {
	g := m.g
	settings := inRow(12,
		control{label: g.soundLabel(), name: "Switch sound", key: 's', tip: "Switch the sound off or on.", press: g.toggleSound},
		control{label: "Fullscreen", key: 'f', press: g.request(Fullscreen)})
	b := m.board
	if b == nil {
		return slices.Concat(settings, m.hostControls(), []control{g.backControl()})
	}
	review := b.reviewControl()
	review.face = screen.Blue
	// Back comes first, so that a stray Enter does no harm.
	return slices.Concat(
		inRow(bottomRow, g.backControl(), control{label: "Title", key: 't', tip: "Your game will be kept.", press: g.backToTitle}),
		inRow(6, b.redoControl(), control{label: "Restart", key: 'a', tip: "Play the same start again.", press: b.restart}),
		inRow(9, review, control{label: "Help", key: 'h', tip: "The rules and the keys.", press: func() { g.open(&help{g: g}) }}),
		settings, m.hostControls())
}

// hostControls is the row that differs between a desktop and a browser.
func (m *menu) hostControls() []control {
	const row = 15
	picture := control{label: "Picture", key: 'p', tip: "Save the screen behind this.", press: m.takePicture}
	switch {
	case !m.g.browser:
		return inRow(row, picture, control{label: "Quit", key: 'q', tip: "Your game will be kept.", press: m.g.request(Quit)})
	case m.board == nil:
		return inRow(row, picture)
	}
	picture.area = cells(row, 1, 10, buttonRows)
	return []control{
		picture,
		{area: cells(row, 11, 11, buttonRows), label: "Copy link", key: 'c',
			tip: "Copy a link to this start.", press: m.copyLink(m.board.id)},
		{area: cells(row, 22, 9, buttonRows), label: "+ Moves", name: "Copy link with moves", key: 'o',
			tip: "Copy a link with the moves.", press: m.copyLink(m.board.game.FullID())},
	}
}

func (m *menu) takePicture() {
	m.g.back()
	m.g.out.Request = Picture
}

func (m *menu) copyLink(id string) func() {
	return func() { m.g.out.Request, m.g.out.ID = CopyLink, id }
}

func (m *menu) draw(c *canvas) {
	c.page("MENU", "")
	c.menuFooter()
	b := m.board
	if b == nil {
		c.pile(boxRow, pileView{size: 13, left: 13})
		return
	}
	c.labelled(3, on(screen.Cyan), "ID ", b.id)
	if m.moves != "" {
		c.labelled(4, plain, "Taken: ", m.moves)
	}
}

// labelled centres a value after its label, or alone where both do not fit.
func (c *canvas) labelled(row int, k colors, label, value string) {
	if width(label, value) > innerCols {
		label = ""
	}
	c.centre(row, k, label, value)
}

func (m *menu) describe() string {
	if m.board == nil {
		return "Menu."
	}
	return "Menu. The game's ID is " + m.board.id + "."
}
