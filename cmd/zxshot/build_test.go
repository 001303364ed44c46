package main

import (
	"fmt"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

const teaTape = "\x13\x00\x00\x00game      \x0B\x00\x0A\x00\x0B\x00\x04" + "\x0D\x00\xFF\x00\x0A\x07\x00\xF5\"tea\"\r\x7A"

// convert fails unless the command succeeds, and returns its warnings.
func convert(t *testing.T, line string) (stderr string) {
	t.Helper()
	code, _, stderr := zxshot(strings.Fields("convert " + line)...)
	if code != cli.Success {
		t.Fatalf("%s: %s", line, stderr)
	}
	return stderr
}

func filesOn(t *testing.T, path string) (list []string) {
	blocks, _ := tape.ReadTAP([]byte(testrig.Read(t, path)))
	for _, f := range tape.Files(blocks) {
		list = append(list, fmt.Sprint(f.Title(), " ", f.Kind, " ", f.Param1, " ", f.Damaged))
	}
	return list
}

func TestAListingGoesToATapeAndBack(t *testing.T) {
	const plain = "Auto 10\n  10 PRINT \"tea\"\n"
	inFolderWith(t, map[string]string{"game.bas": "# a note\nAuto @top\n@top: print \"tea\"\n"})
	for _, line := range []string{"game.bas -o game.tap", "game.tap -o back.bas", "back.bas game.bas --format tap -o tapes"} {
		convert(t, line)
	}
	for name, want := range map[string]string{"game.tap": teaTape, "back.bas": plain, "tapes/game.tap": teaTape} {
		if got := testrig.Read(t, name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if again := testrig.Read(t, "tapes/back.tap"); again[21:] != teaTape[21:] {
		t.Errorf("the second tape is %q", again)
	}
	_, stdout, stderr := pipe(teaTape+teaTape, "convert", "-", "--format", "bas", "-o", "-")
	if stdout != plain || !strings.Contains(stderr, "not the tape's 2 other blocks") {
		t.Errorf("a tape of two programs gives %q and %q", stdout, stderr)
	}
}

func TestATapeIsBuiltFromItsParts(t *testing.T) {
	cover := sampleFrame(t, "first.scr")
	inFolderWith(t, map[string]string{
		"loader.bas":          `5 CLEAR 49999: LOAD "cover" SCREEN$: PRINT AT 0,0;: LOAD "sprites" CODE: LOAD "game"`,
		"art/cover.PNG":       string(picture.PNG(cover, 2)),
		"art/a_long_name.scr": string(cover.Memory[:]),
		"sprites.bin":         "\x07\x2A",
		"me@home/game.bas":    "Auto 20\n10 STOP\n20 CLS: PRINT \"got \";PEEK 50001",
		"old.tap":             teaTape,
	})
	convert(t, "sprites.bin@0xFFFE -o code.tap")
	if warnings := convert(t, "loader.bas art/cover.PNG sprites.bin@50000 me@home/game.bas code.tap old.tap art/a_long_name.scr -o all.tap"); !strings.HasPrefix(warnings, `all.tap: warning: nothing LOADs bytes "a_long_nam":`) {
		t.Error(warnings)
	}
	const want = "loader 0 5 false; cover 3 16384 false; sprites 3 50000 false; game 0 20 false; " +
		"sprites 3 65534 false; game 0 10 false; a_long_nam 3 16384 false"
	if got := strings.Join(filesOn(t, "all.tap"), "; "); got != want {
		t.Errorf("the tape holds %s", got)
	}
	testrig.Contains(t, string(produce(t, "a.txt", "take", "all.tap")), "got 42")
	if !testrig.SamePixels(testrig.DecodePNG(t, produce(t, "a.png", "convert", "all.tap", "--screen", "1")), cover) {
		t.Error("the cover has changed")
	}
	convert(t, "loader.bas -o alone.tap")
	if got := filesOn(t, "alone.tap")[0]; got != "loader 0 32768 false" {
		t.Errorf("a listing alone is %s", got)
	}
}

func TestAPartThatCannotGoOnATapeWritesNothing(t *testing.T) {
	inFolderWith(t, map[string]string{
		"a.bas": "10 CLS", "a.bin": "\xC9\xC9", "a.udg": "\x00\x18", "empty": "", "cut.png": string(picture.PNG(&screen.Frame{}, 1))[:99],
		"small.png": string(picture.Encode(picture.Corner(&screen.Frame{}, 2, 1))), "none.tzx": "ZXTape!\x1A\x01\x14",
		"b.tap": teaTape, "a.asm": " ret",
	})
	for part, want := range map[string]string{
		"a.bin": "as in a.bin@50000", "a.udg": "as in a.udg@50000", "a.bin@65535": "room for 1 bytes", "a.bin@16383": "RAM is from 16384",
		"a.bin@65536": "RAM is from", "a.bin@top": `cannot be "top"`, "a.bin@": `cannot be ""`, "empty@50000": "empty", "b.bin@50000": "b.bin: ",
		"cut.png": "the PNG is cut short", "small.png": "the picture is 16x16, and a screen is 256x192", "none.tzx": "no block",
		"none.tzx@50000": "leave out @50000", "b.tap@50000": "leave out @50000", "a.asm@50000": "assemble it first",
	} {
		code, _, stderr := zxshot("convert", "a.bas", part, "-o", "a.tap")
		if _, err := os.Stat("a.tap"); code != cli.Failure || !strings.Contains(stderr, want) || err == nil {
			t.Errorf("%s: exit %d, with %q", part, code, stderr)
		}
	}
}

func TestAFileThatCannotBeWrittenIsNotTakenForAFolder(t *testing.T) {
	inFolderWith(t, map[string]string{"a.bas": "10 CLS", "b.bas": "10 CLS"})
	for _, line := range []string{"convert a.bas b.bas -o game.tzx", "convert a.bas b.bas -o game.ZIP", "take a.bas b.bas -o game.tap"} {
		code, _, stderr := zxshot(strings.Fields(line)...)
		if entries, _ := os.ReadDir("."); code == cli.Success || !strings.Contains(stderr, "-o FOLDER") || len(entries) != 2 {
			t.Errorf("%s: exit %d, with %q and %v", line, code, stderr, entries)
		}
	}
}

func TestOnlyAnEarlierBuildIsReplacedWithoutForce(t *testing.T) {
	fileOf := func(kind tape.Kind, name string) string {
		return string(tape.TAP(tape.File{Header: tape.Header{Kind: kind, Name: tape.Name(name), Length: 1}, Data: []byte{1}}.Blocks()))
	}
	program := fileOf(tape.Program, "game")
	for _, c := range []struct {
		output, old string
		replaced    bool
	}{
		{"out.tap", program, true},
		{"out.tap", "", true},
		{"out.tap", fileOf(tape.Code, "game"), false},
		{"out.tap", fileOf(tape.Program, "other"), false},
		{"out.tap", program + program, false},
		{"out.tap", program + "\x03\x00\xFF\x01\xFE", false},
		{"out.tap", program + "\x09\x00cut", false},
		{"out.tap", "10 CLS", false},
		{"out.bas", "Auto 10\n  10 PRINT \"coffee\"\n", false},
		{"out.bas", "Auto 10\n  10 PRINT \"tea\"\n  20 CLS\n", false},
		{"out/game.bas", "  10 CLS\n", false},
	} {
		inFolderWith(t, map[string]string{"game.tap": teaTape, c.output: c.old})
		line := "game.tap -o " + strings.Replace(c.output, "/game.bas", " --format bas", 1)
		code, _, stderr := zxshot(strings.Fields("convert " + line)...)
		if replaced := testrig.Read(t, c.output) != c.old; replaced != c.replaced || replaced != (code == cli.Success) || replaced == strings.Contains(stderr, "--force") {
			t.Errorf("onto %q: exit %d, with %q", c.old, code, stderr)
		}
		convert(t, line+" --force")
		testrig.Contains(t, testrig.Read(t, c.output), `"tea"`)
	}
	if code, _, stderr := zxshot("convert", "game.tap@50000", "--force", "-o", "game.tap"); code != cli.BadUsage {
		t.Errorf("an input is replaced: exit %d, with %q", code, stderr)
	}
}

func TestWhatATAPCannotHoldIsNamed(t *testing.T) {
	const jumpedOver = "\x23\x02\x00\x10..\x02\x00\xFF\xFF"
	const turbo, pulses = "\x14\xAC\x01\x57\x03\x08..\x03\x00\x00\xFF\x01\xFE", "\x15.....\x01\x00\x00."
	inFolderWith(t, map[string]string{"a.tzx": "ZXTape!\x1A\x01\x14\x10.." + teaTape[:21] + "\x10.." + teaTape[21:] + turbo + pulses + jumpedOver + "\x10"})
	testrig.Contains(t, convert(t, "a.tzx -o a.tap"), "may not read block 3\n", "it lacks block 4\n", "played, so it lacks block 6\n", "ends inside block 7, so the rest is left out")
	if got := testrig.Read(t, "a.tap"); got != teaTape+"\x03\x00\xFF\x01\xFE" {
		t.Errorf("the tape is %q", got)
	}
}

func TestTheCellsThatClashAreNamed(t *testing.T) {
	img := testrig.RGBA(&screen.Frame{Borderless: true})
	for _, cell := range []picture.Cell{{Row: 2, Col: 5}, {Row: 2, Col: 31}, {Row: 23}} {
		img.Set(8*cell.Col, 8*cell.Row, color.RGBA{R: 255, A: 255})
		img.Set(8*cell.Col+1, 8*cell.Row, color.RGBA{G: 255, A: 255})
	}
	inFolderWith(t, map[string]string{"a.png": string(picture.Encode(img))})
	testrig.Contains(t, convert(t, "a.png -o a.scr"), ":\n  row 2, column 5, 31\n  row 23, column 0\n")
}

func TestANamesCodesNeverReachTheTerminal(t *testing.T) {
	inFolderWith(t, map[string]string{
		"load.bas": `10 LOAD CHR$ 27+"[2J"+CHR$ 155 CODE`, "label.bas": "@\x1B[2J: CLS\n@\x1B[2J: CLS",
		"a.tap": strings.Repeat(string(tape.TAP(tape.File{Header: tape.Header{Kind: tape.Code, Name: tape.Name("\x1B[2J"), Length: 6912}, Data: make([]byte, 6912)}.Blocks())), 2),
	})
	for _, line := range []string{"take load.bas", "take label.bas", "convert a.tap"} {
		if _, _, stderr := zxshot(strings.Fields(line + " -o a.png")...); !strings.Contains(stderr, "?[2J") || strings.Contains(stderr, "\x1B") || strings.Contains(stderr, "\x9B") {
			t.Errorf("%s prints %q", line, stderr)
		}
	}
}

func TestATapeHoldsAFirstCopyOfWhatItsProgramSaves(t *testing.T) {
	inFolderWith(t, map[string]string{
		"array.bas": `10 DIM h(2): LET h(2)=77: INPUT "Name?";n$: PAUSE 0: LOAD "best" DATA h(): LOAD "" CODE: PRINT h(2): SAVE "best" DATA h()`,
		"code.bas":  `10 POKE 60000,77: LOAD "" CODE 50000: LOAD "best" CODE 60000,2: SAVE "best" CODE 60000, 2`,
		"bare.bas":  `10 POKE 60000,77: LOAD "" CODE: LOAD "best" CODE 60000: SAVE "best" CODE 60000,2`,
		"never.bas": "10 STOP\n20 LOAD \"game\" DATA g(): SAVE \"game\" DATA g()",
		"map.bin":   "\x07",
	})
	for name, want := range map[string][]string{"array": {"array", "best", "map"}, "code": {"code", "map", "best"}, "bare": {"bare", "map", "best"}} {
		testrig.Contains(t, convert(t, name+".bas map.bin@50000 -o "+name+".tap"), `added a first copy of "best"`)
		blocks, _ := tape.ReadTAP([]byte(testrig.Read(t, name+".tap")))
		var got []string
		for _, f := range tape.Files(blocks) {
			if got = append(got, f.Title()); f.Title() == "best" && !slices.Contains(f.Data, 77) {
				t.Errorf("the first copy holds %v", f.Data)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s.tap holds %v, want %v", name, got, want)
		}
	}
	testrig.Contains(t, convert(t, "never.bas -o never.tap"), "line 20 LOADs a file that the tape lacks")
	if said := convert(t, "never.tap -o copy.tap") + convert(t, "code.bas code.tap -o both.tap"); said != "" {
		t.Error(said)
	}
}

func TestALoadThatARealSpectrumWouldWaitAtIsWarnedOf(t *testing.T) {
	for loader, want := range map[string]string{
		`LOAD "font" CODE: LOAD "" CODE: LOAD "game"`:        "",
		`FOR i=1 TO 2: LOAD "" CODE: NEXT i: LOAD ""`:        "",
		`LOAD "" SCREEN$: LOAD "" CODE`:                      `line 10 LOADs a SCREEN$, and will get bytes "font"`,
		`LOAD "" CODE: LOAD ""`:                              `nothing LOADs bytes "map":`,
		`RANDOMIZE USR 50000`:                                `nothing LOADs bytes "font", bytes "map":`,
		`LOAD "map" CODE: LOAD "" CODE: LOAD "" CODE`:        "that the tape has passed by then",
		`INPUT n$: LOAD n$ DATA a(): GO TO 20: LOAD n$ CODE`: "",
		`IF PEEK 9 THEN LOAD "map" CODE: LOAD "font" CODE`:   "",
		`LOAD "Font" CODE`:                                   `it asks for bytes "Font", and the tape has program "loader", bytes "font", bytes "map", program "game"`,
		`IF PEEK 9 THEN MERGE "font"`:                        `in "loader", line 10 LOADs a file that the tape lacks`,
		`LOAD "" DATA a(): LOAD "" DATA b()`:                 `it asks for number array ""`,
		`LOAD "map" CODE: LOAD "font" CODE: LOAD "game"`:     "that the tape has passed by then",
	} {
		inFolderWith(t, map[string]string{"loader.bas": "10 " + loader, "font.bin": "a", "map.bin": "b", "game.bas": "10 CLS"})
		got := convert(t, "loader.bas font.bin@50000 map.bin@60000 game.bas -o game.tap")
		if !strings.Contains(got, want) || strings.Count(got, "\n") != min(len(want), 1) {
			t.Errorf("%s\n got %s\nwant %s", loader, got, want)
		}
	}
}

func TestAProgramThatWouldNotStartAfterItsLoaderIsWarnedOf(t *testing.T) {
	inFolderWith(t, map[string]string{"load.bas": `10 LOAD ""`, "merge.bas": `10 MERGE ""`, "game.bas": "20 CLS"})
	convert(t, "game.bas -o game.tap")
	testrig.Contains(t, convert(t, "load.bas game.tap -o a.tap"), `line 10 LOADs program "game", which does not start itself`)
	if said := convert(t, "merge.bas game.tap -o b.tap") + convert(t, "load.bas game.bas -o c.tap"); said != "" {
		t.Error(said)
	}
}

func TestLongNamesThatBecomeOneAreWarnedOf(t *testing.T) {
	inFolderWith(t, map[string]string{"load.bas": `10 LOAD "sprites_level2" CODE`, "sprites_level1.bin": "a", "sprites_level2.bin": "b"})
	testrig.Contains(t, convert(t, "load.bas sprites_level1.bin@50000 sprites_level2.bin@50000 -o a.tap"), "first ten characters fit two files")
	if said := convert(t, "load.bas sprites_level2.bin@50000 -o b.tap"); said != "" {
		t.Error(said)
	}
}
