package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

const aMonday host.Date = 20822 // 4 January 2027

// onDay opens a window on a day.
func onDay(t *testing.T, day host.Date, args string, disk *[]byte) *driver {
	t.Helper()
	return driveFrom(t, args, host.Env{RunID: nextRunID.Add(1), Settings: host.Settings{Date: day}}, disk).settle()
}

func (d *driver) setDate(day host.Date) *driver {
	d.send(host.Event{Kind: host.Adjust, Settings: host.Settings{Date: day}})
	return d
}

// solve wins the game on the board.
func solve(d *driver) *driver {
	d.t.Helper()
	for m := d.settle().game().Match; !m.Now().Over(); m = d.game().Match {
		switch move := m.Now().WinningMoves()[0]; move {
		case match.GoFirst:
			d.keys("y")
		case match.GoSecond:
			d.keys("o")
		default:
			d.keys(m.Notation(move) + "\n")
		}
	}
	return d.settle()
}

func TestTheWholeLadderFromTheTitle(t *testing.T) {
	t.Parallel()
	d := drive(t, "").click("Puzzles", "Next puzzle")
	for _, p := range puzzle.Ladder() {
		secret := p.Secret().String()
		checkDrawing(d.shows(strings.ToUpper(p.Name), p.Clue, p.Start.TakeRule()).hides(secret))
		checkDrawing(solve(d.click("Play")).shows(secret, "solved unaided"))
		checkDrawing(d.another("--puzzle " + p.Key()).shows(secret))
		d.keys("\n")
	}
	checkDrawing(d.shows("ALL 30 UNAIDED!"))
	if state := d.stored(); len(state.Scores) > 0 || d.has("Next puzzle") {
		t.Errorf("there is a puzzle left, or the scores are %v", state.Scores)
	}
}

func TestHelpCostsAPuzzleItsStar(t *testing.T) {
	const lose = "y2\n~"
	for keys, want := range map[string]save.Progress{
		"":                    {Solved: true, Unaided: true},
		lose + "a":            {Solved: true, Unaided: true, Losses: 1},
		"h":                   {Solved: true, Unaided: true}, // it only warns
		"hh":                  {Solved: true},
		lose + "uu":           {Solved: true, Losses: 1},
		lose + "vv\x1ba":      {Solved: true, Losses: 1},
		"hh" + lose + "\x1ba": {Solved: true, Losses: 1},
		"y2\nma~":             {Solved: true, Unaided: true, Losses: 1},
		"y~ma~":               {Solved: true, Unaided: true, Losses: 1},
		"y~ma~r":              {Solved: true, Unaided: true},
		"ma~":                 {Solved: true, Unaided: true},
		lose + "uuma~":        {Solved: true, Unaided: true, Losses: 1},
		"y~hhma~":             {Solved: true, Losses: 1},
		"y\x1b\x1b\x1bc":      {Solved: true, Unaided: true},
		"y\x1b\x1b\nc":        {Solved: true, Unaided: true},
	} {
		d := solve(drive(t, "--puzzle 1").keys("a~" + keys))
		if got := d.stored().Puzzles["1"]; got != want || len(d.stored().Unfinished()) > 0 {
			t.Errorf("after %q: got %+v, want %+v, and the games %s", keys, got, want, d.histories())
		}
	}
}

func TestAClassroomHidesCluesAndPatterns(t *testing.T) {
	p := puzzle.Ladder()[8]
	d := drive(t, "--puzzle 9 --classroom").hides(p.Clue)
	solve(d.keys("a")).shows("solved").hides("multiple").keys("v→→").hides("multiple").keys("\x1b\x1b").hides("multiple")
	if strings.Contains(d.said, "multiple") || strings.Contains(d.said, "safe") || topScene(d).(*puzzlePage).table().method != nil {
		t.Errorf("the number line is on show, or it said %s", d.said)
	}
}

func TestEveryKindOfDailyPuzzleFitsAndKeepsTheStreak(t *testing.T) {
	t.Parallel()
	disk := new([]byte)
	for day := range host.Date(28) {
		d := onDay(t, aMonday+day, "", disk).click("Puzzles", "Daily puzzle")
		checkDrawing(d.shows(fmt.Sprintf("Streak %d.", day)))
		checkDrawing(solve(d.click("Play")))
		checkDrawing(d.click("Result").shows(fmt.Sprintf("streak is %d day", day+1)))
	}
}

func TestMidnightAChangedClockAndTwoTabsCostNoStreak(t *testing.T) {
	disk := new([]byte)
	idle := onDay(t, aMonday, "--puzzle daily", disk).click("Play").settle()
	solve(onDay(t, aMonday, "--puzzle daily", disk).click("Continue"))
	idle.keys("y2\n~1\n~1\n~").shows("Good try") // the same game, lost in a tab that is behind

	d := onDay(t, aMonday+1, "--puzzle daily", disk).setDate(aMonday + 2).shows("5 JAN").click("Play")
	solve(finish(d).click("Try again")).click("Result").shows("Try 2: solved", "streak is 2 days")
	d.click("Today's puzzle").shows("6 JAN", "Streak 2.")
	d.setDate(0).shows("Streak 0.").setDate(aMonday + 400).shows("Streak 0.").setDate(aMonday + 2)
	solve(d.click("Play")).click("Result").shows("streak is 3 days")
}

func TestTheSharedResultGivesNothingAway(t *testing.T) {
	d := solve(onDay(t, aMonday, "--puzzle daily", new([]byte)).click("Play")).click("Result").hides("multiple")
	out := d.send(d.tap("Share"))
	if out.Request != host.CopyLink || out.LinkText != "Nim 2027-01-04: solved unaided at try 1. Streak 1." || !slices.Equal(out.Link, []string{"--puzzle=2027-01-04"}) {
		t.Fatalf("got %+v", out)
	}
	if again := d.send(host.Event{Kind: host.Press, Key: host.Enter}); again.Request != host.NoRequest {
		t.Error("one Enter too many shared it again")
	}
	friend := onDay(t, aMonday+9, out.Link[0], new([]byte)).shows("4 JAN").click("Play")
	if friend.id() != d.id() {
		t.Errorf("a friend is dealt %s, not %s", friend.id(), d.id())
	}
}

func TestAReloadedTabReturnsToItsPuzzle(t *testing.T) {
	for keys, want := range map[string]string{"4": "0 SOLVED", "4n": "THE LAST STICK", "4na~y1\n": "2 sticks left", "5↓↓3": "Take 1 or 3."} {
		drive(t, "").keys(keys + "~").reload("").shows(want)
	}
	drive(t, "--puzzle 7").keys("a~").reload("--puzzle 7").keys("\x1b").shows("MIND THE GAP").keys("\x1b").shows("SOLVED").keys("\x1b").shows("Continue")
}

func TestAScreenReaderHearsAPuzzle(t *testing.T) {
	d := drive(t, "").keys("4na~hh")
	testrig.InOrder(t, solve(d).keys("\x1b\x1b").said, "0 of 30 are solved", "Puzzle 1: The last stick. 4 sticks. Take 1 or 2.",
		"The safe counts are 0, 3.", "solved with help. With 1 or 2, leave a multiple of 3.", "1 is solved with help.")
}

func TestAResultIsThatOfTheGameJustPlayed(t *testing.T) {
	d := solve(drive(t, "--puzzle 1").keys("a")).shows("solved unaided")
	solve(d.keys("\x1ba~h")).shows("solved with help").reload("").shows("solved with help")

	d = onDay(t, aMonday, "--puzzle daily", new([]byte))
	finish(d.keys("a~hh"))
	solve(d.click("Try again")).shows("solved with help")
	solve(d.keys("\x1ba")).shows("solved unaided")
}

func TestTheTitleLeadsToTodaysPuzzleAndShowsTheStreak(t *testing.T) {
	disk := new([]byte)
	solve(onDay(t, aMonday, "", disk).hides("streak").click("Daily puzzle").shows("4 JAN").click("Play"))
	d := onDay(t, aMonday+1, "", disk).shows("Daily streak 1")
	d.setDate(aMonday + 2).hides("streak").keys("d").shows("6 JAN")
	drive(t, "").keys("↓↓↓↓\n").shows("CUSTOM GAME") // the arrows keep to the column
}

func TestAPuzzlesBoardReachesItsClueAndTheMap(t *testing.T) {
	d := drive(t, "--puzzle 3").keys("a~y2\n~")
	moves := d.moves()
	d.click("Clue").shows(puzzle.Ladder()[2].Clue).click("Continue", "Menu", "Puzzles").shows("0 SOLVED", "Gaps")
	if d.click("Puzzle 3", "Continue").shows("Your turn"); d.moves() != moves || d.game().Helped {
		t.Errorf("it came back to %+v", d.game())
	}
}
