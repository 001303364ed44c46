//go:build linux

package main

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// device is a real window or browser.
type device interface {
	key(char rune) // '\n' is Enter and '\x1b' is Esc
	tap(at image.Point)
	screenshot() *image.RGBA
}

// seat plays the real game and a twin of its core alike. After each input it
// waits until the device shows the twin's pixels, so no test sleeps or guesses.
type seat struct {
	t      *testing.T
	device device
	twin   *host.Runner
	saved  []byte
	scale  int         // that the device should choose
	origin image.Point // of the screen in the last screenshot
}

func twin(t *testing.T, query string, env host.Env) *host.Runner {
	t.Helper()
	for parameter := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		env.Args = append(env.Args, "--"+parameter)
	}
	parsed, err := host.NewEnv(env.Args, 1)
	if err != nil {
		t.Fatal(err)
	}
	env.Args, env.Seed, env.Seeded = parsed.Args, parsed.Seed, parsed.Seeded
	r, err := host.Start(scenes.App(), env)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func sit(t *testing.T, d device, scale int, query string, env host.Env) *seat {
	t.Helper()
	s := &seat{t: t, device: d, twin: twin(t, query, env), saved: env.Saved, scale: scale}
	return s.after(host.Event{})
}

// after gives the twin an event, and waits for the device to agree with it.
func (s *seat) after(events ...host.Event) *seat {
	s.t.Helper()
	for _, e := range events {
		out := s.twin.Tick(e)
		if out.Save != nil {
			s.saved = out.Save(s.saved)
		}
	}
	for !s.twin.Settled() {
		s.twin.Tick(host.Event{})
	}
	frame := s.screen().Frame()
	testrig.Await(s.t, func() error { return s.differs(frame) })
	return s
}

func (s *seat) screen() *screen.Screen { return s.twin.Program().Screen() }

// differs compares every pixel of the device with an image of the frame.
func (s *seat) differs(frame image.Image) error {
	shot := s.device.screenshot()
	s.origin = testrig.Origin(shot, s.scale)
	if testrig.Shows(shot, frame, s.scale) {
		return nil
	}
	return mismatch{shot, s.screen().Text()}
}

// mismatch saves its screenshot only if it comes to be reported.
type mismatch struct {
	shot *image.RGBA
	want string
}

func (m mismatch) Error() string {
	path := filepath.Join(os.TempDir(), "zxnim-mismatch.png")
	err := os.WriteFile(path, picture.Encode(m.shot), 0o666)
	return errors.Join(errors.New("the pixels in "+path+" are not those of:\n"+m.want), err).Error()
}

func (s *seat) keys(keys string) *seat {
	s.t.Helper()
	for _, char := range keys {
		e := host.Event{Kind: host.Press, Key: host.Key(char)}
		if key, named := map[rune]host.Key{'\n': host.Enter, '\x1b': host.Esc}[char]; named {
			e.Key = key
		}
		s.device.key(char)
		s.after(e)
	}
	return s
}

// tapOnly taps a control without waiting, and returns the event for the twin.
func (s *seat) tapOnly(control string) host.Event {
	s.t.Helper()
	e, ok := s.twin.Find(control)
	if !ok {
		s.t.Fatalf("no %q among %v", control, s.twin.Controls())
	}
	s.device.tap(image.Pt(8*e.Col+4, 8*e.Row+4).Mul(s.scale).Add(s.origin))
	return e
}

func (s *seat) shows(text string) *seat {
	s.t.Helper()
	testrig.Contains(s.t, s.screen().Text(), text)
	return s
}

// matchesZxshot compares the device with the real zxshot's picture of a script.
func (s *seat) matchesZxshot(script string) {
	s.t.Helper()
	take := program(s.t, "zxshot", "take", "--script", "game.zxs", "-o", "game.png")
	testrig.Write(s.t, filepath.Join(take.Dir, "game.zxs"), script)
	if code, _, stderr := run(s.t, take, ""); code != 0 {
		s.t.Fatal(stderr)
	}
	want := testrig.DecodePNG(s.t, []byte(testrig.Read(s.t, filepath.Join(take.Dir, "game.png"))))
	testrig.Await(s.t, func() error { return s.differs(want) })
}
