package scenes

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func randomEvent(r *rand.Rand, d *driver) host.Event {
	press := func(keys ...host.Key) host.Event { return host.Event{Kind: host.Press, Key: keys[r.IntN(len(keys))]} }
	switch n := r.IntN(100); {
	case n < 20:
		return press(host.Enter)
	case n < 22 || d.app.original != nil && n < 50:
		return press(host.Esc)
	case n < 37:
		return press(host.Left, host.Right, host.Up, host.Down, host.Backspace)
	case n < 47:
		return press('0' + host.Key(r.IntN(10)))
	case n < 55:
		return press([]host.Key("abcdefghijklmnopqrstuvwxyzUHM ?-.é٣\x00")...)
	case n < 65:
		return host.Event{Kind: []host.Kind{host.Click, host.Point}[n%2], Row: r.IntN(screen.Rows), Col: r.IntN(screen.Cols)}
	case n < 66:
		return host.Event{Kind: host.Notice, Text: fmt.Sprintf("é %0*d", r.IntN(300), 0)}
	default:
		controls := slices.DeleteFunc(slices.Clone(d.runner.Controls()), func(c host.Control) bool { return c.Minor && c.Disabled })
		e, _ := d.runner.Find(controls[r.IntN(len(controls))].Name)
		return e
	}
}

// sceneTypes reads this package's source for every type with a Describe method.
func sceneTypes(t *testing.T) (types []string) {
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Name.Name == "Describe" {
				types = append(types, fmt.Sprint("*scenes.", f.Recv.List[0].Type.(*ast.StarExpr).X))
			}
		}
	}
	if len(types) == 0 {
		t.Fatal("found no scene")
	}
	return types
}

func TestRandomInput(t *testing.T) {
	t.Parallel()
	const ticksEach = 30_000
	seen, disk := map[string]bool{}, new([]byte)
	for i, start := range []struct{ args, keys string }{ // the keys lead where chance seldom does
		{}, {"--game rows", ""}, {"--classroom", ""}, {"--first ask --last wins", ""}, {"--piles random", ""}, {"--takes 1,3,4", ""},
		{"--puzzle daily", ""}, {"--id rows-99-t134-w-x-y-1", "hw"}, {"--game rows --level easy --piles 1,1 --first you", "a1\n"}, {"", "5↓↓\n"},
	} {
		seed, args := uint32(i), start.args
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		d := driveFrom(t, args, host.Env{Seed: seed, RunID: seed, Browser: seed%2 == 1, Settings: host.Settings{Touch: seed%4 == 1}}, disk)
		for d.settle().keys(start.keys); d.ticks < ticksEach; {
			if scene := fmt.Sprintf("%T", topScene(d)); !seen[scene] {
				seen[scene] = true
				checkBookmark(d, args)
			}
			moved := d.send(randomEvent(r, d)).Save != nil
			if r.IntN(3) == 0 {
				d.settle()
			}
			d.wait(r.IntN(20))
			if d.app.original != nil {
				continue
			}
			checkControls(d)
			if moved || r.IntN(4) == 0 { // drawing is slow
				checkDrawing(d)
				checkBoard(d)
			}
			d.said, d.tones = "", nil
		}
		d.keys(strings.Repeat("\x1b", 7))
		if len(d.app.Scenes()) != 1 || !bytes.Equal(d.stored().Encode(), d.app.saved.Encode()) {
			t.Fatalf("seed %d: Esc does not lead to the title, or the host was told of other changes than were made", seed)
		}
	}
	for _, scene := range sceneTypes(t) {
		if !seen[scene] {
			t.Errorf("the input never reached %s", scene)
		}
	}
	state, err := save.Decode(*disk)
	kinds := map[save.Line]bool{}
	for line := range state.Scores {
		kinds[save.Line{Family: line.Family, Helped: line.Helped}] = true
	}
	if err != nil || len(kinds) != 4 {
		t.Errorf("not every kind of game was finished: %+v, %v", state.Scores, err)
	}
}

func topScene(d *driver) ui.Scene {
	scenes := d.app.Scenes()
	return scenes[len(scenes)-1]
}

// checkBookmark reloads a copy of the tab, which must come back to the same scenes.
func checkBookmark(d *driver, args string) {
	d.t.Helper()
	want := d.app.bookmark()
	disk := *d.disk
	again := driveFrom(d.t, args, host.Env{Bookmark: want}, &disk)
	if got := again.app.bookmark(); got != want {
		d.t.Fatalf("a reload shows\n%s\nin place of\n%s", got, want)
	}
}

// checkControls finds dead ends: a scene must offer the pointer something, and
// no control may hide another, or share its key or its name. Esc alone may be shared,
// since it clears an entry before it leaves.
func checkControls(d *driver) {
	d.t.Helper()
	if !slices.ContainsFunc(d.runner.Controls(), func(c host.Control) bool { return !c.Disabled }) {
		d.t.Fatalf("nothing can be pressed:\n%s", d.text())
	}
	leaves := slices.ContainsFunc(d.runner.Controls(), func(c host.Control) bool { return c.Key == host.Esc })
	if leaves != (len(d.app.Scenes()) > 1) {
		d.t.Fatalf("a control for Esc is offered: %v\n%s", leaves, d.text())
	}
	controls := topScene(d).Controls()
	for i, c := range controls {
		if size := c.Area.Size(); !c.Area.In(image.Rect(0, 0, screen.Cols, screen.Rows)) || !c.Area.Empty() && !c.Minor && (size.X < 3 || size.Y < 2) {
			d.t.Fatalf("%s is at %v", c.Label, c.Area)
		}
		for _, other := range controls[:i] {
			if c.Area.Overlaps(other.Area) || c.Key != 0 && c.Key != host.Esc && c.Key == other.Key || !c.Area.Empty() && c.Name == other.Name && c.Label == other.Label {
				d.t.Fatalf("%+v clashes with %+v", c, other)
			}
		}
	}
}

// checkBoard replays a board's game with arithmetic of its own, and compares the pieces on show.
func checkBoard(d *driver) {
	d.t.Helper()
	b, onBoard := topScene(d).(*board)
	if !onBoard {
		return
	}
	m, left := b.match(), 0
	sizes := m.Sizes.List()
	for i := range m.Played() {
		if move := m.Move(i); i > 0 || m.First != match.Ask {
			sizes[move.Pile] -= move.Take
			if !m.Takes.Allows(move.Take) || m.Max > 0 && move.Take > m.Max || sizes[move.Pile] < 0 {
				d.t.Fatalf("an illegal move in %s", m.FullID())
			}
		}
	}
	if m.ComputerToPlay() || !b.Busy() && !b.showsResult() && !slices.Equal(b.table().sizes, sizes) {
		d.t.Fatalf("%s is waiting for the computer, or shows %v", m.FullID(), b.table().sizes)
	}
	for _, size := range sizes {
		left += size
	}
	if !b.Busy() && left > 0 {
		d.shows(m.Game.Count(left)+" left", m.RulesLine())
	}
}
