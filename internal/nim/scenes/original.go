package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/original"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// originalGame is the 1985 program. It has the whole screen and every key but Esc. To that it
// adds what the listing never says: how to leave, how to play again, and why an answer was refused.
type originalGame struct {
	*original.Game
	app   *app
	seed  uint16
	shown *screen.Screen // the program's display, with a caption
	asked string         // the upper screen when the latest question was put
	typed int            // the length of the answer that is being typed
}

func (a *app) runOriginal(seed uint16) {
	a.original = &originalGame{Game: original.Start(seed), app: a, seed: seed, shown: screen.New()}
}

// Controls offers a phone every key that the program needs. They never change, so they stay in place.
func (g *originalGame) Controls() (keys []host.Control) {
	for _, digit := range []host.Key("12345678") {
		keys = append(keys, host.Control{Name: digit.String(), Key: digit, Pad: true})
	}
	return append(keys, host.Control{Name: "Title", Key: host.Esc, Pad: true}, host.Control{Name: "Enter", Key: host.Enter, Pad: true, Primary: true})
}

func (g *originalGame) caption() string {
	if g.Stopped() {
		return g.app.keysOr("ENTER replays. ESC leaves.", "A tap replays. Title leaves.")
	}
	return g.app.keysOr("ESC leaves, without saving.", "Title leaves, unsaved.")
}

// Screen sets the caption into the foot of the program's frame.
func (g *originalGame) Screen() *screen.Screen {
	frame, caption := g.Game.Screen().Frame(), " "+g.caption()+" "
	g.shown.Load(frame.Memory)
	g.shown.Border(frame.Border)
	g.shown.Print(screen.At(ui.LowerRow-1, (screen.Cols-len(caption))/2), screen.Paper(frame.Border), screen.Ink(screen.Cyan), screen.Text(caption))
	return g.shown
}

// Tick runs the program, and rewords what it says for a screen reader.
func (g *originalGame) Tick(e host.Event) host.Output {
	wasStopped := g.Stopped()
	g.countTyped(e.Pressed())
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
		said = append(said, g.caption())
	}
	out.Say = strings.TrimSpace(strings.Join(said, "\n"))
	return out
}

func (g *originalGame) countTyped(key host.Key) {
	switch {
	case key == host.Enter || g.Stopped():
		g.typed = 0
	case key == host.Backspace:
		g.typed = max(0, g.typed-1)
	case key > ' ':
		g.typed++
	}
}

// clearAnswer rubs out what has been typed, as Esc does on the board.
func (g *originalGame) clearAnswer() (out host.Output) {
	for g.typed > 0 {
		said := out.Say
		out = g.Tick(host.Event{Kind: host.Press, Key: host.Backspace})
		out.Say = strings.TrimSpace(said + " " + out.Say)
	}
	return out
}

// introduceQuestion returns what to say before a question. One that is put again
// with nothing changed has had its answer refused.
func (g *originalGame) introduceQuestion() string {
	rows := strings.SplitAfter(g.Game.Screen().Text(), "\n")
	before, now := g.asked, strings.Join(rows[:ui.LowerRow], "")
	g.asked = now
	most, left := numberAfter("Take 1 to ", now), numberAfter("Sticks left: ", now)
	switch {
	case before == "":
		return g.caption()
	case before != now:
		return ""
	case left == 0:
		return "There is no such level."
	default:
		return "That is no move. Take " + match.Range(min(most, left)) + "."
	}
}

// numberAfter returns the number that follows some words in a text, or 0 without one.
func numberAfter(words, text string) (n int) {
	_, rest, _ := strings.Cut(text, words)
	_, _ = fmt.Sscanf(rest, "%d", &n) // n stays 0
	return n
}

// Bookmark is as in ui.Scene.
func (g *originalGame) Bookmark() string { return fmt.Sprint("1985 ", g.seed) }

func restoreOriginal(a *app, state string) bool {
	seed := uint16(readNumber(state))
	if seed != 0 {
		a.runOriginal(seed)
	}
	return seed != 0
}
