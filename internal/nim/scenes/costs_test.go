package scenes

import (
	"strings"
	"testing"
)

const (
	aStreak  = `{"version":3,"scores":{"pile":{"unaided":{"expert":{"wins":2,"streak":2,"best":2}}}}}`
	noStreak = `{"version":3,"scores":{"pile":{"unaided":{"expert":{"wins":2,"best":2}}}}}`
)

func withSave(t *testing.T, saved, args string) *driver {
	t.Helper()
	disk := []byte(saved)
	return onDay(t, aMonday, args, &disk)
}

func TestAControlWarnsOnlyWhenSomethingIsAtStake(t *testing.T) {
	const (
		first, daily = "--puzzle 1", "--puzzle daily"
		lose, win    = "a~y2\n~", "a~y1\n~2\n~"
		ticked       = `{"version":3,"puzzles":{"1":{"solved":true},"2027-01-04":{"solved":true}}}`
		starred      = `{"version":3,"puzzles":{"1":{"solved":true,"unaided":true}}}`
	)
	for _, c := range []struct{ saved, args, keys, want string }{
		{aStreak, tenSticks, "", "Hint"},
		{aStreak, tenSticks, "1\n~", "Hint Undo Restart"},
		{aStreak, tenSticks, "1\n~hh", ""},
		{aStreak, tenSticks, "1\n~3\n~3\n~", ""},
		{noStreak, tenSticks, "1\n~", ""},
		{aStreak, "--game sticks --level novice", "1\n~", ""},
		{aStreak, "--id sticks-10-3-l-x-y-1", "1\n~", ""},
		{aStreak, first, "a~y1\n~", "Hint Undo"},
		{aStreak, first, "a~y1\n~uu", "Hint"},
		{aStreak, first, "a~y1\n~hh", ""},
		{aStreak, first, lose, "Undo Review"},
		{aStreak, first, win, ""},
		{ticked, first, "a~y1\n~", "Hint Undo"},
		{ticked, first, lose, ""},
		{ticked, daily, "a~y~", ""},
		{starred, first, "a~y1\n~", ""},
	} {
		var warned []string
		for _, control := range []struct{ name, keys string }{{"Hint", "h"}, {"Undo", "u"}, {"Restart", "ma"}, {"Review", "mv"}} {
			d := withSave(t, c.saved, c.args).keys(c.keys)
			before := string(*d.disk)
			if checkDrawing(d.keys(control.keys)); !strings.Contains(d.phrases(), control.name+" counts as help") {
				continue
			}
			warned = append(warned, control.name)
			if string(*d.disk) != before || string(*d.keys(control.keys[len(control.keys)-1:]).disk) == before {
				t.Errorf("after %q, %s acted at its first press, or not at its second", c.keys, control.name)
			}
		}
		if got := strings.Join(warned, " "); got != c.want {
			t.Errorf("%s after %q: %q warned, want %q", c.args, c.keys, got, c.want)
		}
	}
}

func TestNeitherAWordNorADoubleClickCostsAStreak(t *testing.T) {
	for _, keys := range []string{"help\nhelp\n", "undo\nundo\n", "h→h", "huhu", "max\x1bmax\x1b", "hm\x1bh"} {
		if game := withSave(t, aStreak, tenSticks).keys("1\n~" + keys).game(); game.Helped || game.Match.Played() != 2 {
			t.Errorf("%q left %+v", keys, game)
		}
	}
	d := withSave(t, aStreak, tenSticks)
	click := d.tap("Hint")
	d.send(click)
	d.wait(5).send(click)
	if d.game().Helped {
		t.Error("a double click passed the warning")
	}
	if d.wait(30).send(click); !d.game().Helped {
		t.Error("a later click did not pass it")
	}
}

func TestARestartStandsWhateverIsTypedNext(t *testing.T) {
	drive(t, tenSticks).keys("1\n~ma~x\n").shows("10 sticks left").keys("r").shows("8 sticks left")
}
