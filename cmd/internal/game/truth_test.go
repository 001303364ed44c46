package game

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func TestEverySceneStatesTheRuleInForce(t *testing.T) {
	const wins, loses = "Whoever takes the last, wins.", "loses"
	drive(t, "").shows("Take the last, and lose!")
	drive(t, "--last wins").shows("Take the last, and win!").keys("5").shows(wins).hides(loses).keys("\x1b2").shows(wins, "Take 1 to 3 stones")
	drive(t, "--id stones-13-5-w-p-c-1").keys("mh").shows(wins).hides(loses).keys("\x1b\x1b\x1b").hides(loses).keys("5").shows(wins)
	drive(t, "--game stones").shows("Take 1 to 3 stones", "Whoever takes the last, loses.")
}

func TestOnlyHardExplainsItself(t *testing.T) {
	const why = "leaves 9: 2 groups of 4 and the last"
	drive(t, "--id stones-12-3-l-h-y-1").keys("1\n~").shows(why)
	drive(t, "--id stones-12-3-l-x-y-1").keys("1\n~").hides("groups")
	drive(t, "--id stones-12-3-l-h-y-1 --classroom").keys("1\n~").hides("groups")
	drive(t, "--id stones-2-3-l-h-y-1").keys("1\n~").shows("Congratulations", "Thank you for playing")
}

func TestPlayOnSaysWhoMoves(t *testing.T) {
	d := drive(t, "--id sticks-5-3-l-x-y-1-131").keys("v→")
	point := func() *driver {
		e := d.tap("Play on")
		d.send(host.Event{Kind: host.Point, Row: e.Row, Col: e.Col})
		return d
	}
	point().shows("Take over").keys("→")
	point().hides("Take over").shows("the computer moves")
}

func TestReviewAcceptsAnyWinningMove(t *testing.T) {
	for moves, want := range map[string]string{"ya1": "right!", "yb1": "right!", "yc1": "right!", "yc2": "a mistake!"} {
		d := drive(t, "--id rows-357-l-p-a-1-"+moves)
		finish(d).keys("v→").shows("chose to start: right!").keys("→").shows(want)
	}
	finish(drive(t, "--id rows-357-l-x-a-1-c")).keys("v→").shows("You chose to go second: a mistake!")
}

// finish plays a game out, always taking as much as it can.
func finish(d *driver) *driver {
	for m := d.stored().Game.Match; !m.Now().Over(); m = d.stored().Game.Match {
		moves := match.LegalMoves(m.Now())
		d.keys(m.Notation(moves[len(moves)-1]) + "\n")
	}
	return d.settle()
}

func TestAClassroomKeepsTheMethodBack(t *testing.T) {
	d := drive(t, "--id sticks-10-3-l-x-y-1 --classroom").keys("h\n")
	if d.has("Hint") || d.moves() != "" {
		t.Error("there is a hint")
	}
	finish(d).shows("Good try").hides("SUCKER").keys("v→").shows("a mistake!").hides("Best", "group")
	if d.keys("\x1b\x1b3").has("How to win") || d.keys("7").has("How to win") || strings.Contains(d.said, "group") {
		t.Errorf("there is a lesson, or it said %s", d.said)
	}
}

func TestPlayAgainKeepsWhatWasChosen(t *testing.T) {
	const lesson = "33\nnnn2\nn3\nn4\nna"
	for _, c := range []struct{ args, keys, want string }{
		{"--id STONES-13-5-W-P-C-380810", "", "STONES-13-5-W-P-C-"},
		{"--id rows-24-w-e-c-5", "", "ROWS-24-W-E-C-"},
		{"", "418↓9↓↓↓→i", "STICKS-18-9-L-N-C-"},
		{"", lesson, "STICKS-12-3-L-X-Y-"},
		{"--game sticks --level easy --pile 7 --max 2", "", "STICKS-7-2-L-E-Y-"},
	} {
		d := finish(drive(t, c.args).keys(c.keys + "~"))
		first, reloaded := d.id(), d.reload("")
		for _, window := range []*driver{d, reloaded} {
			if got := window.keys("a").id(); !strings.HasPrefix(got, c.want) || got == first {
				t.Errorf("%s was followed by %s", first, got)
			}
		}
		if got := finish(d.another("").keys("c")).keys("a").id(); !strings.HasPrefix(got, c.want) {
			t.Errorf("in a later run, %s was followed by %s", first, got)
		}
	}
	if got := finish(drive(t, "").keys("11~")).keys("a").id(); strings.HasPrefix(got, "STICKS-13-5-") {
		t.Errorf("an ordinary deal was repeated, as %s", got)
	}
}

func TestALessonRemembersItsPage(t *testing.T) {
	d := drive(t, "").keys("33\nnn\x1b3").shows("3 of 7")
	d.another("").keys("3").shows("3 of 7").keys("\x1b7l").shows("1 of 12")
}

func TestEveryLessonPuzzleCanBeSolved(t *testing.T) {
	for family, keys := range map[save.Family]string{save.OnePile: "3", save.Rows: "7l"} {
		d := drive(t, "").keys(keys)
		pages := lessons[family]
		for _, page := range pages[:len(pages)-1] {
			now := page.start.Opening()
			answer := func(move match.Move) *driver {
				if checkDrawing(d.keys("~" + page.start.Notation(move))); !match.IsAnswer(move) {
					checkDrawing(d.keys("\n"))
				}
				return d
			}
			for _, move := range match.LegalMoves(now) {
				if page.puzzle() && match.IsMistake(now, move) {
					answer(move).shows("Try again")
				}
			}
			if page.puzzle() {
				answer(now.WinningMoves()[0]).shows("Right!")
			}
			checkDrawing(d.keys("n"))
		}
		if m := d.keys("a~").stored().Game.Match; !m.CanWin(match.You) || m.Level != match.Expert {
			t.Errorf("the lesson ends in %s", m.ID())
		}
	}
}

func TestWhatCountsInTheScores(t *testing.T) {
	const fourSticks = "--game sticks --level expert --pile 4 --max 3"
	var none save.Score
	won, lost := save.Score{Wins: 1, Streak: 1, Best: 1}, save.Score{Losses: 1}
	for name, c := range map[string]struct {
		args, keys      string
		unaided, helped save.Score
	}{
		"a win":                       {fourSticks, "3\n", won, none},
		"a loss, undone and won":      {fourSticks, "2\n~1\n~uu3\n", lost, none},
		"a win, restarted and won":    {fourSticks, "3\n~ma~3\n", won, none},
		"a win, reviewed and lost":    {fourSticks, "3\n~vo2\n~1\n", won, none},
		"a win after leaving":         {fourSticks, "\x1bc3\n", won, none},
		"two wins":                    {fourSticks, "3\n~a~3\n", save.Score{Wins: 2, Streak: 2, Best: 2}, none},
		"a hint":                      {fourSticks, "h\n", none, won},
		"a hint, and then leaving":    {fourSticks, "h\x1bc3\n", none, won},
		"an undo":                     {fourSticks, "2\n~u3\n", none, won},
		"a restart":                   {fourSticks, "ma~3\n", none, won},
		"an ID":                       {"--id sticks-4-3-l-x-y-1", "3\n", none, won},
		"an ID with moves":            {"--id sticks-6-3-l-x-y-1-11", "3\n", none, won},
		"the ID of a finished game":   {"--id sticks-4-3-l-x-y-1-31", "u3\n", none, none},
		"an ID that the reply ends":   {"--id sticks-4-3-l-x-y-1-3", "", none, none},
		"an ID that leaves no chance": {"--id sticks-4-3-l-x-y-1-12", "1\n", none, none},
	} {
		scores := drive(t, c.args).keys(c.keys).settle().stored().Scores
		line := func(helped bool) save.Score {
			return scores[save.Line{Family: save.OnePile, Helped: helped, Level: match.Expert}]
		}
		if line(false) != c.unaided || line(true) != c.helped {
			t.Errorf("%s: the scores are %+v", name, scores)
		}
	}
}

func TestTwoWindowsShowTheSameScores(t *testing.T) {
	const fourSticks = "--game sticks --level expert --pile 4 --max 3"
	a := drive(t, fourSticks)
	b := a.another(fourSticks) // the same seed, but another game
	a.keys("3\n~")
	b.keys("2\n~1\n~\x1b6")
	a.keys("a~3\n~\x1b6")
	for _, d := range []*driver{a, b} {
		d.wait(1).shows("Expert 2 1 1 1")
	}
}

func TestAGameFinishedInTwoWindowsCountsOnce(t *testing.T) {
	a := drive(t, tenSticks).keys("1\n~")
	b := a.another("").keys("c")
	a.keys("3\n3\n~a~1\n~") // and goes on to another game
	b.keys("3\n3\n~\x1b6").shows("Expert 1 0 1 1")
}

func TestAnUnfinishedGameIsNotReplacedUnseen(t *testing.T) {
	d := drive(t, tenSticks).keys("1\n~")
	for _, keys := range []string{"1", "2", "7", "4", "7c", "33\nnnn2\nn3\nn4\nn"} {
		drive(t, "").keys(keys).hides("Replaces")
		d.another("").keys(keys).shows("Replaces your unfinished game")
	}
	for args, keys := range map[string]string{"--id stones-9-3-l-e-y-1": "", "--game stones --level easy": "", "--level easy": "2~"} {
		other := d.another(args).keys(keys).shows("A move replaces")
		if d.id() != "STICKS-10-3-L-X-Y-1" {
			t.Fatalf("%s replaced the game at once", args)
		}
		other.keys("\x1bc").shows("8 sticks left")
	}
	if d.another("--id stones-9-3-l-e-y-1").keys("1\n~").hides("replaces").id() != "STONES-9-3-L-E-Y-1" {
		t.Error("a move did not save the new game")
	}
}

func TestAReloadedTabReturnsToWhatItShowed(t *testing.T) {
	for _, c := range []struct{ args, keys string }{
		{"", ""}, {"", "2"}, {"", "7"}, {"", "4"}, {"", "7c"}, {"", "33\nnn"}, {"", "7l"}, {"", "5k"}, {"", "6r"}, {"", "m"},
		{tenSticks, "\x1b"}, {tenSticks, "1\n~2\n~u"}, {tenSticks, "1\n~mh"}, {"--id rows-357-l-n-a-3", "c"},
		{"--id sticks-5-3-l-x-y-1-131", "v→→"}, {"--game 1985", ""},
	} {
		d := drive(t, c.args).keys(c.keys + "~")
		if got, want := d.reload(c.args).runner.Controls(), d.runner.Controls(); !sameNames(got, want) {
			t.Errorf("after %q: got %v, want %v", c.keys, got, want)
		}
	}
	a := drive(t, tenSticks).keys("1\n~")
	a.another("").keys("21~1\n~")
	a.reload("").shows("8 sticks left")
}

func sameNames(a, b []host.Control) bool {
	names := func(controls []host.Control) (list string) {
		for _, c := range controls {
			list += fmt.Sprintln(c.Name, c.Disabled)
		}
		return list
	}
	return names(a) == names(b)
}

func FuzzBookmark(f *testing.F) {
	f.Add("title 5\nboard {\"version\":2,\"game\":{\"id\":\"rows-12-l-x-y-1-a1b2\"}}\nreview 9\nmenu\nhelp true")
	f.Add("level --game rows --piles 1,2\ncustom --game stones --pile 4\nlesson rows -3\nscores x")
	f.Fuzz(func(t *testing.T, bookmark string) {
		d := driveFrom(t, "", host.Env{Bookmark: bookmark}, new([]byte)).keys("~\n~→\n~")
		checkControls(d)
	})
}

func TestAScreenReaderHearsEveryMove(t *testing.T) {
	for _, keys := range []string{"1\n~3\n~3\n~", "1\n3\n3\n\n~"} { // at leisure, and hurried
		rig.InOrder(t, drive(t, tenSticks).keys(keys).said,
			"Game of sticks, Expert. Take 1 to 3. The last one loses.", "Backspace", "10 sticks", "Your turn.", "1 selected.",
			"You took 1. 9 sticks left.", "Computer took 1. 8 sticks left.", "You took 3. 5 sticks left.",
			"Computer took 1. 0 sticks left.", "YOU WIN", "A for Play again")
	}
	rig.InOrder(t, drive(t, "--game rows --level expert").keys("yhb1\n~").said,
		"Row A has 3, B has 5, C has 7.", "Y for You start", "You chose to start.", "Row A is 2 and 1.", "With no partner: 1.",
		"1 from B selected.", "You took 1 from B. Row A has 3, B has 4, C has 7.", "Computer took")
	rig.InOrder(t, drive(t, "").keys("33\nnnn").said,
		"page 2", "N for Next", "page 3", "N for Next", "page 4", "Marked: the last stick and 2 groups of 4, with 2 spare.")
	if said := drive(t, "--id sticks-2-2-l-x-y-1-2").keys("m\x1b").said; strings.Contains(said, "digit") {
		t.Errorf("a finished game says %s", said)
	}
}

func TestATouchPlayerIsNotToldToPressKeys(t *testing.T) {
	for _, clicks := range []string{"Sticks", "Sticks,Novice,Choose 1", "How to win", "Custom game", "Rows,Easy,You start,Row A,1", "Scores", "Menu"} {
		d := driveFrom(t, "", host.Env{Settings: host.Settings{Touch: true}}, new([]byte))
		for control := range strings.SplitSeq(clicks, ",") {
			d.click(control).settle().hides("ENTER", "ESC", "Press")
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
