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
		"a hint, and then leaving":    {fourSticks, "h\x1b\x1bc3\n", none, won},
		"an undo":                     {fourSticks, "2\n~u3\n", none, won},
		"a restart":                   {fourSticks, "2\n~ma~3\n", none, won},
		"a restart, taken back":       {fourSticks + " --pile 8", "3\n~ma~r3\n", won, none},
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
	b.keys("2\n~1\n~\x1be")
	a.keys("a~3\n~\x1be")
	for _, d := range []*driver{a, b} {
		d.wait(1).shows("Expert 2 1 1 1")
	}
}

func TestAGameFinishedInTwoWindowsCountsOnce(t *testing.T) {
	a := drive(t, tenSticks).keys("1\n~")
	b := a.another("").keys("c")
	a.keys("3\n3\n~a~1\n~") // and goes on to another game
	b.keys("3\n3\n~\x1be").shows("Expert 1 0 1 1")
}

func TestEveryUnfinishedGameIsKept(t *testing.T) {
	d := drive(t, tenSticks).keys("1\n~")
	d.another("--id stones-9-3-w-p-y-1").shows("Last one wins").keys("h")
	d.another("--id rows-357-l-p-y-1").keys("b2\n~mt")
	d.another("--id sticks-4-3-l-x-y-1").keys("3\n~")
	title := d.another("").click("Continue").shows("13 gems left").keys("\x1b")
	title.click("Older games").shows("Two people: rows 3-3-7", "Two people: 9 stones").click("Expert: 8 sticks").shows("8 sticks left")
	if got := d.histories(); got != "11,B2," {
		t.Errorf("the games are %s", got)
	}
}

func TestTheListReachesEveryGame(t *testing.T) {
	d := drive(t, tenSticks).keys("1\n~")
	for range save.GamesKept - 1 {
		d.another(longPile).keys("1\n")
	}
	d.another("").click("Older games", "Next", "Next", "Next", "Expert: 8 sticks").shows("8 sticks left")
}

func TestAWindowThatIsBehindCutsNoMoves(t *testing.T) {
	for keys, want := range map[string]string{
		"h": "1234", "u": "1234", "ma": "1234", "\x1b": "1234", "2\n": "1234", "5\n": "15,1234", "u6\n": "6,1234", "5\n~u6\n": "16,1234",
	} {
		ahead := drive(t, longPile).keys("1\n~")
		behind := ahead.another("").keys("c")
		ahead.keys("2\n3\n4\n~")
		if got := behind.keys(keys).histories(); got != want {
			t.Errorf("after %q the games are %s, want %s", keys, got, want)
		}
		if got := behind.reload("").histories(); got != want {
			t.Errorf("after %q and a reload the games are %s, want %s", keys, got, want)
		}
	}
}

func TestRedoTakesARestartBack(t *testing.T) {
	d := drive(t, longPile).keys("1\n2\n3\n~uma~").shows("26 sticks left", "Redo takes it back")
	d.another("").keys("c").shows("26 sticks left").keys("r").shows("23 sticks left").keys("r").shows("20 sticks left")
}

func TestABadMoveCostsOnlyItsGame(t *testing.T) {
	disk := []byte(`{"version":2,"game":{"id":"STICKS-9-3-L-X-Y-1-4"},"scores":{"pile":{"unaided":{"expert":{"wins":7}}}},"lessons":{"pile":2}}`)
	d := driveFrom(t, "", host.Env{}, &disk).shows("cannot take 4").hides("Continue")
	d.click("Scores").shows("Expert 7").keys("\x1b").click("How to win").shows("3 of 7")
}

func TestAReloadedTabReturnsToWhatItShowed(t *testing.T) {
	for _, c := range []struct{ args, keys string }{
		{"", ""}, {"", "2"}, {"", "3"}, {"", "5"}, {"", "3c"}, {"", "w3\nnn"}, {"", "l"}, {"", "hk"}, {"", "er"}, {"", "m"},
		{tenSticks, "\x1b"}, {tenSticks, "\x1b11\x1bo"}, {tenSticks, "1\n~2\n~u"}, {tenSticks, "1\n~mh"}, {"--id rows-357-l-n-a-3", "o"},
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
	f.Add("puzzles\npuzzle 2027-01-03\ncustom --game rows --takes 1,4\ntakes 1,5")
	f.Fuzz(func(t *testing.T, bookmark string) {
		d := driveFrom(t, "", host.Env{Bookmark: bookmark}, new([]byte)).keys("~\n~→\n~")
		checkControls(d)
	})
}

func TestAWindowThatIsBehindSaysSoOnce(t *testing.T) {
	const notice = "gone on in another window"
	behind := drive(t, longPile).keys("1\n~")
	ahead := behind.another("").keys("c")
	behind.wait(1).hides(notice)
	ahead.keys("2\n~").hides(notice)
	behind.wait(1).shows(notice).keys("→")
	ahead.keys("2\n~")
	behind.wait(1).hides(notice)
}

func TestOlderGamesThatLookAlikeHaveTheirDates(t *testing.T) {
	disk := []byte(`{"version":3,"games":[{"id":"STICKS-10-3-L-X-Y-1-11","key":"a"}]}`)
	onDay(t, aMonday, tenSticks, &disk).keys("1\n~")
	onDay(t, aMonday+1, tenSticks, &disk).keys("1\n~\x1bo").shows("Today, at move 3", "4 Jan 2027, at move 3", "Earlier, at move 3")
}

func TestALinkThatIsOpenedAgainAddsNoGame(t *testing.T) {
	for _, link := range []string{"--id sticks-10-3-l-x-y-1", "--id sticks-14-3-l-x-y-1-31", "--id sticks-11-3-l-x-c-1", tenSticks + " --seed 1"} {
		d := drive(t, link).another(link).hides("as you left it").keys("1\n~")
		want := d.histories()
		if d = d.another(link).shows("as you left it"); d.histories() != want || len(d.stored().Games) != 1 {
			t.Errorf("%s: the games are %s, want %s", link, d.histories(), want)
		}
		finish(d).another(link).shows("Your turn").hides("as you left it")
	}
	if got := drive(t, "--id sticks-14-3-l-x-y-1-31").another("--id sticks-14-3-l-x-y-1-13").histories(); got != "13,31" {
		t.Errorf("a link with other moves left the games %s", got)
	}
}

func TestADealTakesThePlaceOfItsBlankTwin(t *testing.T) {
	for link, keys := range map[string]string{"--game rows": "1~", "--game stones --level hard": "", "--game sticks --level novice --first computer": "", "": "11~"} {
		var disk []byte
		for seed := range uint32(4) {
			d := driveFrom(t, link, host.Env{Seed: seed, RunID: seed}, &disk).settle().keys(keys)
			if got := len(d.stored().Games); got != 1 {
				t.Fatalf("%q has left %d games", link, got)
			}
		}
	}
	blank := drive(t, tenSticks)
	blank.another(tenSticks).keys("1\n~").another(longPile).another(tenSticks)
	if got := blank.keys("2\n~").histories(); got != "23,,,11" {
		t.Errorf("the games are %s", got)
	}
}
