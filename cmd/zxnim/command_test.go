//go:build linux

package main

import (
	"compress/gzip"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/rig"
)

func TestCommandLine(t *testing.T) {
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
		{"web --addr 8080", "", 2, "", "HOST:PORT"},
		{"web --addr " + busy.Addr().String(), "", 1, "", "already in use"},
	} {
		code, stdout, stderr := run(t, program(t, "zxnim", strings.Fields(c.args)...), c.input)
		if code != c.code || (stdout == "") != (c.stdout == "") || (stderr == "") != (c.stderr == "") {
			t.Errorf("zxnim %s: exit %d, with %q and %q", c.args, code, stdout, stderr)
		}
		rig.Contains(t, stdout, c.stdout)
		rig.Contains(t, stderr, c.stderr)
	}
}

func TestWithNoDisplay(t *testing.T) {
	for _, display := range []string{"", ":9999"} {
		command := program(t, "zxnim", "--game", "sticks", "--level", "easy", "--record", "bug.zxs")
		command.Env = append(command.Env, "DISPLAY="+display)
		code, _, stderr := run(t, command, "")
		if left, _ := os.ReadDir(command.Dir); code != 1 || strings.Count(stderr, "\n") != 1 || len(left) > 0 {
			t.Errorf("exit %d, with %q, leaving %v", code, stderr, left)
		}
		rig.Contains(t, stderr, "cannot open a window", "zxnim text")
	}
}

func TestWithNoDisplayButATerminal(t *testing.T) {
	command := program(t, "zxnim")
	inTerminal := exec.Command(rig.Need(t, "script"), "-qec", command.Path+" --id stones-2-2-l-h-y-1", os.DevNull)
	inTerminal.Env = command.Env
	code, stdout, _ := run(t, inTerminal, "2\n")
	if rig.Contains(t, stdout, "there is no display; playing in the terminal", "Thanks for playing!"); code != 0 {
		t.Errorf("exit %d", code)
	}
}

func TestWebServesASmallSiteAndStopsCleanly(t *testing.T) {
	rig.Need(t, "go")
	server := program(t, "zxnim", "web", "--addr", "127.0.0.1:0")
	stdout, stderr := logTo(t, &server.Stdout), logTo(t, &server.Stderr)
	siteFolder(t) // so that the wait below does not include compiling
	rig.Start(t, server)
	awaitText(t, stdout, "Ctrl+C")
	rig.Contains(t, stderr(), "Preparing")

	address, total := regexp.MustCompile(`http://\S+`).FindString(stdout()), 0
	download := func(name string) string {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+name, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		packed, _ := io.ReadAll(response.Body)
		total += len(packed)
		unpacked, err := gzip.NewReader(strings.NewReader(string(packed)))
		if err != nil {
			t.Fatal(name, err)
		}
		data, _ := io.ReadAll(unpacked)
		return string(data)
	}
	page := download("")
	names := regexp.MustCompile(`zxnim-\w+\.\w+`).FindAllString(page, -1)
	for _, name := range names {
		download(name)
	}
	t.Logf("the site is %d bytes gzipped; the loading screen is %d bytes before gzip", total, len(page))
	if len(names) != 2 || total > 3_400_000 || len(page) > 20_000 {
		t.Errorf("the site of %q is too big", names)
	}

	if err := server.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := server.Wait(); err != nil {
		t.Errorf("after Ctrl+C: %v", err)
	}
}
