//go:build linux

package main

import (
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

func TestCommandLine(t *testing.T) {
	t.Parallel()
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	for _, c := range []struct {
		args, input    string
		code           int
		stdout, stderr string
	}{
		{"--help", "", 0, "zxnim --game sticks", ""},
		{"--version", "", 0, "zxnim version ", ""},
		{"text --game stones --pile 11 --first you", "H\n1\n2\n3\n3\n-1\n0\n5\n1\n", 0, "Sorry, you lost the game :(", ""},
		{"text --pile 20", "e\n", 1, "Easy Mode", "the input ended before the game did"},
		{"text --pile 1", "", 2, "", `pile cannot be "1": use a whole number from 2 to 30`},
		{"text --id sticks-9-3-l-x-y-1 --game stones", "", 2, "", "cannot be used with game"},
		{"--id sticks-9-3-l-q-y-1", "", 2, "", `the level is "q"`},
		{"--scale 0", "", 2, "", "from 1 to 16"},
		{"--colour red", "", 2, "", "--colour"},
		{"txet", "", 2, "", "text"},
		{"web :8080", "", 2, "", "name an address with --addr"},
		{"web a b", "", 2, "", "one argument too many"},
		{"web ./missing -o site", "", 1, "", "./missing is not a folder or a Go file"},
		{"web missing.bas", "", 1, "", "missing.bas: no such file"},
		{"web game.bas --speed fast", "", 2, "", `speed cannot be "fast"`},
		{"web game.bas --arrows qa", "", 2, "", `arrows cannot be "qa"`},
		{"web game.bas --keys é", "", 2, "", `keys cannot be "é"`},
		{"web --keys qaop", "", 2, "", "is for a listing, a tape or a snapshot"},
		{"web -o game.HTML", "", 2, "", "a folder or a zip"},
		{"web . -o site", "", 1, "", "a listing or a tape is named by its file"},
		{"game.bas", "", 2, "", "run FILE"},
		{"web --addr 8080", "", 2, "", "HOST:PORT"},
		{"web --addr " + busy.Addr().String(), "", 1, "", "already in use"},
	} {
		code, stdout, stderr := run(t, program(t, "zxnim", strings.Fields(c.args)...), c.input)
		if code != c.code || (stdout == "") != (c.stdout == "") || (stderr == "") != (c.stderr == "") {
			t.Errorf("zxnim %s: exit %d, with %q and %q", c.args, code, stdout, stderr)
		}
		testrig.Contains(t, stdout, c.stdout)
		testrig.Contains(t, stderr, c.stderr)
	}
}

func TestWithNoDisplay(t *testing.T) {
	t.Parallel()
	for _, display := range []string{"", ":9999"} {
		command := program(t, "zxnim", "--game", "sticks", "--level", "easy", "--record", "bug.zxs")
		command.Env = append(command.Env, "DISPLAY="+display)
		code, _, stderr := run(t, command, "")
		if left, _ := os.ReadDir(command.Dir); code != 1 || strings.Count(stderr, "\n") != 1 || len(left) > 0 {
			t.Errorf("exit %d, with %q, leaving %v", code, stderr, left)
		}
		testrig.Contains(t, stderr, "cannot open a window", "zxnim text")
	}
}

func TestWithNoDisplayButATerminal(t *testing.T) {
	t.Parallel()
	command := program(t, "zxnim")
	inTerminal := exec.Command(testrig.Need(t, "script"), "-qec", command.Path+" --id stones-2-2-l-h-y-1", os.DevNull)
	inTerminal.Env = command.Env
	code, stdout, _ := run(t, inTerminal, "2\n")
	testrig.Contains(t, stdout, "there is no display; playing in the terminal", "Thanks for playing!")
	if code != 0 {
		t.Errorf("exit %d", code)
	}
}
