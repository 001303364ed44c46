package main

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/testrig"
)

func TestTakeGivesAPictureOfEachProgramAndListsThoseThatDidNotRun(t *testing.T) {
	inFolderWith(t, map[string]string{
		"a.bas": `10 INPUT n: PRINT "got ";n`, "bad.bas": "10 PRINT (", "falls.bas": `10 PRINT "so far": PRINT zz`, "z.bas": `10 INPUT n: PRINT -n`,
	})
	code, stdout, stderr := pipe("settle\ntype 7\nkey enter", strings.Fields("take *.bas none.tap --script - --format txt -o all")...)
	if code != cli.Failure || strings.Count(stdout, " -> ") != 3 {
		t.Errorf("exit %d, with %q", code, stdout)
	}
	testrig.InOrder(t, stderr, "bad.bas:1:11: ", "falls.bas", "2 Variable not found", "none.tap: ", "3 of 5 did not run:\n  bad.bas\n  falls.bas\n  none.tap\n")
	testrig.InOrder(t, testrig.Read(t, "all/a.txt")+testrig.Read(t, "all/z.txt"), "got 7", "-7")

	code, _, stderr = zxshot("take", "falls.bas", "--format", "txt", "-o", "all")
	if text := testrig.Read(t, "all/falls.txt"); code != cli.Failure || !strings.HasPrefix(text, "so far") {
		t.Errorf("exit %d, with %q and %q", code, stderr, text)
	}
}

func TestAProgramThatNeverStopsIsNotShownBlankOrHalfDrawn(t *testing.T) {
	inFolderWith(t, map[string]string{
		"redraws.bas": `10 CLS: PAUSE 99: PRINT "one": PAUSE 99: PRINT "two": PAUSE 2: GO TO 10`,
		"hides.bas":   `10 PRINT "one"'"two": PAUSE 99: CLS: PRINT INK 7;"much more, but unseen"` + "\n20 PAUSE 999: GO TO 20",
		"goes-on.bas": `10 PRINT "a long and crowded title": PAUSE 99: CLS: PRINT "one"'"two"` + "\n20 PAUSE 999: GO TO 20",
	})
	for _, name := range []string{"redraws.bas", "hides.bas", "goes-on.bas"} {
		if text := produce(t, "a.txt", "take", name); strings.TrimSpace(string(text)) != "one\ntwo" {
			t.Errorf("%s shows %q", name, text)
		}
	}
}

func TestMachineCodeIsWatchedForAMinute(t *testing.T) {
	const waitsASecond = "6,50,118,16,253,201" // LD B,50: HALT: DJNZ to the HALT: RET
	inFolderWith(t, map[string]string{
		"game.bas": "10 FOR a=4e4 TO 40005: READ b: POKE a,b: NEXT a: PAUSE 9999: DATA " + waitsASecond +
			"\n20 FOR n=1 TO 1e9: RANDOMIZE USR 4e4: PRINT AT 0,0;INT (n/10);\"0 seconds\": NEXT n",
	})
	if text := string(produce(t, "a.txt", "take", "game.bas")); !strings.HasPrefix(text, "60 seconds") {
		t.Errorf("the screen shows %q", text)
	}
}

func TestTheCommandLinesROMReplacesTheScripts(t *testing.T) {
	poking := func(value string) string { // LD A,value: LD (16384),A: HALT, with interrupts disabled
		return "\xF3\x3E" + value + "\x32\x00\x40\x76" + strings.Repeat("\x00", 16384-7)
	}
	inFolderWith(t, map[string]string{
		"a.bas": "10 STOP", "my.rom": poking("1"), "tests/my.rom": poking("2"), "tests/a.zxs": "load ../a.bas\nstart --rom my.rom\nwait 9",
	})
	for line, want := range map[string]byte{"a.bas --rom my.rom": '1', "--script tests/a.zxs": '2', "--script tests/a.zxs --rom my.rom": '1'} {
		if got := produce(t, "a.scr", strings.Fields("take "+line)...)[0]; got != want {
			t.Errorf("take %s ran ROM %q", line, got)
		}
	}
}

func TestTakesHelpGroupsItsFlags(t *testing.T) {
	_, help, _ := zxshot("take", "--help")
	_, flags, _ := strings.Cut(help, "Flags for ")
	testrig.InOrder(t, flags, "any run:", "--output", "--script", "--seed", "program:", "--speed", "--keyboard", "Nim:", "--game", "--pile")
}
