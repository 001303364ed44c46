//go:build linux

package main

import (
	"errors"
	"image"
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/zxnim/zxnim/internal/rig"
)

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on having no .Xauthority

// xvfb is an X server of the test's own, with the game's window on it.
type xvfb struct {
	t      *testing.T
	name   string
	conn   *xgb.Conn
	root   xproto.Window
	window xproto.Window
}

func startXvfb(t *testing.T) *xvfb {
	t.Helper()
	server := exec.Command(rig.Need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")
	number := logTo(t, &server.Stdout)
	rig.Start(t, server)
	awaitText(t, number, "\n")
	x := &xvfb{t: t, name: ":" + strings.TrimSpace(number())}
	var err error
	x.conn, err = xgb.NewConnDisplay(x.name)
	x.must(err)
	t.Cleanup(x.conn.Close)
	x.must(xtest.Init(x.conn))
	x.root = xproto.Setup(x.conn).DefaultScreen(x.conn).Root
	return x
}

func (x *xvfb) must(err error) {
	x.t.Helper()
	if err != nil {
		x.t.Fatal(err)
	}
}

// launch starts the game and finds its window, by its title. It returns the game's standard error.
func (x *xvfb) launch(command *exec.Cmd) (stderr func() string) {
	x.t.Helper()
	command.Env = append(command.Env, "DISPLAY="+x.name)
	stderr = logTo(x.t, &command.Stderr)
	rig.Start(x.t, command)
	rig.Await(x.t, func() error {
		tree, err := xproto.QueryTree(x.conn, x.root).Reply()
		x.must(err)
		for _, x.window = range tree.Children {
			state, err := xproto.GetWindowAttributes(x.conn, x.window).Reply()
			if err == nil && state.MapState == xproto.MapStateViewable && x.property("WM_NAME") == "zxnim" {
				return xproto.SetInputFocusChecked(x.conn, xproto.InputFocusParent, x.window, 0).Check()
			}
		}
		return errors.New("no window appeared: " + stderr())
	})
	return stderr
}

func (x *xvfb) property(name string) string {
	atom, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply()
	x.must(err)
	value, err := xproto.GetProperty(x.conn, false, x.window, atom.Atom, xproto.AtomAny, 0, 1<<20).Reply()
	if err != nil {
		return ""
	}
	return string(value.Value)
}

func (x *xvfb) fake(event, detail byte, at image.Point) {
	x.must(xtest.FakeInputChecked(x.conn, event, detail, 0, x.root, int16(at.X), int16(at.Y), 0).Check())
}

func (x *xvfb) key(char rune) {
	symbol := xproto.Keysym(char)
	if named, ok := map[rune]xproto.Keysym{'\n': 0xFF0D, '\x1b': 0xFF1B}[char]; ok {
		symbol = named
	}
	setup := xproto.Setup(x.conn)
	keyboard, err := xproto.GetKeyboardMapping(x.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode)).Reply()
	x.must(err)
	code := byte(setup.MinKeycode) + byte(slices.Index(keyboard.Keysyms, symbol)/int(keyboard.KeysymsPerKeycode))
	x.fake(xproto.KeyPress, code, image.Point{})
	x.fake(xproto.KeyRelease, code, image.Point{})
}

func (x *xvfb) bounds() image.Rectangle {
	g, err := xproto.GetGeometry(x.conn, xproto.Drawable(x.window)).Reply()
	x.must(err)
	return image.Rect(0, 0, int(g.Width), int(g.Height)).Add(image.Pt(int(g.X), int(g.Y)))
}

func (x *xvfb) tap(at image.Point) {
	x.fake(xproto.MotionNotify, 0, at.Add(x.bounds().Min))
	x.fake(xproto.ButtonPress, 1, image.Point{})
	x.fake(xproto.ButtonRelease, 1, image.Point{})
}

func (x *xvfb) resize(width, height uint32) {
	const place = xproto.ConfigWindowX | xproto.ConfigWindowY | xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	x.must(xproto.ConfigureWindowChecked(x.conn, x.window, place, []uint32{0, 0, width, height}).Check())
}

func (x *xvfb) screenshot() *image.RGBA {
	at := x.bounds()
	shot, err := xproto.GetImage(x.conn, xproto.ImageFormatZPixmap, xproto.Drawable(x.root),
		int16(at.Min.X), int16(at.Min.Y), uint16(at.Dx()), uint16(at.Dy()), ^uint32(0)).Reply()
	x.must(err)
	img := image.NewRGBA(image.Rectangle{Max: at.Size()})
	for i := 0; i < len(img.Pix); i += 4 {
		img.Pix[i], img.Pix[i+1], img.Pix[i+2], img.Pix[i+3] = shot.Data[i+2], shot.Data[i+1], shot.Data[i], 255
	}
	return img
}
