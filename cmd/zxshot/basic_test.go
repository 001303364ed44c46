package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/testrig"
)

// inFolderWith makes some files in a new working folder.
func inFolderWith(t *testing.T, content map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range content {
		testrig.Write(t, name, text)
	}
}

func TestTakeRunsBASICUntilItStopsOrWaits(t *testing.T) {
	const clock = "10 PRINT AT 0,0;INT ((PEEK 23672+256*PEEK 23673+65536*PEEK 23674)/3000);\" minutes\": PAUSE 999: GO TO 10"
	inFolderWith(t, map[string]string{
		"stops.bas": `10 PAUSE 5000: PRINT "late": STOP`,
		"asks.bas":  `10 RANDOMIZE: PRINT "seed ";PEEK 23670: INPUT a: PAUSE 9: PRINT "got ";a`,
		"clock.bas": clock,
		"types.zxs": "load asks.bas\nstart --seed 4\nsettle\ntype 3\nkey enter",
		"until.zxs": "load clock.bas\nuntil 3 minutes",
		"waits.zxs": "load clock.bas\nwait 7000",
	})
	for line, want := range map[string]string{
		"stops.bas":                    "late",
		"asks.bas":                     "seed 1\n",
		"asks.bas --seed 9":            "seed 9\n",
		"clock.bas":                    "59 minutes",
		"clock.bas --speed 50":         "59 minutes",
		"--script waits.zxs --speed 2": "4 minutes",
		"--script until.zxs":           "3 minutes",
		"-":                            "piped",
		"--script types.zxs":           "seed 4\ngot 3",
		"--script types.zxs --seed 5":  "seed 5\ngot 3",
		"--script waits.zxs":           "2 minutes",
		"asks.bas --script waits.zxs":  "seed 1\n",
	} {
		code, stdout, stderr := pipe(`10 PRINT "piped"`, strings.Fields("take --format txt -o - "+line)...)
		if code != cli.Success || !strings.HasPrefix(stdout, want) {
			t.Errorf("take %s: exit %d, with %q and %q", line, code, stdout, stderr)
		}
	}
	if size := len(produce(t, "a.wav", "take", "clock.bas")); size != 44+10*60*2*44100 {
		t.Errorf("the sound of a program that never ends is %d bytes, and not ten minutes", size)
	}
}

func TestAFailingReportStillGivesItsPicture(t *testing.T) {
	inFolderWith(t, map[string]string{
		"game.bas":     "# a note\n10 PRINT \"Score 0\"\n20 PLOT 300,0",
		"careless.zxs": "load game.bas\nsettle\nsnap end",
		"expects.zxs":  "load game.bas\nsettle\nexpect B Integer out of range\nsnap end",
	})
	for _, line := range []string{"take game.bas -o a.txt", "take --script careless.zxs -o b.txt", "take game.bas -o c.gif"} {
		words := strings.Fields(line)
		code, _, stderr := zxshot(words...)
		testrig.InOrder(t, stderr, "game.bas:3", "B Integer out of range")
		if picture := testrig.Read(t, words[len(words)-1]); code != cli.Failure || !strings.HasPrefix(picture, "Score 0") && !strings.HasPrefix(picture, "GIF") {
			t.Errorf("%s: exit %d, with %.20q", line, code, picture)
		}
	}
	code, _, stderr := zxshot("check", "--update", ".")
	if _, err := os.Stat("careless.golden"); err == nil || code != cli.Failure || !strings.Contains(stderr, "2 scripts, 2 snaps, 1 failure") {
		t.Errorf("exit %d, with %s", code, stderr)
	}
	testrig.Read(t, "expects.golden/end.png")
}

func TestEveryCommandTellsAListingsWarningsOnce(t *testing.T) {
	const script = "load game.bas\nsettle\nexpect 2"
	inFolderWith(t, map[string]string{"game.bas": "10 PRINT 1\n10 PRINT 2", "a.zxs": script, "b.zxs": script})
	for _, line := range []string{
		"take game.bas -o a.png", "take --script a.zxs -o a.png", "take game.bas --script a.zxs -o a.png", "check .", "convert game.bas -o a.tap",
	} {
		if code, _, stderr := zxshot(strings.Fields(line)...); code != cli.Success || strings.Count(stderr, "game.bas:2:1: warning: this replaces line 10") != 1 {
			t.Errorf("zxshot %s: exit %d, with %q", line, code, stderr)
		}
	}
}

func TestVALSaysHowToWriteAKeywordThatIsOnlyLetters(t *testing.T) {
	inFolderWith(t, map[string]string{"plot.bas": `10 INPUT f$: PRINT VAL f$`})
	for answer, want := range map[string]string{
		"sqr 49":    `2 Variable not found, 10:2; SQR is only letters in VAL's string: write or type it as \{SQR}`,
		"1+SIN (2)": `C Nonsense in BASIC, 10:2; SIN is only letters`,
		"zz":        "2 Variable not found, 10:2\n",
		`\{SQR}49`:  "7\n",
	} {
		_, stdout, stderr := pipe(fmt.Sprintf("settle\ntype %q\nkey enter", answer), strings.Fields("take plot.bas --script - --format txt -o -")...)
		testrig.Contains(t, stdout+stderr, want)
	}
}

func TestAKeywordThatCannotRunHereStillGoesOnATape(t *testing.T) {
	inFolderWith(t, map[string]string{"game.bas": `10 PLAY "cde"`})
	if tape := produce(t, "game.tap", "convert", "game.bas"); !strings.Contains(string(tape), "\xA4\"cde\"\r") {
		t.Errorf("the tape is %q", tape)
	}
	if code, _, stderr := zxshot("take", "game.bas", "-o", "a.png"); code != cli.Failure || !strings.Contains(stderr, "game.bas:1: PLAY needs a 128K") {
		t.Errorf("exit %d, with %q", code, stderr)
	}
}

func TestBASICThatCannotBeUsedWritesNothing(t *testing.T) {
	inFolderWith(t, map[string]string{"bad.bas": "10 PRINT (1", "game.txt": "10 CLS", "s.zxs": "load game.txt", "a.sna": "\x00\x01"})
	for line, want := range map[string]struct {
		code int
		text string
	}{
		"take bad.bas -o a.png":                     {1, "bad.bas:1:12: "},
		"convert bad.bas -o a.tap":                  {1, "bad.bas:1:12: "},
		"take none.bas -o a.png":                    {1, "none.bas: "},
		"take a.sna -o a.png":                       {1, "the snapshot is cut short"},
		"convert a.sna -o a.bas":                    {1, "the snapshot is cut short"},
		"convert game.txt -o a.png":                 {1, "use zxshot take"},
		"take game.txt bad.bas -o a.png":            {2, "go into a folder"},
		"take game.txt s.zxs -o pictures/":          {2, "name a script with --script"},
		"take game.txt bad.bas --pile 5 -o all/":    {2, "--pile is an option of Nim"},
		"take --speed 2 -o a.png":                   {2, "--speed is an option of a Spectrum program"},
		"take game.txt --speed fast -o a.png":       {2, "speed cannot be"},
		"take - --script - -o a.png":                {2, "not both"},
		"take game.txt --level hard -o a.png":       {2, "--level is an option of Nim"},
		"take --script s.zxs --level hard -o a.png": {2, "--level is an option of Nim"},
		"take game.txt -o game.txt":                 {2, "also an input"},
		"take --script s.zxs -o game.txt":           {2, "also an input"},
		"check game.txt":                            {1, `load "game.bas"`},
	} {
		if code, _, stderr := zxshot(strings.Fields(line)...); code != want.code || !strings.Contains(stderr, want.text) {
			t.Errorf("zxshot %s: exit %d, with %q", line, code, stderr)
		}
	}
	if entries, _ := os.ReadDir("."); len(entries) != 4 || testrig.Read(t, "game.txt") != "10 CLS" {
		t.Errorf("the folder holds %v", entries)
	}
}
