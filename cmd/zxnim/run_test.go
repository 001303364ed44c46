//go:build linux

package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

func tapOf(t *testing.T, text string, more ...tape.Block) string {
	t.Helper()
	source, err := listing.Open("loader.bas", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return string(tape.TAP(append(source.Tape, more...)))
}

func TestRunRefusesBeforeAnyWindow(t *testing.T) {
	t.Parallel()
	code := []tape.Block{tape.Header{Kind: tape.Code, Length: 1, Param1: 32768}.Block(), tape.NewBlock(tape.DataFlag, []byte{201})}
	for _, c := range []struct {
		args, content string
		code          int
		stderr        string
	}{
		{"run game.bas", "10 CLS\n20 PRINT (1\n", 1, "game.bas:2:12: a closing bracket is missing"},
		{"run game.tap", tapOf(t, `10 LOAD "" CODE: PAUSE 0: RANDOMIZE USR 32768`, code...), 1, "cannot open a window"},
		{"run game.tap", string(tape.TAP(code)), 1, "no BASIC program"},
		{"run missing.bas", "", 1, "missing.bas"},
		{"run game.bas --speed fast", "10 CLS", 2, "from 0.1 to 2000, or max"},
		{"run game.bas --arrows qao", "10 CLS", 2, "four keys"},
		{"run game.bas other.bas", "10 CLS", 2, `did not expect "other.bas": name one file`},
		{"run game.bas", "10 CLS\n10 RUN", 1, "game.bas:2:1: warning: this replaces line 10"},
		{"run game.bas", "10 CLS", 1, "cannot open a window"},
	} {
		command := program(t, "zxnim", strings.Fields(c.args)...)
		testrig.Write(t, filepath.Join(command.Dir, "game.bas"), c.content)
		testrig.Write(t, filepath.Join(command.Dir, "game.tap"), c.content)
		code, _, stderr := run(t, command, "")
		if code != c.code {
			t.Errorf("zxnim %s: exit %d, with %q", c.args, code, stderr)
		}
		testrig.Contains(t, stderr, c.stderr)
	}
}

func awaitPicture(t *testing.T, x *testrig.Xvfb, s *screen.Screen) {
	t.Helper()
	testrig.Await(t, func() error {
		if !testrig.Shows(x.Screenshot(), s.Frame(), 1) {
			return errors.New("the window does not show\n" + s.Text())
		}
		return nil
	})
}

func TestRunFollowsTheFileAndKeepsWhatItSaves(t *testing.T) {
	t.Parallel()
	const saves = "10 DIM h(1): LET h(1)=1985\n20 SAVE \"best\" DATA h(): STOP\n"
	x, zxnim := testrig.StartXvfb(t), program(t, "zxnim", "run", "game.bas", "--scale", "1")
	path := testrig.Write(t, filepath.Join(zxnim.Dir, "game.bas"), saves)
	stderr := x.Launch(zxnim, "game")
	awaitText(t, stderr, "game.bas:2: 9 STOP statement, 20:2")
	if got := testrig.Read(t, path); got != saves {
		t.Errorf("the listing has become %q", got)
	}

	const broken = "10 PRINT MID$(a$,1)\n"
	testrig.Write(t, path, broken)
	awaitText(t, stderr, "game.bas:1:10: MID$")
	_, mistake := listing.Open("game.bas", []byte(broken))
	awaitPicture(t, x, drawMistake(mistake))

	// As an editor saves: to another name, and then over the file.
	draft := testrig.Write(t, path+"~", "10 LOAD \"best\" DATA b()\n\n20 PLOT 0,b(1)\n")
	if err := os.Rename(draft, path); err != nil {
		t.Fatal(err)
	}
	awaitText(t, stderr, "game.bas:3: B Integer out of range, 20:1")
	x.Type("go to b(1)+z\n")
	awaitText(t, stderr, "game.bas: 2 Variable not found, 0:1")
}

func TestTypedLinesComeOutAsAListing(t *testing.T) {
	t.Parallel()
	x, zxnim := testrig.StartXvfb(t), program(t, "zxnim", "run", "--scale", "1")
	stderr := x.Launch(zxnim, "BASIC")
	awaitText(t, stderr, "-o mine.bas")
	tapePath := strings.Split(stderr(), `"`)[1]
	holds := func(text string) {
		awaitText(t, func() string { tap, _ := os.ReadFile(tapePath); return string(tap) }, text)
	}
	x.Type("10 cls\nsave \"early\"\n")
	holds("early")
	x.Type("20 print \"Tea\"\n")
	holds("Tea")
	code, listed, said := run(t, program(t, "zxshot", "convert", tapePath, "--format", "bas", "-o", "-"), "")
	if want := "  10 CLS\n  20 PRINT \"Tea\"\n"; code != 0 || listed != want {
		t.Errorf("the listing is %q, with %q", listed, said)
	}
}
