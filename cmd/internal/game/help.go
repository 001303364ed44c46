package game

import (
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/cmd/internal/ui"
)

// help shows the rules, and then the keys.
type help struct {
	app       *app
	rows      bool // the game in hand is Rows
	lastWins  bool
	showsKeys bool
}

// newHelp describes the board's game. Without a board, it describes the game that
// can be continued, or else those that the title deals.
func newHelp(a *app, b *board) *help {
	record := a.saved.Game
	if b != nil {
		record = &b.record
	} else if !record.Unfinished() {
		return &help{app: a, lastWins: a.options.Last == setup.LastWins}
	}
	return &help{app: a, rows: record.Match.Game == match.Rows, lastWins: record.Match.LastWins}
}

// helpLine is a line of a page. Its lead is highlighted.
type helpLine struct{ lead, text string }

func (h *help) page() (title string, lines []helpLine) {
	if h.showsKeys {
		return "KEYS", h.keys()
	}
	return "RULES", []helpLine{
		{"", "Two players take turns. Each"},
		{"", "takes at least one piece."},
		{},
		{lastRule(h.lastWins), ""},
		{},
		{"STICKS", " Pile 10-30, maximum 3-8"},
		{"", "       You go first."},
		{"STONES", " Pile 10-21, maximum 3"},
		{"", "       A die picks who starts."},
		{"ROWS", "   Any number from one row"},
		{"", "       You pick who starts."},
		{},
		{"", "After Imre Auersbacher, 1985."},
	}
}

func (h *help) keys() []helpLine {
	lines := []helpLine{{"1 to 9", "  Choose how many"}, {"Arrows", "  More, or fewer"}}
	if h.rows {
		lines = []helpLine{{"A to D", "  Choose a row"}, {"1 to 9", "  Choose how many"}, {"Arrows", "  Row, and how many"}}
	}
	lines = append(lines, helpLine{"ENTER", "   Take them"}, helpLine{"DELETE", "  Correct an entry"}, helpLine{"U R", "     Undo, redo"})
	if !h.app.options.Classroom {
		lines = append(lines, helpLine{"H", "       Hint"})
	}
	return append(lines,
		helpLine{"M ESC", "   Menu, back"}, helpLine{"S F", "     Sound, fullscreen"}, helpLine{"P", "       Save a picture"}, helpLine{},
		helpLine{"", "Or click a piece to choose it,"}, helpLine{"", "and click it again to take."})
}

// Controls implements ui.Scene.
func (h *help) Controls() []ui.Control {
	turn := ui.Control{Area: ui.Cells(bottomRow, 21, 10, buttonRows), Label: "Keys", Key: 'k', Press: func() {
		h.showsKeys = !h.showsKeys
		h.app.Announce()
	}}
	if h.showsKeys {
		turn.Label, turn.Key = "Rules", 'r'
	}
	return []ui.Control{turn, h.app.backControl()}
}

// Describe implements ui.Scene.
func (h *help) Describe() string {
	title, lines := h.page()
	parts := []string{title + "."}
	for _, line := range lines {
		parts = append(parts, line.lead+line.text)
	}
	return strings.Join(parts, " ")
}
