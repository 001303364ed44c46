package basic

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func TestInReadsTheRowsAndTheJoystick(t *testing.T) {
	const shows = `10 PRINT AT 0,0;IN 64510;" ";IN 57342;" ";IN 65278;" ";IN 61438;" ";IN 31;" ";CODE INKEY$;"   ": GO TO 10`
	for want, c := range map[string]struct {
		args []string
		keys []host.Key
	}{
		"191 191 191 191 0 0":   {},
		"190 190 191 191 0 0":   {keys: []host.Key{'q', 'p'}},
		"189 191 190 191 0 87":  {keys: []host.Key{'W'}},
		"191 191 190 183 8 11":  {keys: []host.Key{host.Up}},
		"191 191 191 187 17 0":  {keys: []host.Key{host.Right, ' '}},
		"191 189 191 191 2 111": {args: []string{"--arrows", "qaop"}, keys: []host.Key{host.Left}},
	} {
		r := load(t, shows, c.args...)
		for _, key := range c.keys {
			r.send(hold(key))
		}
		equal(t, "the readings", r.wait(20).rows(), want)
		for _, key := range c.keys {
			r.send(release(key))
		}
		equal(t, "the readings once the keys are up", r.wait(20).rows(), "191 191 191 191 0 0")
	}
}

func TestTheArrowsAreTheCursorKeysThatAProgramKnows(t *testing.T) {
	for tests, want := range map[string]string{
		`k$="5" OR k$="8"`:                       "53",
		`k$=CHR$ 8 OR k$="5" OR k$="8"`:          "8",
		`k$>="1" AND k$<="8"`:                    "8",
		`SCREEN$ (1,1)="5" OR SCREEN$ (1,1)="8"`: "8",
	} {
		r := load(t, "10 PAUSE 0: LET k$=INKEY$: PRINT CODE k$: STOP\n20 IF "+tests+" THEN STOP").settle()
		got, _, _ := strings.Cut(r.send(tap(host.Left)).settle().rows(), "\n")
		equal(t, tests, got, want)
	}
}

func TestAHeldKeyRepeatsAsInTheROM(t *testing.T) {
	r := load(t, `10 PAUSE 0: PRINT CHR$ PEEK 23560;: GO TO 10`).settle().send(hold('x')).wait(30)
	equal(t, "the screen before the delay is over", r.rows(), "x")
	equal(t, "the screen after three repeats", r.wait(18).rows(), "xxxx")
	equal(t, "the screen once it is up", r.send(release('x')).settle().wait(50).rows(), "xxxx")
}

func TestWhichKeysEndAPause(t *testing.T) {
	for between, ends := range map[string]bool{`PRINT ;`: true, `CLS`: false, `BEEP .01,0: INPUT ""`: false} {
		r := load(t, "10 CIRCLE 99,99,50: "+between+": PAUSE 0").wait(2).typing("a").settle()
		equal(t, "whether an earlier key ends the PAUSE after "+between, r.Stopped(), ends)
	}
	equal(t, "whether a tap ends it", load(t, "10 PAUSE 0").settle().send(host.Event{Kind: host.Click}).settle().Stopped(), true)
}

func TestKeysFromAGameDoNotReachItsInput(t *testing.T) {
	for looks, want := range map[string]string{`LET k=0`: "abL", `LET k=CODE INKEY$`: "L", `LET k=IN 31`: "L", `LET k=PEEK 23560`: "L"} {
		r := load(t, "10 CIRCLE 99,99,50: "+looks+": CLS : INPUT n").wait(2).typing("ab").settle()
		equal(t, "the line after "+looks, r.rows(), want)
	}
}

func TestBreak(t *testing.T) {
	slowFunction := "1 DEF FN a()=1" // which each of the others doubles
	for letter := 'b'; letter <= 'z'; letter++ {
		slowFunction += fmt.Sprintf(": DEF FN %c()=FN %c()+FN %[2]c()", letter, letter-1)
	}
	for listing, want := range map[string]string{
		"10 GO TO 10":                      "L BREAK into program, 10:1",
		"10 CLS : PAUSE 0: PRINT 1":        "L BREAK into program, 10:2",
		"10 BEEP 10,0: PRINT 1":            "L BREAK into program, 10:1",
		"10 INPUT LINE a$":                 "H STOP in INPUT, 10:1",
		"10 PRINT : GO TO 10":              "D BREAK - CONT repeats, 10:1",
		slowFunction + "\n20 PRINT FN z()": "D BREAK - CONT repeats, 20:1",
	} {
		r := load(t, listing).wait(100).send(tap(host.Esc))
		equal(t, listing, r.rows(), want)
		equal(t, listing+": the error", r.Err(), nil)
	}
	equal(t, "the screen after N", load(t, "10 PRINT : GO TO 10").settle().typing("n").settle().rows(), "D BREAK - CONT repeats, 10:1")
	r := load(t, "10 PAUSE 0: PRINT 1").settle().send(tap(host.Esc)).typing("continue\n").settle()
	equal(t, "the screen after CONTINUE", r.rows(), "1\n0 OK, 10:2")
	equal(t, "the line after Esc", r.typing("junk").send(tap(host.Esc)).settle().rows(), "1\nL")
}

func TestAReportGoesToTheTerminalWithTheFilesLine(t *testing.T) {
	r := load(t, "# a note\n10 CLS\n\n20 CLS : PLOT 300,0\n").settle()
	const want = "game.bas:4: B Integer out of range, 20:2"
	equal(t, "the error", fmt.Sprint(r.Err()), want)
	equal(t, "errors.Is", errors.Is(r.Err(), screen.ErrOutOfRange), true)
	equal(t, "whether it was logged", slices.ContainsFunc(r.outputs, func(o host.Output) bool { return o.Log == want }), true)
	equal(t, "the screen after a game's keys", r.send(tap(host.Left), tap(' ')).settle().rows(), "B Integer out of range, 20:2")
	equal(t, "the error after a command", r.typing("cls\n").settle().Err(), nil)
	equal(t, "errors.Is", errors.Is(load(t, "10 PRINT USR 1").settle().Err(), ErrMachineCode), true)
}

func TestSpeed(t *testing.T) {
	const counts = "10 PRINT AT 0,0;PEEK 23672+256*PEEK 23673+65536*PEEK 23674-1: PAUSE 1: GO TO 10"
	for want, r := range map[float64]*testRun{
		200:     load(t, counts).wait(200),
		100:     load(t, counts, "--speed", "0.5").wait(200),
		800:     load(t, counts, "--speed=4").wait(200),
		400_000: load(t, counts, "--speed", "MAX").wait(200),
		1100:    load(t, counts).send(hold(host.Tab)).wait(99).send(release(host.Tab)).wait(99),
	} {
		var frames float64
		if _, err := fmt.Sscan(r.rows(), &frames); err != nil || frames > want || frames < want-4 {
			t.Errorf("%v frames have passed, want %v: %v", frames, want, err)
		}
	}
	for _, args := range [][]string{{"--speed", "0"}, {"--speed", "NaN"}, {"--speed"}, {"--arrows", "qaoé"}, {"--level"}} {
		if _, err := mustLoad(t, counts).New(host.Env{Args: args}); err == nil || !strings.Contains(err.Error(), args[0][2:]) {
			t.Errorf("%v gives %v", args, err)
		}
	}
}

func TestAListingsTonesHaveTheROMsGaps(t *testing.T) {
	tones, gaps := load(t, "10 FOR i=1 TO 9: BEEP .03,i: NEXT i").settle().heard()
	equal(t, "the number of tones", len(tones), 9)
	if slices.Min(gaps) != slices.Max(gaps) || gaps[0] < 50_000 || gaps[0] > 100_000 {
		t.Errorf("the gaps are %v T-states", gaps)
	}
}

func TestTheFrameCounterStartsAtTheSeedAndCountsSleep(t *testing.T) {
	const listing = "10 RANDOMIZE : PRINT PEEK 23670: PAUSE 0: PRINT PEEK 23672"
	r := startApp(t, mustLoad(t, listing), host.Env{Seed: 40}).wait(100).typing("a").settle()
	equal(t, "the screen", r.rows(), "40\n141\n0 OK, 10:4")
}

func TestAListingSpeaks(t *testing.T) {
	r := load(t, `10 PRINT "Hello": INPUT "Age? ";n: PRINT "Bye"`).settle().typing("+\n").settle().typing("7\n").settle()
	said := ""
	for _, out := range r.outputs {
		said += out.Say + " "
	}
	testrig.InOrder(t, said, "Hello\nAge?", "should come here", "Bye\n0 OK, 10:3")
}

func TestANoticeIsShownAndLeavesTheProgramsScreenAlone(t *testing.T) {
	r := load(t, `10 PRINT "x": PAUSE 0: PRINT SCREEN$ (0,0);: PAUSE 0`).settle()
	r.send(host.Event{Kind: host.Notice, Text: "Saved a picture"}).typing("a").wait(9)
	equal(t, "the screen", r.rows(), "Saved a picture\nx")
	equal(t, "the allocations of a tick", testing.AllocsPerRun(5, func() { r.Tick(host.Event{}) }), 0)
	equal(t, "the screen afterwards", r.settle().rows(), "x\nx")
}

func TestARefusedCommandSaysWhy(t *testing.T) {
	r := load(t, "10 STOP").settle().typing("x=3\n").wait(9)
	equal(t, "the screen", r.rows(), "Not BASIC: an assignment needs\nLET before it. Esc clears the\nline.\n?x=3L")
	equal(t, "the screen after Esc", r.send(tap(host.Esc)).wait(1).rows(), "L")
}

func TestWithNoFileItOpensAtThePrompt(t *testing.T) {
	app, err := Load("", nil)
	equal(t, "the error", err, nil)
	equal(t, "the screen", startApp(t, app, host.Env{}).settle().rows(), "L")
	r := startApp(t, app, host.Env{})
	equal(t, "the screen", r.typing("10 print 6*7\n").settle().rows(), "  10>PRINT 6*7\nL")
	equal(t, "the screen", r.typing("\n").settle().rows(), "42\n0 OK, 10:1")
}

func TestTheKeysThatAProgramTestsForBecomeButtonsIfTheySteerOrAreAllThatItTakes(t *testing.T) {
	for listing, want := range map[string]string{
		`10 LET x=x+(INKEY$="p")-("o"=INKEY$): IF a$="z" THEN STOP`:           "[p o]",
		"10 IF k$=\"Z\" OR k$=\"z\" OR k$=\"x\" THEN STOP\n20 LET k$=INKEY$":  "[z x]",
		`10 LET k=CODE INKEY$: IF k=8 OR k=9 OR k=CODE "m" OR x=65 THEN STOP`: "[left right m]",
		`10 LET u$="o": IF CHR$ PEEK 23560=u$ OR INKEY$="p" THEN STOP`:        "[o p]",
		`10 LET k$=INKEY$: IF k$<"5" OR k$>"8" THEN GO TO 10`:                 "[5 6 7 8]",
		`10 IF IN VAL "57342"=190 OR IN 31 THEN STOP`:                         "[p o i u y up down left right space]",
		`10 LET k$=INKEY$: IF k$<"1" OR k$>"8" THEN GO TO 10`:                 "[]",
		`10 IF INKEY$=" " OR INKEY$<>"" THEN POKE USR "a",1`:                  "[space]",
		`10 LET k$=INKEY$: IF k$="y" OR k$="n" THEN STOP`:                     "[y n]",
		`10 LET k$=INKEY$: IF VAL ("0"+k$)=q OR k$="y" THEN STOP`:             "[]",
		`10 LET k$=INKEY$: IF k$="y" THEN PRINT k$`:                           "[]",
		`10 LET k$="a": IF INKEY$=k$ OR INKEY$="y" THEN STOP`:                 "[]",
		`10 LET k$(1)=INKEY$: IF INKEY$="y" THEN STOP`:                        "[]",
		`10 IF CODE INKEY$=n+1 OR INKEY$="y" THEN STOP`:                       "[]",
		`10 IF INKEY$="y" THEN PRINT IN n`:                                    "[]",
		`10 IF INKEY$="y" THEN RANDOMIZE USR 32768`:                           "[]",
		`10 IF VAL INKEY$=n OR INKEY$="y" THEN STOP`:                          "[]",
	} {
		equal(t, listing, fmt.Sprint(mustLoad(t, listing).Keys), want)
	}
}

func TestARunningTickAllocatesNothing(t *testing.T) {
	const listing = `10 DEF FN f(x)=x*SIN x: DIM a(9): DATA 1,"b"
20 RESTORE : READ n,b$: LET a$=STR$ RND+b$+INKEY$: LET a(n)=FN f(VAL "n+1.5")
30 GO SUB 40: IF IN 31 OR a$<>"" THEN GO TO 20
40 POKE 23692,9: PRINT a$,a(1);SCREEN$ (0,0): PLOT n,n: DRAW 9,9: PAUSE 1: RETURN`
	p := load(t, listing).send(hold('a')).wait(500).Program
	allocations := testing.AllocsPerRun(1, func() {
		for range 500 {
			p.Tick(host.Event{})
		}
	})
	equal(t, "the number of allocations", allocations, 0)
	equal(t, "Stopped", p.Stopped(), false)
}
