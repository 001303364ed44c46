//go:build linux

package main

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/internal/rig"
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
	options, err := setup.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	env.Seed = 1
	r, err := host.Start(game.AppWith(options), env)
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
		if out := s.twin.Tick(e); out.Save != nil {
			s.saved = out.Save(s.saved)
		}
	}
	for !s.twin.Settled() {
		s.twin.Tick(host.Event{})
	}
	frame := s.screen().Frame()
	rig.Await(s.t, func() error { return s.differs(frame) })
	return s
}

func (s *seat) screen() *screen.Screen { return s.twin.Program().Screen() }

// differs compares every pixel of the device with an image of the frame: whole,
// centred and crisp, with the border's colour filling the rest.
func (s *seat) differs(frame image.Image) error {
	shot := s.device.screenshot()
	size := image.Pt(screen.Width, screen.Height).Mul(s.scale)
	s.origin = shot.Rect.Size().Sub(size).Div(2)
	want := rig.RGBA(frame)
	same := image.Rectangle{s.origin, s.origin.Add(size)}.In(shot.Rect)
	for y := 0; same && y < shot.Rect.Dy(); y++ {
		for x := 0; same && x < shot.Rect.Dx(); x++ {
			var from image.Point
			if at := image.Pt(x, y).Sub(s.origin); at.In(image.Rectangle{Max: size}) {
				from = at.Div(s.scale).Add(image.Pt(screen.BorderLeft, screen.BorderTop))
			}
			same = shot.RGBAAt(x, y) == want.RGBAAt(from.X, from.Y)
		}
	}
	if same {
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

func (s *seat) taps(controls ...string) *seat {
	s.t.Helper()
	for _, control := range controls {
		s.after(s.tapOnly(control))
	}
	return s
}

func (s *seat) shows(text string) *seat {
	s.t.Helper()
	rig.Contains(s.t, s.screen().Text(), text)
	return s
}

// matchesZxshot compares the device with the real zxshot's picture of a script.
func (s *seat) matchesZxshot(script string) {
	s.t.Helper()
	take := program(s.t, "zxshot", "take", "--script", "game.zxs", "-o", "game.png")
	rig.Write(s.t, filepath.Join(take.Dir, "game.zxs"), script)
	if code, _, stderr := run(s.t, take, ""); code != 0 {
		s.t.Fatal(stderr)
	}
	want := rig.DecodePNG(s.t, []byte(rig.Read(s.t, filepath.Join(take.Dir, "game.png"))))
	rig.Await(s.t, func() error { return s.differs(want) })
}
