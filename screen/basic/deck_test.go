package basic

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func blocksOf(t testing.TB, text string) []tape.Block {
	t.Helper()
	source, err := listing.Open("part.bas", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return source.Tape
}

func fileOf(kind tape.Kind, name string, param1 uint16, data ...byte) []tape.Block {
	return tape.File{Header: tape.Header{Kind: kind, Name: tape.Name(name), Length: uint16(len(data)), Param1: param1, Param2: uint16(len(data))}, Data: data}.Blocks()
}

func tapeOf(files ...[]tape.Block) string { return string(tape.TAP(slices.Concat(files...))) }

// stored returns the saved state after a run.
func (r *testRun) stored(before []byte) []byte {
	for _, out := range r.outputs {
		if out.Save != nil {
			before = out.Save(before)
		}
	}
	return before
}

func TestLoadReadsOnAlongTheTape(t *testing.T) {
	picture := make([]byte, machine.DisplaySize)
	picture[0] = 0xAA
	file := tapeOf(
		blocksOf(t, `10 LOAD "" SCREEN$ : LET p=PEEK 16384: LOAD "two" CODE : LOAD "" DATA s$(): MERGE "": CLS : GO TO 20`),
		fileOf(tape.Code, "picture", 16384, picture...),
		fileOf(tape.Code, "one", 40000, 1), fileOf(tape.Code, "two", 40000, 2),
		fileOf(tape.Characters, "names", 0, 1, 2, 0, 'h', 'i'),
		blocksOf(t, `20 PRINT p;" ";PEEK 40000;s$`),
	)
	r := load(t, file).settle()
	equal(t, "the screen", r.rows(), "170 2hi\n0 OK, 20:1")
	equal(t, "the screen after Enter", r.typing("\n").settle().rows(), "170 2hi\n0 OK, 20:1")

	cover := screen.New()
	mustLoad(t, file).Cover(cover)
	equal(t, "the cover", cover.Frame().Memory, screen.Memory(picture))
}

func TestOnlyAFreshStartRewindsTheTape(t *testing.T) {
	r := load(t, tapeOf(
		blocksOf(t, `10 LOAD "" CODE : STOP : LOAD "" CODE : CLS : PRINT PEEK 40000`),
		fileOf(tape.Code, "one", 40000, 1), fileOf(tape.Code, "two", 40000, 2),
	)).settle()
	for _, commands := range []string{"print 0\ncontinue\n", "run\ncontinue\n", "go to 10\ncontinue\n"} {
		for command := range strings.Lines(commands) {
			r.typing(command).settle()
		}
		equal(t, "the screen after "+commands, r.rows(), "2\n0 OK, 10:5")
	}
}

func TestADamagedBlockIsNotLoaded(t *testing.T) {
	code := fileOf(tape.Code, "code", 40000, 1)
	code[1].Bytes[1]++
	testrig.Contains(t, load(t, tapeOf(blocksOf(t, `10 LOAD "" CODE`), code)).settle().rows(), "R Tape loading error, 10:1")
}

func TestOnlyAStatementThatIsReachedIsReported(t *testing.T) {
	line := func(text ...byte) string {
		return tapeOf(fileOf(tape.Program, "odd", tape.NoAutostart, slices.Concat([]byte{0, 10, byte(len(text) + 1), 0}, text, []byte{13})...))
	}
	for want, file := range map[string]string{
		"9 STOP statement, 10:1":       line(token.Stop, ':', '?'),
		"a\nC Nonsense in BASIC, 10:1": line(token.Print, '"', 'a', '"', ';', '*'),
		"PLAY needs a 128K, 10:2":      line(token.Cls, ':', token.Play, '"', '"'),
		"ON ERR needs a Timex, 10:1":   line('{', token.Stop),
		"STICK needs a Timex, 10:1":    line(token.Print, '|', '('),
	} {
		equal(t, "the screen", load(t, file).settle().rows(), want)
	}
}

func TestHighScoresLast(t *testing.T) {
	const game = `10 LOAD "" DATA h(): LET h(1)=h(1)+1: SAVE "best" DATA h(): SAVE "game" LINE 20: CLS : PRINT h(1)`
	app := mustLoad(t, tapeOf(blocksOf(t, game), fileOf(tape.Numbers, "best", 0, 1, 1, 0, 0, 0, 40, 0, 0)))
	var saved []byte
	for _, want := range []string{"41", "42", "43"} {
		r := startApp(t, app, host.Env{Saved: saved}).settle()
		equal(t, "the screen", r.rows(), want+"\n0 OK, 10:6")
		saved = r.stored(saved)
	}
}

func TestAFirstRunLeavesTheTapeWhereItWas(t *testing.T) {
	const game = `10 DIM h(1): LOAD "best" DATA h(): LOAD "" CODE : PRINT PEEK 40000: SAVE "best" DATA h()`
	r := load(t, tapeOf(blocksOf(t, game), fileOf(tape.Code, "map", 40000, 7))).settle()
	equal(t, "the screen", r.rows(), "Bytes: map\n7\n0 OK, 10:5")
}

func TestALoadMayFindNothingOnlyIfTheProgramSavesTheSameThing(t *testing.T) {
	for statements, goesOn := range map[string]bool{
		`DIM h(1): LOAD "x" DATA h(): STOP: SAVE "x" DATA h()`:           true,
		`LOAD "x" CODE USR "a", 8: STOP: SAVE "x" CODE USR "a",8`:        true,
		`LOAD "x" CODE: STOP: SAVE "x" CODE 60000,8`:                     true,
		`LET n$="x": LOAD n$ CODE 6e4: STOP: SAVE n$ CODE 60000,8`:       true,
		`LOAD "" CODE 60000,8: STOP: SAVE "x" CODE 60000,8`:              false,
		`LOAD "x" DATA h(): STOP: SAVE "x" DATA h()`:                     false,
		`DIM h(1): LOAD "x" DATA h(): STOP: SAVE "x" DATA g()`:           false,
		`LOAD "x" CODE 60000,8: STOP: SAVE "y" CODE 50000,8`:             false,
		`LOAD "x" CODE: STOP: SAVE "game" LINE 1: SAVE "x" CODE 60000,8`: false,
		`LOAD "x" SCREEN$: STOP: SAVE "x" SCREEN$`:                       false,
		`VERIFY "x" CODE 60000,8: STOP: SAVE "x" CODE 60000,8`:           false,
	} {
		equal(t, statements, load(t, "10 "+statements).settle().Err() == nil, goesOn)
	}
}

func TestTwoWindowsKeepEachOthersFiles(t *testing.T) {
	first := load(t, `10 POKE 40000,7: SAVE "a" CODE 40000,1`).settle()
	second := load(t, `10 SAVE "b" CODE 40000,1: PAUSE 0: LOAD "a" CODE 50000: LOAD "b" CODE : CLS : PRINT PEEK 50000`).settle()
	both := second.stored(first.stored(nil))
	second.send(host.Event{Kind: host.Stored, Text: string(both)}).typing("x").settle()
	equal(t, "the screen", second.rows(), "7\n0 OK, 10:6")
}

func TestAFullStoreLosesNothing(t *testing.T) {
	r := load(t, `10 FOR i=1 TO 9: SAVE STR$ i CODE 0,49152: NEXT i`).settle()
	testrig.Contains(t, fmt.Sprint(r.Err()), "SAVE holds 256K at most, 10:2")
	next := startApp(t, mustLoad(t, `10 LOAD "5" CODE 0,1`), host.Env{Saved: r.stored(nil)}).settle()
	testrig.Contains(t, next.rows(), "Bytes: 5")
}

func TestAFileTooLongForATapeLosesNothing(t *testing.T) {
	r := load(t, `10 SAVE "most" CODE 0,65533: SAVE "all" CODE 0,65535`).settle()
	testrig.Contains(t, fmt.Sprint(r.Err()), "SAVE takes 65533 bytes at most, 10:2")
	next := startApp(t, mustLoad(t, `10 LOAD "most" CODE 0,1`), host.Env{Saved: r.stored(nil)}).settle()
	testrig.Contains(t, next.rows(), "Bytes: most")
}

func TestSavedStates(t *testing.T) {
	app := mustLoad(t, `10 LOAD "best" DATA h(): CLS : PRINT h(1)`)
	r := startApp(t, app, host.Env{Saved: []byte(testrig.Read(t, "testdata/saved-1.json"))}).settle()
	equal(t, "the screen", r.rows(), "1985\n0 OK, 10:3")
	equal(t, "whether a later version is left alone", errors.Is(app.CheckSaved([]byte(`{"version":2}`)), host.ErrNewerSave), true)
	for _, damaged := range []string{"{", "{}", `{"version":1,"tap":"AgD//w=="}`} {
		if err := app.CheckSaved([]byte(damaged)); err == nil || errors.Is(err, host.ErrNewerSave) {
			t.Errorf("%s gives %v", damaged, err)
		}
	}
}
