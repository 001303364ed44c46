package basic

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const twoLines = "10 PRINT \"one\"\n50 PRINT \"two\""

func TestANumberedLineDoesNotChangeAFilesProgram(t *testing.T) {
	for _, typed := range []string{"50\n", "50 stop\n", "0\n", "99999\n"} {
		r := load(t, twoLines).settle().typing(typed).wait(2)
		testrig.Contains(t, r.rows(), "game.bas")
		equal(t, "the screen after RUN", r.typing("run\n").settle().rows(), "one\ntwo\n0 OK, 50:1")
	}
}

func TestAPublishedProgramTakesNoTypingAndSaysHowToPlayAgain(t *testing.T) {
	r := startApp(t, mustLoad(t, "10 INPUT n: PRINT n"), host.Env{Browser: true}).settle().typing("7\n").settle()
	const ended = "7\nPress ENTER to play again.\n0 OK, 10:2"
	equal(t, "the screen", r.rows(), ended)
	equal(t, "the screen after typing", r.typing("10new").settle().rows(), ended)
	equal(t, "the screen after Enter", r.typing("\n").settle().rows(), "L")
	equal(t, "the prompt", r.Prompt(), host.NumberPrompt)
}

func TestEnterKeepsWhatWasLoaded(t *testing.T) {
	mine := promptWith(t, nil).typing("20 print \"mine\";v\nlet v=4\nsave \"mine\"\n").settle().stored(nil)
	for command, want := range map[string]string{"load": "mine4\n0 OK, 20:1", "merge": "one\nmine4\ntwo\n0 OK, 50:1"} {
		r := startApp(t, mustLoad(t, twoLines), host.Env{Saved: mine}).settle().typing(command + " \"mine\"\n").settle()
		for range 2 {
			equal(t, "the screen after "+command, r.typing("\n").settle().rows(), want)
		}
		equal(t, "the screen after Reset", r.send(tap(host.Reset)).settle().rows(), "one\ntwo\n0 OK, 50:1")
	}
}

func TestEnterStartsTheFileAgainIfNothingWasLoaded(t *testing.T) {
	for _, typed := range []string{`load "typo"`, `if 0 then merge ""`, `print "\{LOAD}"`, `save "a": verify "a"`} {
		r := load(t, "Auto 50\n"+twoLines).settle().typing(typed + "\n").settle()
		equal(t, "the screen after "+typed, r.typing("\n").settle().rows(), "two\n0 OK, 50:1")
	}
}

func promptWith(t *testing.T, saved []byte) *testRun {
	app, err := Load("", nil)
	equal(t, "the error", err, nil)
	return startApp(t, app, host.Env{Saved: saved}).settle()
}

func TestTypedLinesLastFromRunToRun(t *testing.T) {
	saved := promptWith(t, nil).typing("10 print 6*7\n20 stop\n30 cls\n20\n").settle().stored(nil)
	r := promptWith(t, saved)
	equal(t, "the next run's screen", r.rows(), "  10 PRINT 6*7\n  30 CLS\nL")
	equal(t, "the screen after Reset", r.typing("30\n").send(tap(host.Reset)).settle().rows(), "  10 PRINT 6*7\nL")
	equal(t, "what it prints", r.typing("\n").settle().rows(), "42\n0 OK, 10:1")
}

func TestOnlyATypedNEWForgetsTheTypedLines(t *testing.T) {
	for typed, want := range map[string]string{"new\n": "L", "run\n": "  10 NEW\nL", "print usr 0\n": "  10 NEW\nL"} {
		saved := promptWith(t, nil).typing("10 new\n" + typed).settle().stored(nil)
		equal(t, "the next run's screen after "+typed, promptWith(t, saved).rows(), want)
	}
}

func TestTwoWindowsShareTheTypedLines(t *testing.T) {
	saved := promptWith(t, nil).typing("10 cls\n").settle().stored(nil)
	news := host.Event{Kind: host.Stored, Text: string(saved)}
	for name, other := range map[string]*testRun{
		"at its prompt": promptWith(t, nil).typing("2").send(news),
		"that is busy":  promptWith(t, nil).typing("pause 0\n").settle().send(news, tap(host.Esc)).settle().typing("2"),
	} {
		both := other.typing("0 stop\n").settle().stored(saved)
		equal(t, "what is kept with a window "+name, promptWith(t, both).rows(), "  10 CLS\n  20 STOP\nL")
	}
}

func TestAGoFunctionTakesBreakAndReset(t *testing.T) {
	runs := 0
	r := start(t, func(m *Machine) {
		runs++
		m.Print(screen.Text("run "), Num(runs))
		m.InputLine()
		m.Beep(10, 0)
	}).settle()
	equal(t, "the screen", r.send(tap(host.Esc)).settle().rows(), "run 1\nH STOP in INPUT, 0:1")
	equal(t, "the screen", r.typing("a").settle().typing("\n").wait(9).send(tap(host.Esc)).rows(), "run 2\nL BREAK into program, 0:1")
	equal(t, "the screen", r.typing("a").settle().send(tap(host.Reset)).settle().rows(), "run 4\nL")
}

func TestTheShiftsAreKeysOfTheirOwn(t *testing.T) {
	const shows = `10 PRINT AT 0,0;IN 65278;" ";IN 32766;" ";CODE INKEY$;"   ": GO TO 10`
	for want, keys := range map[string][]host.Key{
		"190 191 0":  {host.CapsShift},
		"191 189 0":  {host.SymbolShift},
		"190 189 0":  {host.CapsShift, host.SymbolShift},
		"191 189 34": {host.CapsShift, '"'},
		"191 185 46": {host.SymbolShift, 'm'},
		"188 191 90": {host.CapsShift, 'z'},
		"190 191 53": {host.CapsShift, '5'},
	} {
		r := load(t, shows)
		for _, key := range keys {
			r.send(hold(key))
		}
		equal(t, "the readings", r.wait(20).rows(), want)
		for _, key := range keys {
			r.send(release(key))
		}
		equal(t, "the readings once the keys are up", r.wait(20).rows(), "191 191 0")
	}
	early := load(t, shows, "--keyboard", "early").send(hold('x')).wait(20).rows()
	equal(t, "an early keyboard's readings", strings.Fields(early)[0]+" "+strings.Fields(early)[1], "251 255")
}

func TestOutMovesTheSpeaker(t *testing.T) {
	edges := 0
	for _, out := range load(t, "10 FOR i=1 TO 20: OUT 254,16: OUT 254,16: OUT 254,0: NEXT i").settle().outputs {
		edges += len(out.Edges)
	}
	equal(t, "the number of edges", edges, 40)
}
