package window

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

func quoted(text string) (keys []string) {
	for _, char := range text {
		keys = append(keys, strconv.Quote(string(char)))
	}
	return keys
}

func TestInputKeepsItsOrderAndPlace(t *testing.T) {
	t.Parallel()
	e := launchEtch(t, testrig.StartXvfb(t))
	e.Type("3\n1")
	e.gets(`"3"`, "enter", `"1"`)
	e.stall(func() {
		e.Type("33\b\n")
		e.Click(red)
		e.Point(blue)
		e.Type("1")
	})
	e.gets(`"3"`, `"3"`, "backspace", "enter", `click "Red"`, `"1"`)

	const punctuation = " !\"#$%&'()*+,-./0189:;<=>?@AZ[\\]^_`az{|}~"
	e.Type(punctuation)
	e.gets(quoted(punctuation)...)

	const control, f5, f8 = 37, 71, 74
	e.Keys(f5, -f5, control, testrig.KeyQ, -testrig.KeyQ, -control, f8, -f8, testrig.KeyShift, testrig.KeyU)
	e.gets("set mute on", `"U"`)
	e.Focus(false)
	testrig.AwaitText(t, func() string { return e.read("run.zxs") }, `release "U"`)
}

func TestLayouts(t *testing.T) {
	t.Parallel()
	e := launchEtch(t, testrig.StartXvfb(t))
	const caps, numLock, keypad4, keypad9, altGr, key3, bracket, space = 66, 77, 83, 81, 108, 12, 34, 65
	tap := func(keys ...testrig.Keycode) (taps []testrig.Keycode) {
		for _, key := range keys {
			taps = append(taps, key, -key)
		}
		return taps
	}
	const key5, keyR, keyS, tab = 14, 27, 39, 23
	digitRow := tap(10, 11, 12, 13, 14, 15, 16, 17, 18, 19)
	with := func(modifier, key testrig.Keycode) []testrig.Keycode {
		return []testrig.Keycode{modifier, key, -key, -modifier}
	}
	for _, c := range []struct {
		layout string
		keys   [][]testrig.Keycode
		want   []string
	}{
		{"us", [][]testrig.Keycode{tap(keypad4, numLock, keypad4, keypad9, numLock, tab), with(testrig.KeyShift, tab)}, []string{"left", `"4"`, `"9"`, "tab", "tab"}},
		{"fr", [][]testrig.Keycode{tap(testrig.Key1, testrig.KeyQ, bracket, space), with(testrig.KeyShift, testrig.Key1), with(altGr, key3)}, quoted("1a^1#")},
		{"gr", [][]testrig.Keycode{tap(testrig.KeyQ, testrig.KeyU), with(testrig.KeyShift, testrig.KeyU)}, quoted("quU")},
		{"cz", [][]testrig.Keycode{digitRow}, quoted("1234567890")},
		{"ir", [][]testrig.Keycode{digitRow, tap(keyR, keyS), with(testrig.KeyShift, keyS)}, quoted("1234567890rsS")},
		{"in", [][]testrig.Keycode{digitRow, tap(keyR, keyS), with(testrig.KeyShift, keyR)}, quoted("1234567890rsR")},
		{"bd", [][]testrig.Keycode{digitRow, tap(keyR, keyS)}, quoted("1234567890rs")},
		{"th", [][]testrig.Keycode{digitRow, tap(keyR, keyS)}, quoted("1234567890rs")},
		{"vn", [][]testrig.Keycode{digitRow, tap(key5, space, keyR)}, quoted("12345678905 r")},
		{"us -variant dvp", [][]testrig.Keycode{tap(key3, keyR)}, quoted("5p")},
		// Caps Lock switches to the second layout, and back.
		{"fr,ru -variant , -option grp:caps_toggle", [][]testrig.Keycode{tap(testrig.KeyQ, caps, testrig.KeyQ, testrig.KeyU), with(testrig.KeyShift, testrig.Key1), tap(caps, testrig.KeyQ)}, quoted("aqu!a")},
	} {
		e.Keys(testrig.KeyShift, -testrig.KeyShift) // the layout is set on the keyboard that was last used
		if out, err := exec.Command(testrig.Need(t, "setxkbmap"), strings.Fields("-display "+e.Name+" "+c.layout)...).CombinedOutput(); err != nil {
			t.Fatal(string(out), err)
		}
		for _, keys := range c.keys {
			e.Keys(keys...)
		}
		e.gets(c.want...)
	}
}

// Over a slow link, an answer for each repeat of a held key would hold up the keys behind it.
func TestAKeyNeedsNoAnswerFromTheServer(t *testing.T) {
	t.Parallel()
	e := launchEtch(t, testrig.StartXvfb(t))
	e.Type("a")
	e.gets(`"a"`)
	testrig.Freeze(t, e.Process, func() {
		e.Type("b\n")
		e.Focus(true) // by whose answer the keys have been sent
		e.Freeze(func() {
			if err := e.Process.Signal(syscall.SIGCONT); err != nil {
				t.Fatal(err)
			}
			e.gets(`"b"`, "enter")
		})
	})
}

var buildPolled = sync.OnceValue(func() error {
	const flags = "-ldflags=-s -X github.com/zxnim/zxnim/internal/window/x11.libraryName=missing"
	return goInModule("build", flags, "-o", "etch-polled")
})

// polled picks a build that cannot listen, so its input is polled as on Windows and macOS.
func polled(t *testing.T) func(*exec.Cmd) {
	return func(command *exec.Cmd) {
		if err := buildPolled(); err != nil {
			t.Fatal(err)
		}
		command.Path += "-polled"
	}
}

func TestTheWholeKeyboardCanBeHeld(t *testing.T) {
	t.Parallel()
	const control, alt, rightShift, quote, f4, f5 = 37, 64, 62, 48, 70, 71
	whole := func(command *exec.Cmd) { command.Env = append(command.Env, "ETCH_WHOLE_KEYBOARD=1") }
	for _, changes := range [][]func(*exec.Cmd){{whole}, {whole, polled(t)}} {
		e := launchEtch(t, testrig.StartXvfb(t), changes...)
		e.Keys(testrig.Key1, -testrig.Key1)
		testrig.AwaitText(t, func() string { return e.read("run.zxs") }, `"1"`)
		var want []string
		for _, step := range []struct {
			keys []testrig.Keycode
			line string
		}{
			{[]testrig.Keycode{rightShift}, "hold caps"},
			{[]testrig.Keycode{quote}, `hold "\""`},
			{[]testrig.Keycode{-rightShift}, "release caps"},
			{[]testrig.Keycode{-quote}, `release "\""`},
			{[]testrig.Keycode{control}, "hold symbol"},
			{[]testrig.Keycode{f4, -f4, testrig.KeyQ}, `hold "q"`},
			{[]testrig.Keycode{testrig.KeyEnter}, "hold enter"},
			{[]testrig.Keycode{-testrig.KeyQ, -testrig.KeyEnter, -control}, "release symbol"},
			{[]testrig.Keycode{alt}, "hold symbol"},
			{[]testrig.Keycode{-alt}, "release symbol"},
			{[]testrig.Keycode{f5}, "hold reset"},
		} {
			e.Keys(step.keys...)
			want = append(want, step.line)
			testrig.Await(t, func() error {
				if script := e.read("run.zxs"); strings.Count(script, step.line) < strings.Count(strings.Join(want, "\n"), step.line) {
					return fmt.Errorf("%s has no %s in\n%s", e.Path, step.line, script)
				}
				return nil
			})
		}
		if script := e.read("run.zxs"); strings.Contains(script, "Script saved") {
			t.Errorf("Ctrl+F4 was taken for F4:\n%s", script)
		}
	}
}

func TestPolledInputIsRefusedWhenItsOrderIsUnknown(t *testing.T) {
	t.Parallel()
	e := launchEtch(t, testrig.StartXvfb(t), polled(t))
	picture := e.picture()
	e.Smudge()
	e.shows(picture, 1)
	testrig.AwaitText(t, func() string { return e.read("run.zxs") }, "notice")
	e.seen = 1

	e.stall(func() { e.Type("a!") })
	e.gets(quoted("a!")...)
	e.Type("\t")
	e.gets("tab")
	e.stall(func() { e.Type("1\n2") })
	e.gets(`notice "That was too quick to follow. Please do it again."`)
}
