package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

// help shows the rules, and then the ways to move.
type help struct {
	app        *app
	board      *board // whose game it describes; if nil, it describes those that the title deals
	showsMoves bool
}

const (
	puzzleHelp = "Choose who starts. If you choose well and make no mistake, you will win.\n\n" +
		"A win with no Hint, Undo or Review earns a star.\nTrying again is free."
	scoringHelp = "After Hint, Undo or Restart, a game is scored as helped."
	maximumHelp = "The maximum is the most that one move may take."
	creditWords = "After Imre Auersbacher, 1985"
)

func (h *help) playsRows() bool { return h.board != nil && h.board.match().Game == match.Rows }

func (h *help) goal() string {
	lastWins := h.app.options.Last == setup.LastWins
	if h.board != nil {
		lastWins = h.board.match().LastWins
	}
	if lastWins {
		return "Take turns to take pieces.\nTake the last, and you win."
	}
	return "Take turns to take pieces.\nTake the last, and you lose."
}

// scoring says how the board's game counts.
func (h *help) scoring() string {
	switch {
	case h.board.puzzle != nil:
		return puzzleHelp
	case h.board.match().Level == match.Human:
		return "A game between two people is not scored."
	default:
		return scoringHelp
	}
}

var titleGames = [...]match.Game{match.Sticks, match.Stones, match.Rows}

var firstWords = map[match.First]string{
	match.YouFirst: "You go first.", match.OpponentFirst: "You go second.", match.Toss: "Roll to start.", match.Ask: "Pick who starts.",
}

// dealRules says who starts a game that the title deals, and what a move takes.
func (h *help) dealRules(game match.Game) (first, takes string) {
	o := h.app.options
	o.Game = game
	first = firstWords[o.FirstMove()]
	pile, most := "10-30", "3-8"
	if game == match.Stones {
		pile, most = "10-21", "3"
	}
	if o.Pile != 0 {
		pile = strconv.Itoa(o.Pile)
	}
	if o.Max != 0 {
		most = strconv.Itoa(o.Max)
	}
	switch {
	case !o.Takes.IsZero():
		return first, "Take " + match.Brief(o.Takes.List()) + "."
	case game == match.Rows:
		return first, "Any number from one row."
	default:
		return first, "Pile " + pile + ", maximum " + most + "."
	}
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
	if h.playsRows() {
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
	if h.playsRows() {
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

func (h *help) Draw(c *ui.Canvas) {
	if h.showsMoves {
		h.drawMoves(c)
		return
	}
	if h.board != nil {
		h.drawBoardRules(c)
		return
	}
	art.Page(c, "RULES", creditWords)
	art.Words(c, 4, 6, art.Heading, h.goal())
	for i, game := range titleGames {
		row, col := 7+3*i, art.MarginCol+4
		first, takes := h.dealRules(game)
		places[game].Emblem(c, ui.Cells(row, art.MarginCol, 3, 2))
		c.Text(row, c.Text(row, col, art.Note, strings.ToUpper(game.Title())+" "), art.Plain, first)
		c.Text(row+1, col, art.Quiet, takes)
	}
	art.Words(c, 16, 18, art.Plain, maximumHelp)
}

func (h *help) drawBoardRules(c *ui.Canvas) {
	art.Page(c, "RULES OF THIS GAME", "")
	top := 3
	if h.board.puzzle == nil { // there is room for some pieces
		places[h.board.match().Game].Sample(c, ui.Cells(5, screen.Cols/2-5, 10, 4))
		top = 9
	}
	drawVerdict(c, top, art.FootRow, h.goal()+"\n"+h.board.match().TakeRule(), h.scoring())
}

func (h *help) drawMoves(c *ui.Canvas) {
	art.Page(c, strings.ToUpper(h.movesTitle()), "")
	row := 4
	for _, group := range h.ways() {
		for _, line := range group {
			c.Text(row, art.MarginCol, art.Heading, line.lead)
			for text := line.text; text != ""; row++ {
				var words string
				words, text = ui.CutLine(text, art.TextCols-leadCols)
				c.Text(row, art.MarginCol+leadCols, art.Plain, words)
			}
		}
		row++
	}
}

func (h *help) Describe() string {
	if h.showsMoves {
		text := h.movesTitle() + "."
		for _, line := range slices.Concat(h.ways()...) {
			text += " " + line.lead + ": " + line.text + "."
		}
		return text
	}
	text := "Rules. " + h.goal() + " "
	if h.board != nil {
		return text + h.board.match().TakeRule() + " " + h.scoring()
	}
	for _, game := range titleGames {
		first, takes := h.dealRules(game)
		text += game.Title() + ": " + first + " " + takes + " "
	}
	return text + maximumHelp + " " + creditWords + "."
}

func (h *help) Bookmark() string { return fmt.Sprint("help ", h.showsMoves) }

func restoreHelp(a *app, state string) { a.Open(&help{a, a.board(), state == "true"}) }
