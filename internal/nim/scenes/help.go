package scenes

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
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
	games := a.saved.Unfinished()
	if b != nil {
		games = []save.Game{b.record}
	}
	if len(games) == 0 {
		return &help{app: a, lastWins: a.options.Last == setup.LastWins}
	}
	m := games[0].Match
	return &help{app: a, rows: m.Game == match.Rows, lastWins: m.LastWins}
}

const (
	turnWords   = "Take turns to take pieces."
	clickWords  = "Click a piece to choose it,\nand click again to take it."
	creditWords = "After Imre Auersbacher, 1985."
)

var gameRules = [...]struct {
	game         match.Game
	first, takes string
}{
	{match.Sticks, "You go first.", "Pile 10-30, maximum 3-8."},
	{match.Stones, "Roll to start.", "Pile 10-21, maximum 3."},
	{match.Rows, "Pick who starts.", "Any number from one row."},
}

// helpLine is a key, and what it does.
type helpLine struct{ lead, text string }

// keys returns the keys in groups: for a move, for the game and for the program.
func (h *help) keys() [][]helpLine {
	move := []helpLine{{"1 to 9", "Choose how many"}, {"Arrows", "More, or fewer"}}
	if h.rows {
		move = []helpLine{{"A1 to D9", "Row, and how many"}, {"Arrows", "The same, by steps"}}
	}
	move = append(move, helpLine{"ENTER", "Take them"}, helpLine{"BACKSPACE", "Correct an entry"})
	game := []helpLine{{"H", "Hint"}, {"U / R", "Undo / redo"}, {"M / ESC", "Menu / back"}}
	if h.app.options.Classroom {
		game = game[1:]
	}
	return [][]helpLine{move, game, {{"S / F", "Sound / fullscreen"}, {"P", "Save a picture"}}}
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
	if h.showsKeys {
		text := "Keys. "
		for _, line := range slices.Concat(h.keys()...) {
			text += line.lead + ": " + line.text + ". "
		}
		return text + clickWords
	}
	text := "Rules. " + turnWords + " " + lastRule(h.lastWins) + " "
	for _, game := range gameRules {
		text += game.game.Title() + ": " + game.first + " " + game.takes + " "
	}
	return text + creditWords
}
