package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	longPile  = "--game sticks --level human --pile 26 --max 7"
	threeRows = "--game rows --level human --first you"
)

func TestAnEntryIsTheWholeOfWhatWasTyped(t *testing.T) {
	for args, entries := range map[string][]string{
		longPile:  {"12", "-1", "2.5", "1e1", "2x", "x2", "0", "8", "oh", "- 1", "2. 5", "1,2", "é1", strings.Repeat("0", 200) + "1"},
		threeRows: {"a4", "a12", "a-1", "b2.5", "d1", "e1", "3", "23", "a0", "a1x", "xa1", "a2c1"},
	} {
		for _, entry := range entries {
			d := drive(t, args).keys(entry)
			if !d.buzzed() {
				t.Errorf("%.9q was not refused as typed", entry)
			}
			d.keys("\n")
			if d.moves() != "" || !d.buzzed() || d.keys("\n").moves() != "" {
				t.Errorf("%.9q took %q", entry, d.moves())
			}
		}
	}
	for _, level := range []string{"expert", "human"} {
		if d := drive(t, "--game rows --level "+level).keys("c2\nb 1\n").click("Choose 1 from A").shows("First choose"); d.moves() != "" {
			t.Errorf("a move answered who starts, with %q", d.moves())
		}
	}
	drive(t, longPile).keys("2.5").shows("left 2.5", "2.5 is no move.")
	drive(t, "").keys("w12\n").shows("12 is too many").hides("they win").keys("3\n").shows("Right!")
}

func TestAWordDoesNoHarmAtAnyPace(t *testing.T) {
	for _, args := range []string{tenSticks, "--game rows --level expert --first you"} {
		for _, word := range []string{"pass", "three", "quit", "two", "5h", "1u", "1m", "b1h", "exit"} {
			for _, gap := range []int{0, 10, 200} {
				d := drive(t, args).keys("→\n~")
				before := d.moves()
				for _, char := range word {
					d.keys(string(char)).wait(gap)
				}
				d.hides("ass", "ASS", "hree", "HREE", "uit", "UIT", "5h", "5H").keys("\n~")
				if d.moves() != before || d.game().Helped || !d.has("Hint") {
					t.Errorf("%q with gaps of %d: the moves are %q, helped %v", word, gap, d.moves(), d.game().Helped)
				}
			}
		}
	}
	for _, word := range []string{"two", "help\nhelp"} {
		if d := drive(t, "--puzzle 19").keys("a~" + word + "\n"); d.moves() != "" || d.game().Helped {
			t.Errorf("%q answered who starts with %q, or counted as help", word, d.moves())
		}
	}
}

func TestOnlyTheNamesOfRowsAreEchoed(t *testing.T) {
	drive(t, tenSticks).keys("bad").shows("???")
	drive(t, threeRows).keys("bad").shows("BA?")
}

func TestEscClearsAnEntryBeforeItLeaves(t *testing.T) {
	for args, entry := range map[string]string{tenSticks: "2", longPile: "xyz", threeRows: "↓", "--game rows --level easy": "b"} {
		d := drive(t, args).keys(entry + "\x1b")
		if !d.has("Hint") || d.keys("\x1b").has("Hint") {
			t.Errorf("after %q:\n%s", entry, d.text())
		}
	}
	for _, pause := range []string{"~", ""} {
		d := drive(t, "--game 1985").keys("2\n~1\n" + pause + "345\x1b~").shows("Sticks left").hides("? 3")
		d.keys("\x1b").shows("Puzzles")
	}
	drive(t, "").keys("535\x1b").shows("Pile", "22").hides("35").keys("\x1b").hides("Pile")
}

func TestWaysToChooseAMove(t *testing.T) {
	for _, c := range []struct{ args, keys, want string }{
		{longPile, "12\b\n", "1"}, {longPile, "12\n3\n", "3"}, {longPile, "-\b4 ", "4"}, {longPile, "03\n", "3"},
		{longPile, "→→5\n", "5"}, {longPile, "99←\n", "7"}, {longPile, "2↑\n", "3"}, {longPile, "h2\n", "2"},
		{longPile, "→\b\n", ""}, {longPile, "1s2\n", ""}, {longPile, "s2\n", "2"}, {longPile, "9\x1b2\n", "2"},
		{tenSticks, "1\n2\n", "1121"}, {tenSticks, "1\n-1\n", "11"},
		{threeRows, "b3\n", "B3"}, {threeRows, "B 3 ", "B3"}, {threeRows, "b,3\n", "B3"}, {threeRows, "↓c7\n", "C7"},
		{threeRows, "↓↓→\n", "B2"}, {threeRows, "↑←\n", "C7"}, {threeRows, "c7↓\n", "A3"}, {threeRows, "↓↓4\n", "B4"},
		{threeRows, "b34\b\n", "B3"}, {threeRows, "a3\nb5\na2\n", "A3B5"}, {threeRows, "a3\n↓\n", "A3B1"},
		{"--game rows --level human", "2a1\n", "CA1"}, {"--game sticks --level human --first ask", "\n1\n", "Y1"},
	} {
		if got := drive(t, c.args).keys(c.keys).moves(); got != c.want {
			t.Errorf("%q made the moves %q, want %q", c.keys, got, c.want)
		}
	}
}

func TestWaysToClickAMove(t *testing.T) {
	for _, c := range []struct{ args, clicks, want string }{
		{longPile, "Choose 3", ""}, {longPile, "Choose 26,Choose 26", "7"},
		{"--id sticks-9-t134-l-p-y-1", "Choose 2,Choose 2", "1"}, {longPile, "Choose 3,Choose 3", "3"}, {longPile, "Choose 3,Choose 2,Choose 2", "2"},
		{threeRows, "Choose 2 from B,Take", "B2"}, {threeRows, "Choose 2 from B,Choose 2 from B", "B2"},
		{threeRows, "Row C,6,Take", "C6"}, {threeRows, "3,Take", ""}, {threeRows, "Row A,2,7,Take", ""},
	} {
		if got := drive(t, c.args).click(strings.Split(c.clicks, ",")...).moves(); got != c.want {
			t.Errorf("%s made the moves %q, want %q", c.clicks, got, c.want)
		}
	}
}

func TestARefusedClickClearsTheSelection(t *testing.T) {
	if d := drive(t, "--id sticks-2-5-l-x-y-1").keys("1").click("4").keys("\n"); d.moves() != "" {
		t.Errorf("Enter took %s", d.moves())
	}
}

func TestCustomGameTakesAWholeEntry(t *testing.T) {
	for keys, want := range map[string]string{
		"35\nt": "22-4", "35\b0\nt": "30-4", "15\nt": "15-4", "-5\nt": "22-4", "2.5↓t": "22-4", "1↓t": "22-4", "7↓12\nt": "7-4",
		"↓9→t": "22-2", "35→t": "23-4", "35tt": "22-4", "15t": "15-4", "15↓7t": "15-7", "1xtt": "22-4", "8\b↓3\nt": "22-3",
	} {
		if got := drive(t, "").keys("5" + keys).id(); !strings.HasPrefix(got, "STICKS-"+want+"-") {
			t.Errorf("%q dealt %s, want %s", keys, got, want)
		}
	}
	if d := drive(t, "").keys("535").shows("35", "Pile is 2 to 30."); !d.buzzed() || d.keys("t").stored().Games != nil {
		t.Error("35 was not refused")
	}
	if got := drive(t, "").keys("3c1c0d9t").id(); got != "ROWS-159-L-N-A-1" {
		t.Errorf("custom rows dealt %s", got)
	}
}

// Whenever the two taps of a double fall within half a second, the second does nothing unseen.
func TestADoubleTapNeverActsBlind(t *testing.T) {
	for gap := range screen.TicksPerSecond / 2 {
		double := func(d *driver, control string, drift int) *driver {
			e := d.tap(control)
			d.send(e)
			e.Col += drift
			d.wait(gap).send(e)
			return d.settle()
		}
		for _, c := range []struct {
			args, keys, control string
			drift               int
			want                string
		}{
			{tenSticks, "", "1", 0, "11"}, {longPile, "", "1", 3, "1"}, {tenSticks, "1\n", "1", 0, "11"},
			{tenSticks, "1\n~m", "Back", 2, "11"}, {"--game sticks --pile 9", "", "Novice", 0, ""},
			{"--game rows --piles 1,1", "", "Easy", -3, ""}, {"--game rows --level human", "", "Player 2 starts", 0, "C"},
			{"--id sticks-2-2-l-p-y-1-2", "", "Play again", 0, ""},
		} {
			if got := double(drive(t, c.args).keys(c.keys), c.control, c.drift).moves(); got != c.want {
				t.Errorf("gap %d, on %s after %q: moves %q, want %q", gap, c.control, c.keys, got, c.want)
			}
		}
		double(drive(t, "").keys("w3\n"), "Next", 0).shows("2 of 7")
		double(drive(t, tenSticks).keys("mh"), "Back", 0).shows("Restart")
		double(drive(t, "--id sticks-3-3-l-x-y-1-11"), "1", 0).shows("SUCKER")
		double(drive(t, "").keys("5"), "Pile up", 0).shows("24")
	}
}

func TestKeysTypedAheadDoNotSkipTheResult(t *testing.T) {
	drive(t, "--id sticks-4-3-l-x-y-1").keys("3\n\n\n~").shows("YOU WIN")
	drive(t, "--id rows-22-w-x-y-1").keys("b2\na1\n~").shows("Review")
}

func TestTypingAheadThroughTheMenusCounts(t *testing.T) {
	for keys, want := range map[string]string{"111\n": "STICKS-13-5-L-N-Y-1-1", "222\n": "STONES-13-3-L-H-C-1-12", "\n\n1\n": "STICKS-13-5-L-N-Y-1-1",
		"21": "STONES-13-3-L-E-C-1", "2h~h\n": "STONES-13-3-L-H-C-1-13", "33yb1\n": "ROWS-357-L-X-A-1-YB1"} {
		if got := drive(t, "").keys(keys).game().Match.FullID(); !strings.HasPrefix(got, want) {
			t.Errorf("%q played %s, want %s", keys, got, want)
		}
	}
}

// At every tick of a game, a control either is drawn as disabled or acts on one click.
func TestWhatLooksLiveActs(t *testing.T) {
	for ticks := 0; ticks < 200; ticks += 7 {
		at := func() *driver { return drive(t, "--id sticks-4-3-l-x-y-1").keys("3\n").wait(ticks) }
		for _, c := range at().runner.Controls() {
			d := at()
			before := d.runner.Program().(host.Bookmarker).Bookmark()
			d.send(d.tap(c.Name))
			if acted := d.runner.Program().(host.Bookmarker).Bookmark() != before; acted == c.Disabled {
				t.Errorf("after %d ticks, %s is disabled %v, and acted %v", ticks, c.Name, c.Disabled, acted)
			}
		}
	}
}

func TestEscAndUndoActAtOnce(t *testing.T) {
	drive(t, tenSticks).keys("1\n\x1b").shows("Continue")
	drive(t, tenSticks).keys("1\nu").shows("10 sticks left", "Your turn")
}

func TestRequests(t *testing.T) {
	for _, c := range []struct {
		control, args string
		want          host.Request
		link          string
	}{
		{"Fullscreen", "", host.Fullscreen, ""}, {"Picture", "", host.Picture, ""}, {"Quit", "", host.Quit, ""},
		{"Copy link", "", host.CopyLink, "--id=STICKS-10-3-L-X-Y-1"}, {"Copy link,Copy link with moves", "", host.CopyLink, "--id=STICKS-10-3-L-X-Y-1-11"},
		{"Copy link,Classroom link", "", host.CopyLink, "--id=STICKS-10-3-L-X-Y-1 --classroom"},
		{"Copy link", " --classroom", host.CopyLink, "--id=STICKS-10-3-L-X-Y-1 --classroom"},
	} {
		d := driveFrom(t, tenSticks+c.args, host.Env{Seed: 1, Browser: c.link != ""}, new([]byte))
		d.keys("~1\n~m")
		var out host.Output
		for control := range strings.SplitSeq(c.control, ",") {
			out = d.send(d.settle().wait(screen.TicksPerSecond).tap(control))
		}
		if out.Request != c.want || strings.Join(out.Link, " ") != c.link {
			t.Errorf("%s: got %+v", c.control, out)
		}
	}
	d := drive(t, tenSticks).keys("m")
	if d.send(host.Event{Kind: host.Press, Key: 'p'}).Request != host.Picture {
		t.Error("P in the menu saved no picture")
	}
	d.shows("10 sticks left")
}

func TestALinkToAPuzzleOpensThePuzzle(t *testing.T) {
	d := driveFrom(t, "--puzzle 3", host.Env{Browser: true}, new([]byte)).click("Play").keys("~m")
	if link := d.send(d.tap("Copy link")).Link; strings.Join(link, " ") != "--puzzle=3" {
		t.Errorf("the link is %q", link)
	}
}

func TestMuteSilencesAndIsSaved(t *testing.T) {
	d := drive(t, tenSticks)
	d.tones = nil
	d.keys("s1\n~x\n~")
	if len(d.tones) != 0 || !d.stored().Muted || len(d.another("").tones) != 0 {
		t.Errorf("muted %v, with %d tones", d.stored().Muted, len(d.tones))
	}
	d.keys("s")
	if len(d.tones) == 0 || d.stored().Muted {
		t.Error("the sound did not come back")
	}
	d.send(host.Event{Kind: host.Adjust, Settings: host.Settings{Muted: true}}) // the window's own key
	d.keys("m").shows("Sound off")
	if !d.stored().Muted {
		t.Error("the window's key was not remembered")
	}
}

func TestThe1985ProgramHasTheScreenUntilEsc(t *testing.T) {
	for _, d := range []*driver{drive(t, "--game 1985"), drive(t, "").keys("8~")} {
		d.shows("Level (1 or 2)?").keys("2\n~").shows("Sticks left: 10")
		d.keys("\x1b").shows("Rows lesson")
		if *d.disk != nil {
			t.Errorf("it saved %s", *d.disk)
		}
	}
}

func TestCountsAndMovesStayReadable(t *testing.T) {
	d := drive(t, "--id sticks-8-3-l-x-y-1").keys("3\n").wait(40).shows("5 sticks left", "My turn")
	d.settle().shows("4 sticks left", "I took 1.", "Your turn").keys("9").shows("4 sticks left", "Take 1 to 3. Last one loses.")
	d.keys("\x1b3\n~").shows("I took the last.", "YOU WIN")
}

func TestARefusedNumberKeepsTheFocus(t *testing.T) {
	for _, leave := range []func(*driver){
		func(d *driver) { d.keys("↓") }, func(d *driver) { d.keys("↑") }, func(d *driver) { d.keys("\n") }, func(d *driver) { d.click("Start") },
	} {
		d := drive(t, "").keys("535")
		leave(d)
		if got := d.shows("Pile is 2 to 30.").keys("9\nt").id(); !strings.HasPrefix(got, "STICKS-9-4-") {
			t.Errorf("it dealt %s", got)
		}
	}
}

func TestCustomGameStartsAnyGame(t *testing.T) {
	for keys, want := range map[string]string{"": "STICKS-22-4-L-N-Y", "↑→": "STONES-22-4-L-N-Y", "↑←": "ROWS-357-L-N-A", "↓↓↓↓↓→↑↑↑↑↑↑←": "ROWS-357-L-N-C"} {
		if got := drive(t, "").keys("5" + keys).click("Start").id(); got != want+"-1" {
			t.Errorf("%q dealt %s, want %s", keys, got, want)
		}
	}
}

func TestWaysThroughAReview(t *testing.T) {
	d := drive(t, "--id sticks-5-3-l-e-y-1-11111").keys("v").shows("You: 1 mistake (?) Computer: 1 mistake (?)")
	d.keys("m").shows("Move 2:", "Computer took 1: a mistake!").keys("m").shows("Move 3:").keys("m").shows("Move 2:")
	d.click("Move 4").shows("Move 4: 2 sticks left")
	drive(t, "--id sticks-5-3-l-x-y-1-131").keys("v\n\n\n\n\n").shows("That was the last move.").keys("m").shows("Nobody made a mistake.")
}

func TestAPhonesCaseCanSetEveryLineOfACustomGame(t *testing.T) {
	d := drive(t, "").keys("5")
	for _, name := range []string{"Next value", "Line below", "Previous value", "Line above", "Line above", "Next value", "Start"} {
		i := slices.IndexFunc(d.runner.Controls(), func(c host.Control) bool { return c.Name == name && c.Pad && !c.Minor })
		if i < 0 {
			t.Fatalf("the case has no key for %s", name)
		}
		d.click(name)
	}
	if got := d.id(); got != "STONES-23-3-L-N-Y-1" {
		t.Errorf("it dealt %s", got)
	}
}

func TestOnlyABrowserOffersTheWorkbench(t *testing.T) {
	d := driveFrom(t, "", host.Env{Browser: true}, new([]byte)).shows("Help Scores 1985 BASIC")
	if out := d.send(d.tap("BASIC")); out.Request != host.OpenLink || !slices.Equal(out.Link, []string{"--workbench"}) {
		t.Errorf("got %+v", out)
	}
	if drive(t, "").has("BASIC") {
		t.Error("a desktop offers it")
	}
}

func TestADigitAfterAWordIsNotToldToUseDigits(t *testing.T) {
	drive(t, tenSticks).keys("quit").shows("Use digits").keys("3\n").shows("????3 is no move", "10 sticks left").keys("1\n~").shows("8 sticks left")
}
