// Package tower tests a game that is written in BASIC, with a script and from Go.
package tower

import (
	_ "embed"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

//go:embed tower.bas
var listing []byte

// The script loads its own program, so it needs no app.
func TestScript(t *testing.T) { screentest.Scripts(t, host.App{}, "tower.zxs") }

// builder plays by looking at the screen, so it does not depend on the game's pace.
type builder struct {
	*screentest.Run
	t   *testing.T
	top int // the row of the highest floor
}

func newBuilder(t *testing.T) *builder {
	app, err := basic.Load("tower.bas", listing)
	if err != nil {
		t.Fatal(err)
	}
	b := &builder{screentest.Start(t, app), t, 20}
	b.Settle()
	b.Key(' ')
	return b
}

// floor returns the first column of the floor in a row, and its width.
func (b *builder) floor(row int) (left, width int) {
	memory := b.Screen().Frame().Memory
	for col := 25; col >= 6; col-- {
		if _, attr := memory.Cell(row, col); attr.Paper() != screen.Black {
			left, width = col, width+1
		}
	}
	return left, width
}

// aim waits until the sliding floor is that many columns to the right of the one below.
func (b *builder) aim(offset int) {
	for range 1000 {
		below, wanted := b.floor(b.top)
		if left, width := b.floor(b.top - 1); left == below+offset && width == wanted {
			return
		}
		b.Wait(1)
	}
	b.t.Fatalf("no floor came to %d columns from the one in row %d", offset, b.top)
}

func (b *builder) drop(offsets ...int) {
	for _, offset := range offsets {
		b.aim(offset)
		b.Key(' ')
		b.top--
	}
}

func TestASteadyHandTopsOut(t *testing.T) {
	b := newBuilder(t)
	b.drop(0, 1, 0, 0, -1, 0, 0, -1, 0, 1)
	b.aim(5)
	b.Snap("building")
	b.drop(0, 0, 0, 0)
	b.Settle()
	b.Expect("Topped out! Score 267")
	b.Snap("won")
}

func TestAMissEndsTheGameAndKeepsTheBestScore(t *testing.T) {
	b := newBuilder(t)
	b.drop(0, 2, -3, 5) // 8 and a bonus of 5, then 6, then 3
	b.Settle()
	b.Expect("Missed! Score 22")
	b.Key(' ')
	b.Settle()
	b.Key(' ')
	b.Wait(25)
	b.Expect("Floor 1 Score 0 Best 22")
}
