package scenes

import (
	"slices"
	"testing"

	"github.com/zxnim/zxnim/screen/host"
)

// clickBlank clicks where there is no control, and settles.
func (d *driver) clickBlank() *driver {
	d.send(host.Event{Kind: host.Click, Row: 5, Col: 5, Sure: true})
	return d.settle()
}

func TestEscClearsWhatThe1985EditorRefused(t *testing.T) {
	for _, entry := range []string{"2x\n", "((\n←", "12\n~3"} {
		drive(t, "--game 1985").keys("2\n~"+entry+"~\x1b~1\n~").shows("You take 1", "Sticks left: 6")
	}
}

func TestThe1985GameCarriesOnAfterAReport(t *testing.T) {
	for answer, report := range map[string]string{"two": "2 Variable not found", "1/0": "6 Number too big", "stop": "H STOP in INPUT"} {
		d := drive(t, "--game 1985").keys(answer + "\n~").shows(report).keys("\n~").shows("Level (1 or 2)?")
		d.keys("2\n~"+answer+"\n~").shows(report).shows("Any key carries on.").clickBlank().shows("Sticks left: 10", "How many")
		d.keys(answer+"\n~").shows(report).keys("1\n~").shows("You take 1", "Sticks left: 6")
	}
}

func TestThe1985GameDealsAfreshFromTheTitle(t *testing.T) {
	d, last, piles := drive(t, ""), 0, map[int]bool{}
	for range 10 {
		pile := numberAfter("Sticks left: ", d.keys("8~2\n~").text())
		if pile == last {
			t.Errorf("it dealt %d twice running", pile)
		}
		last, piles[pile] = pile, true
		d.keys("\x1b")
	}
	if len(piles) < 8 {
		t.Errorf("it dealt only %v", piles)
	}
}

func TestThe1985GameTakesAMouse(t *testing.T) {
	const novice, expert = "1 Novice", "2 Expert"
	for level, digit := range map[string]string{novice: "1", expert: "2"} {
		clicked := drive(t, "--game 1985").keys("9").click(level).settle().keys("2\n~")
		if typed := drive(t, "--game 1985").keys(digit + "\n~2\n~").clickBlank(); clicked.text() != typed.text() {
			t.Errorf("a click on %s led to\n%s", level, clicked.text())
		}
		clicked.keys("3").click("Title").shows("Puzzles")
	}
	d := drive(t, "--game 1985")
	twice := d.tap(expert)
	for range 2 {
		d.send(twice)
		d.wait(4)
	}
	d.settle().shows("Sticks left: 10").hides("You take").keys("1\n~4\n~1\n~").clickBlank().shows(novice)
}

func TestThe1985GameOpensItsListingInABrowser(t *testing.T) {
	d := driveFrom(t, "--game 1985", host.Env{Browser: true}, new([]byte)).settle()
	if out := d.send(d.tap("Listing")); out.Request != host.OpenLink || !slices.Equal(out.Link, []string{"--workbench=sticks"}) {
		t.Errorf("it asked for %+v", out)
	}
	if drive(t, "--game 1985").has("Listing") {
		t.Error("the desktop has no workbench")
	}
}

func TestThe1985GameCanBePlayedWithOnlyAMouse(t *testing.T) {
	d := drive(t, "--game 1985").click("2 Expert").settle()
	twice := d.tap("Take 1")
	for range 2 {
		d.send(twice)
		d.wait(4)
	}
	d.settle().shows("You take 1", "Sticks left: 6").click("Take 4").settle().shows("Sticks left: 1")
	if d.has("Take 2") {
		t.Error("it offers more sticks than are left")
	}
	if d.tap("Take 1") != twice {
		t.Error("a button has moved")
	}
	d.click("Take 1").settle().shows("SUCKER").clickBlank().shows("1 Novice")
	if drive(t, "--game 1985").keys("2\n~").has("Take 1") {
		t.Error("a keyboard has no use for the buttons")
	}
}
