package scenes

import (
	"fmt"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/screen/host"
)

// fillIn answers a worksheet as a player who does not think would: 0, then 1, and so on.
// It returns the answers that were accepted.
func fillIn(d *driver, start match.Start) (worths string) {
	d.t.Helper()
	for length := 1; length <= longestRow(start); length++ {
		for worth := '0'; ; worth++ {
			checkDrawing(d.shows(fmt.Sprintf("What is a row of %d worth?", length)).keys(string(worth)))
			if !d.buzzed() {
				worths += string(worth)
				break
			}
		}
	}
	return worths
}

func TestTheWorksheetAcceptsOnlyTrueWorths(t *testing.T) {
	for set, want := range map[string]string{"134": "101232010", "123456789": "123456789", "1": "101010101", "126": "120123012"} {
		d := drive(t, "--id rows-99-t"+set+"-w-x-y-1").keys("w")
		if got := fillIn(d, d.game().Match.Start); got != want {
			t.Errorf("with %s it accepted %s, want %s", set, got, want)
		}
	}
	drive(t, "--id rows-99-t134-w-x-y-1").keys("w0").shows("Taking 1 leaves a row worth 0.").keys("2").shows("A lower number has no arrow.")
}

func TestWorthsThatWereWorkedOutAreKeptAndAreNoHelp(t *testing.T) {
	d := drive(t, "--puzzle 29").keys("a~w120").reload("").shows("row of 4").keys("\x1b")
	d = d.another("").keys("cw").shows("row of 4").keys("123012\n")
	if d.has("Worths") || !topScene(d).(*board).table().scale {
		t.Errorf("the worths are not on the board:\n%s", d.text())
	}
	solve(d).shows("solved unaided")
	if other := d.another("--puzzle 28").keys("a~"); topScene(other).(*board).table().scale {
		t.Error("another set's worths are on the board")
	}
}

func TestAClassroomHasNoWorths(t *testing.T) {
	d := drive(t, "--puzzle 29").keys("a~w120123012").another("--puzzle 29 --classroom")
	if d.has("How?") || d.keys("c~").has("Worths") || topScene(d).(*board).table().scale {
		t.Errorf("a classroom explains worths:\n%s", d.text())
	}
}

func TestHowAlwaysSaysThatItsWorthsAreAnExample(t *testing.T) {
	drive(t, "--puzzle 25").keys("wnn\x1bw").shows("This is only an example.", "Take 1, 3 or 4.")
}

func TestWhyFitsAndAgreesWithTheHint(t *testing.T) {
	t.Parallel()
	for _, p := range puzzle.Ladder()[24:] {
		for _, last := range []bool{true, false} {
			start := p.Start
			start.Level, start.First, start.LastWins = match.Human, match.YouFirst, last
			d := drive(t, "--id "+match.New(start).FullID())
			for m := d.game().Match; !m.Now().Over(); m = d.game().Match {
				checkDrawing(d.keys("h"))
				checkDrawing(d.keys("w"))
				move := m.Now().LegalMoves()[0]
				if winning := m.Now().WinningMoves(); len(winning) > 0 {
					move = winning[0]
					checkDrawing(d.hides("cannot force").keys("e").shows(m.Game.Advise(move)))
				} else {
					d.shows("cannot force a win")
				}
				d.keys("\x1b" + m.Notation(move) + "\n~")
			}
		}
	}
}

func TestTheLessonHasRoomToRefuseATake(t *testing.T) {
	for page, p := range lessons[save.Worths] {
		if p.puzzle() && p.start.First != match.Ask {
			d := driveFrom(t, "", host.Env{Bookmark: fmt.Sprint("lesson worths ", page)}, new([]byte)).settle()
			checkDrawing(d.keys("b2").shows("Not allowed. Take 1"))
		}
	}
}
