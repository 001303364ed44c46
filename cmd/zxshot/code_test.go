package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/screentest"
)

// calling returns the lines of a listing that poke some machine code and call it.
func calling(code string) string {
	return "90 DATA " + code + ",-1\n91 FOR a=40000 TO 40099: READ b: IF b>=0 THEN POKE a,b: NEXT a\n92 RANDOMIZE USR 40000\n"
}

const (
	useSoundChip = "1,253,191,237,65,201" // LD BC,BFFDh: OUT (C),B: RET
	loopForEver  = "24,254"
)

func TestAWarningIsToldOnceAndStaysOutOfThePicture(t *testing.T) {
	script := "load ay.bas\nsettle\nkey reset\nsettle\nstart\nsettle\nexpect \"0 OK\""
	inFolderWith(t, map[string]string{"ay.bas": calling(useSoundChip), "quiet.bas": "10 STOP", "a.zxs": script, "b.zxs": script})
	for _, line := range []string{"take ay.bas -o ay.txt", "take ay.bas quiet.bas --format txt -o .", "take --script a.zxs -o ay.txt", "check ."} {
		code, _, stderr := zxshot(strings.Fields(line)...)
		if code != cli.Success || !strings.HasPrefix(stderr, "ay: warning: ") || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: exit %d, with %q", line, code, stderr)
		}
		if text := strings.TrimSpace(testrig.Read(t, "ay.txt")); text != "0 OK, 92:1" {
			t.Errorf("%s shows %q", line, text)
		}
	}
}

func TestSettleGivesMachineCodeAMinuteOfItsOwnTime(t *testing.T) {
	inFolderWith(t, map[string]string{"a.bas": calling(loopForEver), "a.zxs": "load a.bas\nstart --speed max\nsettle\nsnap a"})
	_, _, stderr := zxshot("check", "a.zxs")
	testrig.InOrder(t, stderr, "a.zxs:3: ", "use wait or until")
}

func TestTheStandardFontIsReadWhateverIsInCHARS(t *testing.T) {
	for _, page := range []string{"0", "64", "200"} { // noise, the display and zeros
		inFolderWith(t, map[string]string{"a.bas": `10 PRINT "Game over": POKE 23607,` + page + "\n" + calling(loopForEver)})
		if _, text, _ := pipe(`until "game over"`+"\nwait 50", strings.Fields("take a.bas --script - --format txt -o -")...); strings.TrimSpace(text) != "Game over" {
			t.Errorf("with CHARS at page %s, the screen reads %q", page, text)
		}
	}
}

func codeFile(address uint16, data string) []tape.Block {
	return tape.File{Header: tape.Header{Kind: tape.Code, Length: uint16(len(data)), Param1: address}, Data: []byte(data)}.Blocks()
}

func TestTheAdviceForATapeOfCodeMakesItRun(t *testing.T) {
	const markScreen = "\x3E\x07\x32\x00\x40\x18\xFE" // LD A,7: LD (16384),A: JR $
	cover := codeFile(16384, strings.Repeat("\x01", 6912))
	inFolderWith(t, map[string]string{"cover.tap": string(tape.TAP(cover)), "a.tap": string(tape.TAP(slices.Concat(cover, codeFile(30000, markScreen))))})
	_, _, stderr := zxshot("take", "cover.tap", "-o", "a.png")
	testrig.Contains(t, stderr, "only a screen")

	_, _, stderr = zxshot("take", "a.tap", "-o", "a.png")
	advice := strings.Split(stderr, "\n")
	testrig.Write(t, "loader.bas", advice[1])
	if code, _, stderr := zxshot(strings.Fields(strings.ReplaceAll(advice[3], `"`, ""))[1:]...); code != cli.Success {
		t.Fatal(stderr)
	}
	if shown := produce(t, "a.scr", "take", "loads.tap"); shown[0] != 7 || shown[6911] != 1 {
		t.Errorf("the code or its screen is missing, after\n%s", stderr)
	}
}

func TestCodeThatWasSavedWithTheSystemVariablesStartsItself(t *testing.T) {
	inFolderWith(t, map[string]string{"a.bas": `10 SAVE "all" CODE 23552,2000: PRINT "carried on"`})
	testrig.Write(t, "a.tap", string(tape.TAP(savedBy(t, "a.bas"))))
	testrig.Contains(t, string(produce(t, "a.txt", "take", "a.tap")), "carried on")
}

// savedBy returns what a listing SAVEs.
func savedBy(t *testing.T, path string) (blocks []tape.Block) {
	t.Helper()
	app, err := basic.Load(path, []byte(testrig.Read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	run := screentest.Start(t, app)
	run.Settle()
	files, err := deck.Files(run.Saved())
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range files {
		blocks = append(blocks, f.Blocks()...)
	}
	return blocks
}

func TestARealROMRunsEveryKindOfFile(t *testing.T) {
	snapshot := make([]byte, 27+49152)
	snapshot[24] = 0x80                                // SP, at which stands 8002h
	copy(snapshot[27+0x4000:], "\x02\x80\xC3\x00\x00") // JP 0
	inFolderWith(t, map[string]string{
		"roms/free.rom": testrig.Read(t, testrig.FreeROM(t)), "short.rom": "abc", "a.bas": `10 PRINT "sum ";6*7`, "a.sna": string(snapshot),
		"tests/a.zxs": "load \"\"\nstart --rom ../roms/free.rom\nuntil \"Nine Tiles\"\ntype \"print 6*7\"\nkey enter\nuntil \"42\"",
	})
	for _, c := range []struct {
		line string
		code int
		want string
	}{
		{"convert a.bas -o a.tap", cli.Success, ""},
		{"take a.bas --rom roms/free.rom --format txt -o -", cli.Success, "sum 42"},
		{"take a.tap --rom roms/free.rom --format txt -o -", cli.Success, "sum 42"},
		{"take a.sna --rom roms/free.rom --format txt -o -", cli.Success, "Nine Tiles"},
		{"check tests", cli.Success, "ok: 1 script"},
		{"take a.bas --rom short.rom -o a.png", cli.BadUsage, "exactly 16384 bytes"},
		{"take a.bas --rom= -o a.png", cli.BadUsage, "needs the name"},
		{"take a.bas --rom none.rom -o a.png", cli.BadUsage, "none.rom: "},
	} {
		if code, stdout, stderr := zxshot(strings.Fields(c.line)...); code != c.code || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%s: exit %d, with %q and %q", c.line, code, stdout, stderr)
		}
	}
}
