package scenes

import (
	"fmt"
	"image"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func checkDrawing(d *driver) {
	d.t.Helper()
	if err := d.app.DrawingErr(); err != nil {
		d.t.Fatalf("%v:\n%s", err, d.text())
	}
}

// reviewAll checks the hint of a start, and every step of the review of a game from it.
func reviewAll(t *testing.T, id string) {
	t.Helper()
	d := driveFrom(t, "--id "+id, host.Env{}, new([]byte))
	checkDrawing(d.keys("h"))
	checkDrawing(finish(d).keys("v"))
	for range d.game().Match.Played() {
		checkDrawing(d.keys("→"))
	}
}

func TestTheHintAndReviewOfEveryOnePileStartFit(t *testing.T) {
	t.Parallel()
	for pile := match.SmallestPile; pile <= match.LargestPile; pile++ {
		for most := match.SmallestMax; most <= match.LargestMax; most++ {
			for i, game := range []string{"sticks", "stones"} { // their words are as long, so each takes one rule for the last
				reviewAll(t, fmt.Sprintf("%s-%d-%d-%c-p-y-1", game, pile, most, "lw"[(i+pile)%2]))
			}
		}
	}
}

func TestTheHintAndReviewOfTheFullestRowsFit(t *testing.T) {
	t.Parallel()
	for _, rows := range []string{"11", "99", "357", "789", "1111", "1357", "7777", "9999", "1119"} {
		for _, terms := range []string{"l-p-y", "w-h-c", "l-e-a"} {
			reviewAll(t, "rows-"+rows+"-"+terms+"-1")
		}
	}
}

func TestASettledBoardAllocatesNothing(t *testing.T) {
	d := drive(t, "--game sticks --level expert --pile 30 --max 9").keys("1\n~3~")
	pixels := image.NewRGBA(image.Rect(0, 0, screen.FrameWidth, screen.FrameHeight))
	if n := testing.AllocsPerRun(10, func() {
		d.runner.Tick(host.Event{})
		d.runner.Program().Screen().Frame().Render(pixels)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkKeyAndRedraw(b *testing.B) {
	d := drive(b, "--game sticks --level expert --pile 30 --max 9").keys("1\n~")
	pixels := image.NewRGBA(image.Rect(0, 0, screen.FrameWidth, screen.FrameHeight))
	b.ReportAllocs()
	for b.Loop() {
		d.runner.Tick(host.Event{Kind: host.Press, Key: host.Right})
		d.runner.Frame().Render(pixels)
	}
}

func TestALongRefusalFitsALesson(t *testing.T) {
	checkDrawing(drive(t, "").keys("w1234567").shows("is no move. Take 1 to 3."))
}
