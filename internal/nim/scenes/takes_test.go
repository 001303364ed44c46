package scenes

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/screen/host"
)

func TestOnlyTheSetsNumbersCanBeChosen(t *testing.T) {
	const pile, rows = "--id sticks-12-t134-w-p-y-1", "--id rows-259-t134-w-p-y-1"
	for _, c := range []struct{ args, keys, want string }{
		{pile, "2\n", ""}, {pile, "9\n", ""}, {pile, "4\n", "4"}, {pile, "→→\n", "3"}, {pile, "←\n", "4"}, {pile, "→→→→\n", "1"},
		{rows, "b2\n", ""}, {rows, "a3\n", ""}, {rows, "c4\n", "C4"}, {rows, "b3↑\n", "A1"}, {rows, "↓↓→\n", "B3"},
	} {
		if got := drive(t, c.args).keys(c.keys).moves(); got != c.want {
			t.Errorf("%q made the moves %q, want %q", c.keys, got, c.want)
		}
	}
	drive(t, pile).keys("2").shows("Not allowed. Take 1, 3 or 4.")
	drive(t, rows).keys("a3").shows("Only 2 left. Take 1.")
	if got := drive(t, pile).click("Choose 2", "Choose 2").settle().click("Choose 9", "Choose 9").moves(); got != "14" {
		t.Errorf("clicks on the pieces took %s", got)
	}
}

func TestCustomGameDealsAnySet(t *testing.T) {
	for keys, want := range map[string]string{
		"↓↓→t": "STICKS-22-T134-", "↓↓1,5,9\nt": "STICKS-22-T159-", "↓↓→\n37\nt": "STICKS-22-T147-", "↓↓\n2\x1bt": "STICKS-22-4-",
		"↓↓→↑→t": "STICKS-22-5-", "↓↓→←t": "STICKS-22-4-", "↓↓4\n↑↑↑←t": "ROWS-357-T14-",
	} {
		if got := drive(t, "").click("Custom game").keys(keys).id(); !strings.HasPrefix(got, want) {
			t.Errorf("%q dealt %s, want %s", keys, got, want)
		}
	}
	if got := finish(drive(t, "--game stones --level easy --takes 1,6")).keys("a").id(); !strings.Contains(got, "-T16-") {
		t.Errorf("Play again dealt %s", got)
	}
}

func TestTheHintAndReviewOfEverySetFitAndStateThePattern(t *testing.T) {
	t.Parallel()
	for bits := range 256 {
		set := "t1"
		for n := 2; n <= 9; n++ {
			if bits>>(n-2)&1 == 1 {
				set += fmt.Sprint(n)
			}
		}
		for i, rule := range []string{"l", "w"} {
			pieces := []string{"sticks-30", "stones-29", "stones-30", "sticks-13"}[(bits+i)%4]
			d := driveFrom(t, fmt.Sprintf("--id %s-%s-%s-p-a-1", pieces, set, rule), host.Env{}, new([]byte))
			_, counts, _ := strings.Cut(match.Pattern(d.keys("h").game().Match.Now()).String(), ", leave")
			checkDrawing(d.shows(counts))
			checkDrawing(d.keys("\nh").shows(counts))
			checkDrawing(finish(d.keys("→\x1b")).keys("v").shows(counts))
			checkDrawing(d.keys("→→"))
			checkDrawing(d.keys("m"))
		}
		if bits%16 == 5 {
			reviewAll(t, "rows-9999-"+set+"-l-p-y-1")
			reviewAll(t, "rows-148-"+set+"-w-h-c-1")
		}
	}
}

func TestAMaximumThatIsRefusedOrClearedKeepsTheSet(t *testing.T) {
	for entry, want := range map[string]string{"35\n": "T134", "3\x1b": "T134", "3\b": "T134", "3\n": "3"} {
		if got := drive(t, "--takes 1,3,4").keys("5↓" + entry + "t").id(); !strings.HasPrefix(got, "STICKS-22-"+want+"-") {
			t.Errorf("%q dealt %s", entry, got)
		}
	}
}
