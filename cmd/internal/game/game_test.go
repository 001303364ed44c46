package game

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
)

const tenSticks = "game=sticks&level=expert&pile=10&max=3"

func TestDigitsHurryAndThenSelect(t *testing.T) {
	if d := drive(t, tenSticks).keys("1\n2").shows("How many? 2").keys("\n"); d.moves() != "1121" {
		t.Errorf("moves %q", d.moves())
	}
}

func TestAnIllegalEntryClearsTheSelection(t *testing.T) {
	for _, keys := range []string{"24\n", "20\n", "2x\n"} {
		if d := drive(t, tenSticks).keys(keys); d.moves() != "" || !slices.Equal(d.tones[len(d.tones)-3:], refusalTune) {
			t.Errorf("%q: moves %q", keys, d.moves())
		}
	}
}

// Whenever the two taps of a double fall, the second does nothing unseen.
func TestADoubleTapNeverActsBlind(t *testing.T) {
	for gap := range echoTicks - 1 {
		double := func(d *driver, e Event) *driver {
			d.send(e)
			d.wait(gap).send(e)
			return d.settle()
		}
		for query, want := range map[string]string{tenSticks: "11", "game=sticks&level=human": "1"} {
			if d := drive(t, query); double(d, d.find("1")).moves() != want {
				t.Errorf("gap %d, on a take: moves %q, want %q", gap, d.moves(), want)
			}
		}
		if d := drive(t, tenSticks).keys("1\n").wait(20); double(d, d.find("1")).moves() != "11" {
			t.Errorf("gap %d, during the computer's pause: moves %q", gap, d.moves())
		}
		if d := drive(t, tenSticks).keys("1\n.m"); double(d, d.find("Back")).moves() != "11" {
			t.Errorf("gap %d, on Back, over Undo: moves %q", gap, d.moves())
		}
		if d := drive(t, "game=sticks"); double(d, d.find("Novice")).moves() != "" {
			t.Errorf("gap %d, on the level: moves %q", gap, d.moves())
		}
		for _, wait := range []int{0, 30} { // before the result's tune, and during it
			d := drive(t, "id=sticks-3-3-l-x-y-1-11")
			take := d.find("1")
			d.send(take)
			double(d.wait(wait), take).shows("SUCKER")
			double(d.keys("u1\n").wait(wait), Event{Kind: Enter}).shows("SUCKER")
		}
	}
}

func TestEscAndUndoActAtOnce(t *testing.T) {
	drive(t, tenSticks).keys("1\n\x1b").shows("Continue")
	drive(t, tenSticks).keys("1\nu").shows("10 sticks left").shows("How many?")
	d := drive(t, tenSticks).keys("1\n")
	if d.send(d.find("Undo")); d.moves() != "" {
		t.Errorf("moves %q", d.moves())
	}
}

func TestWhatCountsInTheScores(t *testing.T) {
	const fourSticks = "game=sticks&level=expert&pile=4&max=3"
	won, lost := save.Score{Wins: 1, Streak: 1, Best: 1}, save.Score{Losses: 1}
	for name, c := range map[string]struct {
		query, keys     string
		unaided, helped save.Score
	}{
		"a win":                     {fourSticks, "3\n", won, save.Score{}},
		"a loss, undone and won":    {fourSticks, "2\n.1\n.uu3\n", lost, save.Score{}},
		"a win, restarted and won":  {fourSticks, "3\n.ma.3\n", won, save.Score{}},
		"a win, reviewed and lost":  {fourSticks, "3\n.vo2\n.1\n", won, save.Score{}},
		"a win after leaving":       {fourSticks, "\x1bc3\n", won, save.Score{}},
		"two wins":                  {fourSticks, "3\n.a.3\n", save.Score{Wins: 2, Streak: 2, Best: 2}, save.Score{}},
		"a hint":                    {fourSticks, "h\n", save.Score{}, won},
		"a hint, and then leaving":  {fourSticks, "h\x1bc3\n", save.Score{}, won},
		"an undo":                   {fourSticks, "2\n.u3\n", save.Score{}, won},
		"a restart":                 {fourSticks, "ma.3\n", save.Score{}, won},
		"an ID":                     {"id=sticks-4-3-l-x-y-1", "3\n", save.Score{}, won},
		"the ID of a finished game": {"id=sticks-4-3-l-x-y-1-31", "u3\n", save.Score{}, save.Score{}},
	} {
		d := drive(t, c.query).keys(c.keys).settle()
		if unaided, helped := d.stored.Unaided[match.Expert], d.stored.Helped[match.Expert]; unaided != c.unaided || helped != c.helped {
			t.Errorf("%s: unaided %+v, helped %+v", name, unaided, helped)
		}
	}
}

func TestMuteSilencesAndIsSaved(t *testing.T) {
	d := drive(t, tenSticks)
	d.tones = nil
	if d.keys("s1\n.x."); len(d.tones) != 0 || !d.stored.Muted {
		t.Errorf("muted %v, with %d tones", d.stored.Muted, len(d.tones))
	}
	if d.keys("s"); len(d.tones) == 0 || d.stored.Muted {
		t.Error("the sound did not come back")
	}
}

func TestRequests(t *testing.T) {
	for _, c := range []struct {
		control string
		browser bool
		want    Request
		id      string
	}{
		{"Fullscreen", false, Fullscreen, ""}, {"Picture", false, Picture, ""}, {"Quit", false, Quit, ""},
		{"Copy link", true, CopyLink, "STICKS-10-3-L-X-Y-1"}, {"+ Moves", true, CopyLink, "STICKS-10-3-L-X-Y-1-11"},
	} {
		d := drive(t, tenSticks)
		d.browser = c.browser
		if out := d.send(d.keys("1\n.m").find(c.control)); out.Request != c.want || out.ID != c.id {
			t.Errorf("%s: got %+v", c.control, out)
		}
	}
}

func TestAScreenReaderHearsEveryMove(t *testing.T) {
	for _, keys := range []string{"1\n.3\n.3\n.", "1\n3\n3\n\n."} { // at leisure, and hurried
		rig.InOrder(t, drive(t, tenSticks).keys(keys).said,
			"Game of sticks, Expert. Take 1 to 3. The last one loses.", "10 sticks", "Your turn.", "1 selected.",
			"You took 1. 9 sticks left.", "Computer took 1. 8 sticks left.", "You took 3. 5 sticks left.",
			"Computer took 1. 0 sticks left.", "YOU WIN", "A for Play again")
	}
}

func TestBorderEffectsAreSlowAndCanBeStilled(t *testing.T) {
	for _, keys := range []string{"1\n", "2\n"} { // a win and a loss
		for _, still := range []bool{false, true} {
			d := drive(t, "id=sticks-2-2-l-x-y-1").keys(keys)
			d.Still = still
			border, held, changes, swapped := borderColor, 0, 0, false
			for ; !d.Settled(); held++ {
				d.wait(1).Draw(d.screen)
				swapped = swapped || d.Swapped()
				if now := d.screen.Frame().Border; now != border {
					if changes > 0 && held*3 < TicksPerSecond {
						t.Errorf("%q: %v was held for only %d ticks", keys, border, held)
					}
					border, held, changes = now, 0, changes+1
				}
			}
			if border != borderColor || (changes == 0) != still || swapped == still {
				t.Errorf("%q, still %v: %d changes, ending on %v; FLASH swapped %v", keys, still, changes, border, swapped)
			}
		}
	}
}

// Every start, with a mistake wherever one is possible, has a hint and a review that fit.
func TestEveryHintAndReviewFits(t *testing.T) {
	for pile := match.SmallestPile; pile <= match.LargestPile; pile++ {
		for most := match.SmallestMax; most <= match.LargestMax; most += 1 + pile%2 {
			for _, last := range []string{"l", "w"} {
				d := drive(t, fmt.Sprintf("id=sticks-%d-%d-%s-p-y-1", pile, most, last))
				checkDrawing(d.keys("h"))
				for !d.stored.Game.Now().Over() {
					d.keys(fmt.Sprintf("%d\n.", d.stored.Game.Now().Limit()))
				}
				checkDrawing(d.keys("v"))
				checkDrawing(d.keys("\n"))
			}
		}
	}
}

func TestEveryLessonPuzzleCanBeSolved(t *testing.T) {
	d := drive(t, "").keys("3")
	for _, step := range lessonSteps[:len(lessonSteps)-1] {
		for n := 1; step.puzzle && !strings.Contains(d.text(), "Right!"); n++ {
			if checkDrawing(d.keys(fmt.Sprintf("%d\n", n))); n > step.max {
				t.Fatalf("no answer to %q", step.text)
			}
		}
		checkDrawing(d.keys("n"))
	}
	game := d.keys("a.").stored.Game
	if _, winnable := game.Now().WinningTake(); !winnable || game.Level != match.Expert || game.Now().Turn() != match.You {
		t.Errorf("the lesson ends in %s", game.ID())
	}
}

func fullBoard(t testing.TB) (tickAndRedraw func()) {
	d := drive(t, "game=sticks&level=expert&pile=30&max=9").keys("1\n.3.")
	pixels := image.NewRGBA(image.Rect(0, 0, screen.FrameWidth, screen.FrameHeight))
	return func() {
		d.Tick(Event{})
		d.Draw(d.screen)
		d.screen.Frame().Render(pixels)
	}
}

func TestATickAndRedrawAllocateNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, fullBoard(t)); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTickAndRedraw(b *testing.B) {
	tickAndRedraw := fullBoard(b)
	b.ReportAllocs()
	for b.Loop() {
		tickAndRedraw()
	}
}
