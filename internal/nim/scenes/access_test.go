package scenes

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func TestAScreenReaderHearsEveryMove(t *testing.T) {
	for _, keys := range []string{"1\n~3\n~3\n~", "1\n3\n3\n\n~"} { // at leisure, and hurried
		testrig.InOrder(t, drive(t, tenSticks).keys(keys).said,
			"Game of sticks, Expert. Take 1 to 3. The last one loses.", "Backspace", "10 sticks", "Your turn.", "1 selected.",
			"You took 1. 9 sticks left.", "Computer took 1. 8 sticks left.", "You took 3. 5 sticks left.",
			"Computer took 1. 0 sticks left.", "YOU WIN", "A for Play again")
	}
	testrig.InOrder(t, drive(t, "--game rows --level expert").keys("yhb1\n~").said,
		"Row A has 3, B has 5, C has 7.", "Y for You start", "You chose to start.", "Row A is 2 and 1.", "With no partner: 1.",
		"1 from B selected.", "You took 1 from B. Row A has 3, B has 4, C has 7.", "Computer took")
	testrig.InOrder(t, drive(t, "").keys("w3\nnnn").said,
		"page 2", "N for Next", "page 3", "N for Next", "page 4", "Marked: the last stick and 2 groups of 4, with 2 spare.")
	if said := drive(t, "--id sticks-2-2-l-x-y-1-2").keys("m\x1b").said; strings.Contains(said, "digit") || strings.Contains(said, "Hint") {
		t.Errorf("a finished game says %s", said)
	}
}

func TestAScreenReaderHearsEveryButton(t *testing.T) {
	for _, touch := range []bool{false, true} {
		for _, clicks := range []string{"Rows", "Rows,Easy", "Custom game", "How to win", "Help", "Scores", "Menu", "Sticks,Novice", "Sticks,Novice,Menu,Copy link"} {
			d := driveFrom(t, "", host.Env{Browser: true, Settings: host.Settings{Touch: touch}}, new([]byte))
			for control := range strings.SplitSeq(clicks, ",") {
				d.said = ""
				d.click(control).settle()
			}
			for _, c := range d.runner.Controls() {
				if !c.Minor && !strings.Contains(d.said, c.Name) {
					t.Errorf("%s: %q is not in %q", clicks, c.Name, d.said)
				}
			}
		}
	}
}

func TestThe1985ProgramMakesSenseToAScreenReader(t *testing.T) {
	d := drive(t, "--game 1985").keys("7\n~2\n~9\n~1\n~4\n~1\n~").shows("SUCKER", "plays again")
	testrig.InOrder(t, d.said, "ESC leaves, without saving.", "Level (1 or 2)?", "There is no such level.", "Sticks left: 10",
		"That is no move. Take 1 to 4.", "I take 3", "SUCKER", "Any key plays again.")
	if strings.Contains(d.said, "II") || strings.Count(d.said, "no move") != 1 {
		t.Errorf("it said %s", d.said)
	}
	d.keys("\n~").shows("Level (1 or 2)?").hides("plays again")
}

func TestATouchPlayerIsNotToldToPressKeys(t *testing.T) {
	for _, clicks := range []string{"Sticks", "Sticks,Novice,Choose 1", "How to win", "Custom game", "Rows,Easy,You start,Row A,1", "Scores", "Menu", "Help,Taps", "1985"} {
		d := driveFrom(t, "", host.Env{Settings: host.Settings{Touch: true}}, new([]byte))
		for control := range strings.SplitSeq(clicks, ",") {
			d.click(control).settle().hides("ENTER", "ESC", "Press", "Click")
		}
		if strings.Contains(d.said, "Press") {
			t.Errorf("it said %s", d.said)
		}
	}
}

func TestBorderEffectsAreSlowAndCanBeStilled(t *testing.T) {
	for _, keys := range []string{"1\n", "2\n"} { // a win and a loss
		for _, still := range []bool{false, true} {
			d := driveFrom(t, "--id sticks-2-2-l-x-y-1", host.Env{Settings: host.Settings{Still: still}}, new([]byte)).keys("~" + keys)
			usual := d.runner.Frame().Border
			border, held, changes := usual, 0, 0
			for ; !d.runner.Settled(); held++ {
				if now := d.wait(1).runner.Frame().Border; now != border {
					if changes > 0 && held*3 < screen.TicksPerSecond {
						t.Errorf("%q: %v was held for only %d ticks", keys, border, held)
					}
					border, held, changes = now, 0, changes+1
				}
			}
			if border != usual || (changes == 0) != still {
				t.Errorf("%q, still %v: %d changes, ending on %v", keys, still, changes, border)
			}
		}
	}
}
