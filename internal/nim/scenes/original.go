package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/original"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// originalGame is the 1985 program. It has the whole screen and every key but Esc. To that it
// adds what the listing never says: how to leave, how to go on, and why an answer was refused.
type originalGame struct {
	*original.Game
	app   *app
	seed  uint16
	shown *screen.Screen // the program's display, with the tabs
	mouse bool           // one has been used, so the moves have buttons
	asked string         // the upper screen when the latest question was put
}

// dealOriginal starts the program with the next seed. The ROM's RND begins almost alike
// from seeds that are close, so each run after the first strides across their range.
func (a *app) dealOriginal() {
	const stride = 539 // with the step to the next seed, it moves the first RND on by 0.618
	a.runOriginal(basic.Seed(a.nextSeed() + a.originalRuns*stride))
}

func (a *app) runOriginal(seed uint16) {
	a.original = &originalGame{Game: original.Start(seed), app: a, seed: seed, shown: screen.New()}
	a.originalRuns++
}

// The names of the program's controls.
const (
	leaveOriginal = "Title"
	showListing   = "Listing"
	novice        = "Novice"
	expert        = "Expert"
	takeMove      = "Take " // and a digit
)

// tabs returns the buttons that hang from the foot of the program's frame, clear of its questions.
func (g *originalGame) tabs() []host.Control {
	tabs := []host.Control{{Name: leaveOriginal, Label: leaveOriginal, Area: ui.Cells(ui.LowerRow, 25, 7, 1), Key: host.Esc, Pad: true}}
	if g.app.browser && g.AsksLevel() {
		tabs = append(tabs, host.Control{Name: showListing, Label: "LIST", Area: ui.Cells(ui.LowerRow, 18, 6, 1)})
	}
	return tabs
}

// moves returns a button for each move, once a mouse is in use. They lie in the row of the closing message.
func (g *originalGame) moves() (moves []host.Control) {
	if !g.mouse || !g.AsksMove() {
		return nil
	}
	left := (screen.Cols - 3*g.maximum()) / 2 // none shifts as the pile runs out
	for i, digit := range "12345678"[:g.mostToTake()] {
		moves = append(moves, host.Control{Name: takeMove + string(digit), Label: string(digit), Area: ui.Cells(19, left+3*i, 3, 1)})
	}
	return moves
}

func (g *originalGame) maximum() int { return numberAfter("Take 1 to ", g.Game.Screen().Text()) }

// mostToTake returns the largest move that the screen allows, or 0 before the deal.
func (g *originalGame) mostToTake() int {
	return min(g.maximum(), numberAfter("Sticks left: ", g.Game.Screen().Text()))
}

// Controls offers a phone every key that the program needs. They never change, so they stay in place.
func (g *originalGame) Controls() (controls []host.Control) {
	for _, digit := range []host.Key("12345678") {
		controls = append(controls, host.Control{Name: digit.String(), Key: digit, Pad: true})
	}
	controls = append(append(controls, g.tabs()...), host.Control{Name: "Enter", Key: host.Enter, Pad: true, Primary: true})
	if g.AsksLevel() { // where line 11 prints them
		controls = append(controls,
			host.Control{Name: novice, Label: "1 Novice", Area: ui.Cells(14, 11, 10, 1)},
			host.Control{Name: expert, Label: "2 Expert", Area: ui.Cells(16, 11, 10, 1)})
	}
	return append(controls, g.moves()...)
}

// advice says how to go on after a report, or else how to leave.
func (g *originalGame) advice() string {
	anything := g.app.keysOr("Any key", "A tap")
	switch {
	case g.Interrupted():
		return anything + " carries on."
	case g.Stopped():
		return anything + " plays again."
	default:
		return g.app.keysOr("ESC leaves, without saving.", "Title leaves, unsaved.")
	}
}

// Screen adds the buttons and any advice, unless a long answer needs the row between the frame and the question.
func (g *originalGame) Screen() *screen.Screen {
	own := g.Game.Screen()
	if row := strings.Split(own.Text(), "\n")[ui.LowerRow]; strings.TrimSpace(row) != "" {
		return own
	}
	frame := own.Frame()
	g.shown.Load(frame.Memory)
	g.shown.Border(frame.Border)
	var c ui.Canvas
	c.Begin(g.shown)
	button := func(b host.Control, paper screen.Color) {
		c.Text(b.Area.Min.Y, b.Area.Min.X, ui.Colors{Ink: screen.Blue, Paper: paper, Dim: true}, " "+b.Label+" ")
	}
	if g.Stopped() {
		c.Text(ui.LowerRow, 0, ui.Colors{Ink: screen.Yellow, Paper: frame.Border, Dim: true}, g.advice())
	}
	for _, tab := range g.tabs() {
		button(tab, screen.Cyan)
	}
	for i, move := range g.moves() {
		button(move, [...]screen.Color{screen.Cyan, screen.White}[i%2]) // there is no room to part them
	}
	return g.shown
}

// leaves reports whether an event ends the program. Esc first clears any entry, as it does on the board.
func (g *originalGame) leaves(e host.Event) bool {
	return e.Kind == host.Click && e.Text == leaveOriginal || e.Pressed() == host.Esc && !g.ClearEntry()
}

// Tick runs the program, and rewords what it says for a screen reader.
func (g *originalGame) Tick(e host.Event) host.Output {
	wasStopped, clicked := g.Stopped(), ""
	if e.Kind == host.Click {
		clicked = e.Text
	}
	g.mouse = g.mouse || !g.app.Settings.Touch && (e.Kind == host.Click || e.Kind == host.Point)
	switch {
	case e.Pressed() == host.Esc: // it has cleared the entry, and is no BREAK
		e = host.Event{}
	case clicked == showListing:
		return host.Output{Request: host.OpenLink, Link: []string{"--workbench=sticks"}}
	case clicked == novice:
		g.Answer('1')
	case clicked == expert:
		g.Answer('2')
	case strings.HasPrefix(clicked, takeMove):
		g.Answer(host.Key(clicked[len(takeMove)]))
	}
	out := g.Game.Tick(e)
	var said []string
	for line := range strings.Lines(out.Say) {
		line = strings.TrimSpace(line)
		switch {
		case strings.Trim(line, "I") == "": // the row of sticks, whose count follows
		case strings.HasSuffix(line, "?"):
			said = append(said, g.introduceQuestion(), line)
		default:
			said = append(said, line)
		}
	}
	if g.Stopped() && !wasStopped {
		g.asked = ""
		said = append(said, g.advice())
	}
	out.Say = strings.TrimSpace(strings.Join(said, "\n"))
	return out
}

// introduceQuestion returns what to say before a question. One that is put again
// with nothing changed has had its answer refused.
func (g *originalGame) introduceQuestion() string {
	rows := strings.SplitAfter(g.Game.Screen().Text(), "\n")
	before, now := g.asked, strings.Join(rows[:ui.LowerRow], "")
	g.asked = now
	switch {
	case before == "":
		return g.advice()
	case before != now:
		return ""
	case g.mostToTake() == 0:
		return "There is no such level."
	default:
		return "That is no move. Take " + match.Range(g.mostToTake()) + "."
	}
}

// numberAfter returns the number that follows some words in a text, or 0 without one.
func numberAfter(words, text string) int {
	_, rest, _ := strings.Cut(text, words)
	return readNumber(strings.TrimSuffix(rest, strings.TrimLeft(rest, "-0123456789")))
}

func (g *originalGame) Bookmark() string { return fmt.Sprint("1985 ", g.seed) }

func restoreOriginal(a *app, state string) {
	if seed := uint16(readNumber(state)); seed != 0 {
		a.runOriginal(seed)
	}
}
