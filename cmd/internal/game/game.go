// Package game is zxnim's scenes: events go in, and a screen and tones come out.
//
// It has no clock, files or goroutines, and its seed and saved state are inputs.
// So a script, a window and a browser all show the same bytes.
package game

import (
	"cmp"

	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/screen"
)

// TicksPerSecond is how often a host calls Tick.
const TicksPerSecond = 50

// Config is everything that a run depends on, besides its events.
type Config struct {
	Options setup.Options // the seed is 1 if they have none
	Saved   save.State
	Resume  bool // open the saved game, if there is one, rather than the options' game
	Browser bool // offer links in place of Quit
}

// Game is the whole program, less its host.
type Game struct {
	// Still stops FLASH and the border effects, for a player who asks for less motion.
	Still bool

	options setup.Options
	browser bool
	seed    uint32 // for the next deal
	saved   save.State

	stack    []entry   // the title, then each scene opened on top of it
	controls []control // of the top scene
	refusal  string    // why the last input did nothing
	notice   string
	echo     echo

	ticks     int
	tuneTicks int // until the tune that is playing ends
	out       Output
	canvas    canvas
}

// scene is one screen of the game.
type scene interface {
	controls() []control
	draw(c *canvas)
	// describe says what draw shows, less the controls, for a screen reader.
	describe() string
}

// entry is a scene and which of its controls has the keyboard.
type entry struct {
	scene scene
	focus int
}

// New returns a game at its first scene.
func New(c Config) *Game {
	g := &Game{options: c.Options, browser: c.Browser, saved: c.Saved, seed: setup.ValueOr(c.Options.Seed, 1)}
	g.stack = []entry{{scene: &title{g, newCustom(g)}}}
	switch o := c.Options; {
	case c.Resume && g.saved.Game != nil:
		g.resume()
	case o.ID != nil:
		g.seed = o.ID.Seed + 1
		g.begin(save.Game{Match: *o.ID, Helped: true, Counted: o.ID.Now().Over()}, 0, setup.Options{})
	case o.Game != nil:
		g.choose(*o.Game)
	default:
		g.play(titleTune)
	}
	g.refresh(nil)
	return g
}

// Tick advances the game by 1/50 s, and then applies the event.
func (g *Game) Tick(e Event) Output {
	g.ticks++
	g.tuneTicks = max(0, g.tuneTicks-1)
	g.echo.ticks = max(0, g.echo.ticks-1)
	shown := g.top().scene
	if b, ok := shown.(*board); ok && b.tick() {
		g.refresh(shown)
	}
	if e.Kind != None {
		g.handle(e)
		g.refresh(shown)
	}
	out := g.out
	if g.saved.Muted { // only here, so that the game keeps the same time either way
		out.Tune = nil
	}
	g.out = Output{}
	return out
}

// Settled reports whether only an event can change the game now. FLASH goes on.
func (g *Game) Settled() bool {
	return g.ticks > 0 && g.tuneTicks == 0 && g.echo.ticks == 0 && g.busyBoard() == nil
}

// Swapped reports whether FLASH is in its second phase.
func (g *Game) Swapped() bool { return !g.Still && g.ticks/screen.FlashTicks%2 == 1 }

// Draw repaints all of s.
func (g *Game) Draw(s *screen.Screen) {
	c := &g.canvas
	c.begin(s)
	g.top().scene.draw(c)
	focus := g.focus()
	for i := range g.controls {
		c.button(&g.controls[i], i == focus)
	}
	if focus >= 0 && g.controls[focus].tip != "" {
		c.tip(g.controls[focus].tip)
	}
	if g.notice != "" {
		c.notice(g.notice)
	}
	if g.refusal != "" {
		c.refusal(g.refusal)
	}
}

func (g *Game) top() *entry { return &g.stack[len(g.stack)-1] }

func (g *Game) open(s scene) { g.stack = append(g.stack, entry{scene: s}) }

// back returns to the scene below, if there is one.
func (g *Game) back() { g.stack = g.stack[:max(1, len(g.stack)-1)] }

func (g *Game) backToTitle() { g.stack = g.stack[:1] }

// refresh rebuilds the controls after a change, and announces a scene other
// than the one that was shown.
func (g *Game) refresh(shown scene) {
	now := g.top().scene
	g.controls = now.controls()
	if now != shown {
		said := g.out.Say
		g.out.Say = ""
		g.say(now.describe() + " " + listControls(g.controls) + " " + said)
	}
}

// store applies a change, and passes it on to the host with any others of this tick.
func (g *Game) store(change save.Change) {
	g.saved = g.saved.Apply(change)
	g.out.Save = save.Change{
		Muted:    cmp.Or(change.Muted, g.out.Save.Muted),
		Game:     cmp.Or(change.Game, g.out.Save.Game),
		Finished: change.Finished || g.out.Save.Finished,
	}
}

func (g *Game) toggleSound() {
	g.store(save.Change{Muted: new(!g.saved.Muted)})
	g.tell(g.soundLabel() + ".")
	g.play(selectTune)
}

func (g *Game) soundLabel() string {
	if g.saved.Muted {
		return "Sound off"
	}
	return "Sound on"
}
