package scenes

import (
	"fmt"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/screen/host"
)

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
		other := d.another(args).keys(keys).shows("A MOVE REPLACES")
		if d.id() != "STICKS-10-3-L-X-Y-1" {
			t.Fatalf("%s replaced the game at once", args)
		}
		other.keys("h").shows("A MOVE REPLACES").keys("\x1bc").shows("8 sticks left")
	}
	d.another("--id stones-9-3-l-e-y-1-11").keys("ur").shows("A MOVE REPLACES").keys("\x1bc").shows("8 sticks left")
	if d.another("--id stones-9-3-l-e-y-1").keys("1\n~").hides("REPLACES").id() != "STONES-9-3-L-E-Y-1" {
		t.Error("a move did not save the new game")
	}
}

func TestAReloadedTabReturnsToWhatItShowed(t *testing.T) {
	for _, c := range []struct{ args, keys string }{
		{"", ""}, {"", "2"}, {"", "7"}, {"", "4"}, {"", "7c"}, {"", "33\nnn"}, {"", "7l"}, {"", "5k"}, {"", "6r"}, {"", "m"},
		{tenSticks, "\x1b"}, {tenSticks, "1\n~2\n~u"}, {tenSticks, "1\n~mh"}, {"--id rows-357-l-n-a-3", "o"},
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
