package scenes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// help shows the rules, and then the ways to move.
type help struct {
	app         *app
	rows        bool // the game in hand is Rows
	lastWins    bool
	takeRule    string // of the game in hand, if it has a take set
	puzzleRules string // what a move takes, if the board has a puzzle
	showsMoves  bool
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
	h := &help{app: a, rows: m.Game == match.Rows, lastWins: m.LastWins}
	if b != nil && b.puzzle != nil {
		h.puzzleRules = m.TakeRule()
	}
	if !m.Takes.IsZero() {
		h.takeRule = "In your game, take " + match.Choices(m.Takes.List()) + "."
	}
	return h
}

const puzzleHelp = "Choose who starts. If you choose well and make no mistake, you will win.\n\n" +
	"A win with no Hint, Undo, Restart or Review earns a star. Trying again is free."

const creditWords = "After Imre Auersbacher, 1985"

func (h *help) takesWords() string {
	return cmp.Or(h.takeRule, "The maximum is the most that one move may take.")
}

func (h *help) goal() string {
	if h.lastWins {
		return "Take turns to take pieces.\nTake the last, and you win."
	}
	return "Take turns to take pieces.\nTake the last, and you lose."
}

var gameRules = [...]struct {
	game         match.Game
	first, takes string
}{
	{match.Sticks, "You go first.", "Pile 10-30, maximum 3-8."},
	{match.Stones, "Roll to start.", "Pile 10-21, maximum 3."},
	{match.Rows, "Pick who starts.", "Any number from one row."},
}

// helpLine is something to press, and what it does.
type helpLine struct{ lead, text string }

// leadCols is the room for a helpLine's lead.
const leadCols = 10

func (h *help) movesTitle() string { return h.app.keysOr("Keys", "Taps") }

// ways returns the ways to play, in groups.
func (h *help) ways() [][]helpLine {
	if h.app.Settings.Touch {
		return h.taps()
	}
	move := []helpLine{{"1 to 9", "Choose how many"}, {"Arrows", "More, or fewer"}}
	if h.rows {
		move = []helpLine{{"A1 to D9", "Row, and how many"}, {"Arrows", "The same, by steps"}}
	}
	move = append(move, helpLine{"ENTER", "Take them"}, helpLine{"BACKSPACE", "Correct an entry"})
	game := []helpLine{{"H", "Hint"}, {"U / R", "Undo / redo"}, {"M / ESC", "Menu / back"}}
	if h.app.options.Classroom {
		game = game[1:]
	}
	return [][]helpLine{move, {{"Mouse", "Click a piece, and again to take it"}}, game, {{"S / F", "Sound / fullscreen"}, {"P", "Save a picture"}}}
}

func (h *help) taps() [][]helpLine {
	ways := [][]helpLine{{{"A number", "Tap it to take that many"}}}
	if h.rows {
		ways = [][]helpLine{{{"A letter", "Tap it, a number, and then Take"}}}
	}
	ways = append(ways,
		[]helpLine{{"A piece", "Tap it to choose, and again to take"}},
		[]helpLine{{"Undo", "Takes a move back"}}, []helpLine{{"Redo", "Makes it again"}})
	if !h.app.options.Classroom {
		ways = append(ways, []helpLine{{"Hint", "Shows how to win"}})
	}
	return append(ways, []helpLine{{"Menu", "Restart, sound and sharing"}})
}

// Controls implements ui.Scene.
func (h *help) Controls() []ui.Control {
	turn := ui.Control{Label: h.movesTitle(), Name: "Keys", Key: 'k', Primary: true, Press: func() {
		h.showsMoves = !h.showsMoves
		h.app.Announce()
	}}
	if h.showsMoves {
		turn.Label, turn.Name, turn.Key = "Rules", "", 'r'
	}
	return toolbar(h.app.backControl(), turn)
}

// Describe implements ui.Scene.
func (h *help) Describe() string {
	if h.showsMoves {
		text := h.movesTitle() + "."
		for _, line := range slices.Concat(h.ways()...) {
			text += " " + line.lead + ": " + line.text + "."
		}
		return text
	}
	text := "Rules. " + h.goal() + " "
	if h.puzzleRules != "" {
		return text + h.puzzleRules + " " + puzzleHelp
	}
	for _, game := range gameRules {
		text += game.game.Title() + ": " + game.first + " " + game.takes + " "
	}
	return text + h.takesWords() + " " + creditWords + "."
}

// Bookmark implements ui.Scene.
func (h *help) Bookmark() string { return fmt.Sprint("help ", h.showsMoves) }

func restoreHelp(a *app, state string) bool {
	h := newHelp(a, a.board())
	h.showsMoves = state == "true"
	a.Open(h)
	return true
}
