// Package original is the Game of Sticks of 1985. It runs docs/sticks.bas on the
// interpreter, and stands between that and a player who has not come to program.
package original

import (
	"strings"
	"sync"

	"github.com/zxnim/zxnim/docs"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen/host"
)

var source = sync.OnceValue(func() *listing.Source { return must(listing.Open("sticks.bas", docs.Sticks)) })

// must is for what can fail only if the listing is wrong, which the tests would show.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Game is a run of the listing. Once it has stopped, any key runs it again with a new
// deal, or carries on if it was only [Game.Interrupted].
type Game struct {
	*session.Session
	early []host.Key // an answer that was begun before its question
}

// mostEarly is far more keys than an answer has.
const mostEarly = 16

// Start returns a run that deals as it would after RANDOMIZE seed, for a seed of 1 to 65535.
func Start(seed uint16) *Game {
	return &Game{Session: session.OfBASIC(source(), session.Options{Frames: seed, Aloud: true})}
}

// Tick keeps an answer whole. A Spectrum would spend its first key on ending the
// computer's PAUSE, and lose others in a BEEP, so that 12 would take 2.
func (g *Game) Tick(e host.Event) host.Output {
	key, click := e.Pressed(), host.Event{Kind: host.Click}
	asking := g.Prompt() != host.NoPrompt
	switch {
	case g.Stopped() && key == 0 && e.Kind != host.Click:
		g.early = nil
	case g.Interrupted():
		_ = g.Command("CONTINUE") // that is good BASIC
		e, g.early = host.Event{}, nil
		if key > ' ' {
			g.queue(key)
		}
	case g.Stopped():
		e, g.early = host.Event{Kind: host.Press, Key: host.Enter}, nil
	case key != 0 && (len(g.early) > 0 || !asking && key > ' '):
		if len(g.early) < mostEarly {
			g.queue(key)
		}
		e = click // which ends a PAUSE, and types nothing
	case asking && len(g.early) > 0 && e.Kind == host.None:
		e, g.early = host.Event{Kind: host.Press, Key: g.early[0]}, g.early[1:]
	}
	out := g.Session.Tick(e)
	out.Log = "" // the report is on the screen, and the file is not the player's
	return out
}

func (g *Game) queue(keys ...host.Key) { g.early = append(g.early, keys...) }

// Interrupted reports whether an answer has stopped the game with a report, as a word does.
func (g *Game) Interrupted() bool {
	return g.Stopped() && (g.Err() != nil || strings.Contains(g.Screen().Text(), "H STOP in INPUT"))
}

// AsksLevel reports whether the first question is waiting for its answer.
func (g *Game) AsksLevel() bool { return g.asks("Level (1 or 2)?") }

// AsksMove reports whether it is the player's turn.
func (g *Game) AsksMove() bool { return g.asks("How many do you take?") }

func (g *Game) asks(question string) bool {
	return g.Prompt() != host.NoPrompt && strings.Contains(g.Screen().Text(), question)
}

// Answer types a digit in place of any entry, and enters it.
func (g *Game) Answer(digit host.Key) {
	g.ClearEntry()
	g.queue(digit, host.Enter)
}

// ClearEntry rubs out an answer that has been begun, and reports whether there was one.
func (g *Game) ClearEntry() bool {
	begun := len(g.early) > 0 || g.Entry() != ""
	g.early = nil
	for range g.Entry() { // from wherever the cursor is
		g.queue(host.Right, host.Backspace)
	}
	return begun
}

// Settled reports whether the game is waiting for the player.
func (g *Game) Settled() bool { return g.Session.Settled() && len(g.early) == 0 }
