package game

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// driver plays a game and keeps what it put out.
type driver struct {
	*Game
	t      testing.TB
	screen *screen.Screen
	stored save.State
	tones  sound.Tune
	said   string
}

func drive(t testing.TB, query string) *driver {
	t.Helper()
	options, err := setup.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return driveFrom(t, Config{Options: options}).settle()
}

func driveFrom(t testing.TB, c Config) *driver {
	return &driver{Game: New(c), t: t, screen: screen.New(), stored: c.Saved}
}

func (d *driver) send(e Event) Output {
	out := d.Tick(e)
	d.stored = d.stored.Apply(out.Save)
	d.tones = append(d.tones, out.Tune...)
	if out.Say != "" {
		d.said += out.Say + "\n"
	}
	return out
}

func (d *driver) wait(ticks int) *driver {
	for range ticks {
		d.send(Event{})
	}
	return d
}

func (d *driver) settle() *driver {
	d.t.Helper()
	for waited := 0; !d.Settled(); waited++ {
		if d.wait(1); waited > 20*TicksPerSecond {
			d.t.Fatal("the game does not settle")
		}
	}
	return d
}

// keys types characters, with "\n" for Enter and "\x1b" for Esc. A "." settles.
func (d *driver) keys(keys string) *driver {
	for _, char := range keys {
		switch char {
		case '.':
			d.settle()
		case '\n':
			d.send(Event{Kind: Enter})
		case '\x1b':
			d.send(Event{Kind: Esc})
		default:
			d.send(Event{Kind: Char, Char: char})
		}
	}
	return d
}

func (d *driver) find(text string) Event {
	d.t.Helper()
	e, ok := d.Find(text)
	if !ok {
		d.t.Fatalf("no %q among %q", text, d.Controls())
	}
	return e
}

func (d *driver) text() string {
	d.Draw(d.screen)
	return d.screen.Text()
}

func (d *driver) shows(text string) *driver {
	d.t.Helper()
	if got := d.text(); !strings.Contains(got, text) {
		d.t.Fatalf("%q is not on the screen:\n%s", text, got)
	}
	return d
}

func (d *driver) moves() string { return d.stored.Game.Moves() }
