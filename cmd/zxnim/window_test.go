//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// Package window's own tests cover the keyboard, scaling and sound. These are about Nim in it.

// xvfb is a real window as a seat's device.
type xvfb struct{ *testrig.Xvfb }

func (x xvfb) key(char rune)           { x.Type(string(char)) }
func (x xvfb) tap(at image.Point)      { x.Click(at) }
func (x xvfb) screenshot() *image.RGBA { return x.Screenshot() }

// clicks is taps for a mouse, which the program sees coming.
func (s *seat) clicks(control string) *seat {
	s.t.Helper()
	click := s.tapOnly(control)
	return s.after(host.Event{Kind: host.Point, Row: click.Row, Col: click.Col}, click)
}

// atNoon puts a command in a zone where the day will not end during a test, and
// returns what it then starts from.
func atNoon(command *exec.Cmd) host.Env {
	now := time.Now().UTC()
	hoursAhead := 12 - now.Hour()
	command.Env = append(command.Env, fmt.Sprintf("TZ=Etc/GMT%+d", -hoursAhead))
	return host.Env{Settings: host.Settings{Date: host.DateOf(now)}}
}

func TestWindowPlaysAndRecords(t *testing.T) {
	t.Parallel()
	const id = "sticks-12-3-l-x-y-5"
	x, zxnim := xvfb{testrig.StartXvfb(t)}, program(t, "zxnim", "--id", id, "--scale", "2", "--record", "bug.zxs")
	env := atNoon(zxnim)
	stderr := x.Launch(zxnim, "zxnim")
	s := sit(t, x, 2, "id="+id, env)

	x.Type("3\n")
	s.after(host.Event{Kind: host.Press, Key: '3'}, host.Event{Kind: host.Press, Key: host.Enter})
	s.clicks("Undo").keys("1\n")
	if x.Property("_NET_WM_ICON") == "" {
		t.Error("the window has no icon")
	}
	if strings.Count(stderr(), "\n") > 1 {
		t.Errorf("with no sound device, it printed %q", stderr())
	}
	s.matchesZxshot(testrig.Read(t, filepath.Join(zxnim.Dir, "bug.zxs")))
}

func TestWindowResumesAfterAKill(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ id, keys, resumed, undone string }{
		{"sticks-12-3-l-x-y-5", "1\n", "9 sticks left", "12 sticks left"},
		{"rows-1357-l-x-y-5", "a1\n", "14 gems left", "16 gems left"},
	} {
		t.Run(c.id, func(t *testing.T) {
			t.Parallel()
			killAndResume(t, c.id, c.keys, c.resumed, c.undone)
		})
	}
}

// killAndResume plays some keys, kills the window, and then continues and undoes in a new one.
func killAndResume(t *testing.T, id, keys, resumed, undone string) {
	x, first := xvfb{testrig.StartXvfb(t)}, program(t, "zxnim", "--id", id, "--scale", "1")
	env := atNoon(first)
	x.Launch(first, "zxnim")
	moves := regexp.MustCompile(`"id":"[^"]+"`).Find(sit(t, x, 1, "id="+id, env).keys(keys).saved)
	if moves == nil {
		t.Fatal("the save has no game ID")
	}
	var saved []byte
	awaitText(t, func() string {
		saved, _ = os.ReadFile(filepath.Join(first.Dir, "save.json")) // it may not be there yet
		return string(saved)
	}, string(moves))
	_ = first.Process.Kill()
	_ = first.Wait()

	second := program(t, "zxnim", "--scale", "1", "--seed", "1")
	second.Env, env.Saved = first.Env, saved
	x.Launch(second, "zxnim")
	sit(t, x, 1, "seed=1", env).keys("c").shows(resumed).keys("u").shows(undone).keys("m")
	x.key('q')
	if err := second.Wait(); err != nil {
		t.Errorf("Quit: %v", err)
	}
}
