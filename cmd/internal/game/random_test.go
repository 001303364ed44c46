package game

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

func randomEvent(r *rand.Rand, g *Game) Event {
	switch n := r.IntN(100); {
	case n < 20:
		return Event{Kind: Enter}
	case n < 22:
		return Event{Kind: Esc}
	case n < 37:
		return Event{Kind: []Kind{Left, Right, Up, Down, Backspace}[r.IntN(5)]}
	case n < 52:
		return Event{Kind: Char, Char: '0' + r.Int32N(10)}
	case n < 60:
		chars := []rune("abcdefghijklmnopqrstuvwxyzUHM ?é٣\x00")
		return Event{Kind: Char, Char: chars[r.IntN(len(chars))]}
	case n < 70:
		return Event{Kind: Click, Row: r.IntN(screen.Rows), Col: r.IntN(screen.Cols)}
	case n < 71:
		return Event{Kind: Notice, Text: fmt.Sprintf("é %0*d", r.IntN(300), 0)}
	default:
		names := g.Controls()
		e, _ := g.Find(names[r.IntN(len(names))])
		return e
	}
}

func TestAMillionTicksOfRandomInput(t *testing.T) {
	const runs, ticksEach = 20, 50_000
	seen := map[string]bool{}
	var saved save.State
	for seed := range uint32(runs) {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		d := driveFrom(t, Config{Options: setup.Options{Seed: &seed}, Saved: saved, Browser: seed%2 == 1, Resume: seed%4 == 1})
		var drawn *save.Game // drawing is slow, so only every new position and a share of the rest are drawn
		for d.ticks < ticksEach {
			if out := d.send(randomEvent(r, d.Game)); out.Save.Game != nil {
				checkLegal(d, out.Save.Game.Match)
			}
			if r.IntN(3) == 0 {
				d.settle()
			}
			checkControls(d.wait(r.IntN(20)))
			if r.IntN(4) == 0 || d.Settled() && d.stored.Game != drawn {
				checkDrawing(d)
				checkPieces(d)
				drawn = d.stored.Game
			}
			seen[fmt.Sprintf("%T", d.top().scene)] = true
			d.said, d.tones = "", nil
		}
		if d.keys("\x1b\x1b\x1b\x1b"); len(d.stack) != 1 || d.stored != d.saved {
			t.Fatalf("seed %d: Esc does not lead to the title, or the host was told of other changes than were made", seed)
		}
		var err error
		if saved, err = save.Decode(d.stored.Encode()); err != nil {
			t.Fatal(err)
		}
	}
	if len(seen) != 9 || saved.Unaided == (save.Scores{}) || saved.Helped == (save.Scores{}) {
		t.Errorf("the input reached only %v, with scores %+v", slices.Sorted(maps.Keys(seen)), saved)
	}
}

// checkLegal replays a game with arithmetic of its own.
func checkLegal(d *driver, m match.Match) {
	left := m.Position.Left()
	for i := range m.Whole().Played() {
		if left -= m.Move(i); m.Move(i) < 1 || m.Move(i) > m.Position.Rules().Max || left < 0 {
			d.t.Fatalf("an illegal move in %s", m.Whole().FullID())
		}
	}
	if m.ComputerToPlay() {
		d.t.Fatalf("%s is waiting for the computer", m.FullID())
	}
}

func checkDrawing(d *driver) {
	d.t.Helper()
	if d.Draw(d.screen); d.screen.Err() != nil || d.canvas.overflowed {
		d.t.Fatalf("error %v, or some text does not fit:\n%s", d.screen.Err(), d.screen.Text())
	}
}

// checkControls finds dead ends: a scene must offer the pointer something, and
// no control may hide another, or share its key.
func checkControls(d *driver) {
	if !slices.ContainsFunc(d.controls, func(c control) bool { return c.unavailable == "" }) {
		d.t.Fatalf("nothing can be pressed:\n%s", d.text())
	}
	for i, c := range d.controls {
		if c.area.Dx() < 3 || c.area.Dy() < 3 || !c.area.In(image.Rect(1, 1, 31, 21)) {
			d.t.Fatalf("%s is at %v", c.title(), c.area)
		}
		for _, other := range d.controls[:i] {
			if c.area.Overlaps(other.area) || c.key != 0 && c.key == other.key {
				d.t.Fatalf("%s clashes with %s", c.title(), other.title())
			}
		}
	}
}

// checkPieces counts the pieces by looking for their shapes in display memory.
func checkPieces(d *driver) {
	if _, onBoard := d.top().scene.(*board); !onBoard || !d.Settled() {
		return
	}
	game, art, memory := d.stored.Game, loadArt(), &d.screen.Frame().Memory
	corners := []screen.Glyph{art.stick.Cells[0]}
	if game.Game == engine.Stones {
		corners = nil
		for _, stone := range slices.Concat(art.stones[:], art.pebbles[:]) {
			corners = append(corners, stone.Cells[0])
		}
	}
	drawn := 0
	for cell := range boxRows * screen.Cols {
		glyph, _ := memory.Cell(boxRow+1+cell/screen.Cols, cell%screen.Cols)
		drawn += bit(slices.Contains(corners, glyph))
	}
	if left := game.Now().Left(); drawn != left {
		d.t.Fatalf("%d pieces are drawn, and %d are left:\n%s", drawn, left, d.text())
	}
	d.shows(game.Count(game.Now().Left()) + " left")
}
