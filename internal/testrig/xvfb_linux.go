package testrig

import (
	"errors"
	"image"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on having no .Xauthority

// Xvfb is an X server of a test's own. Its methods act on the window last launched.
type Xvfb struct {
	Name string // for DISPLAY

	t            testing.TB
	server       *os.Process
	conn         *xgb.Conn
	root, window xproto.Window
}

// StartXvfb starts a server with any further arguments.
func StartXvfb(t testing.TB, args ...string) *Xvfb {
	t.Helper()
	server := exec.Command(Need(t, "Xvfb"),
		append(args, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")...)
	output := LogTo(t, &server.Stdout)
	Start(t, server)
	AwaitText(t, output, "\n")
	number := strings.TrimSpace(output())
	x := &Xvfb{Name: ":" + number, t: t, server: server.Process}
	socket, err := net.Dial("unix", "@/tmp/.X11-unix/X"+number)
	x.must(err)
	x.conn, err = xgb.NewConnNet(socket)
	x.must(err)
	t.Cleanup(x.conn.Close)
	x.must(xtest.Init(x.conn))
	x.root = xproto.Setup(x.conn).DefaultScreen(x.conn).Root
	return x
}

func (x *Xvfb) must(err error) {
	x.t.Helper()
	if err != nil {
		x.t.Fatal(err)
	}
}

// Freeze stops the server while something is done, so that it answers nobody.
func (x *Xvfb) Freeze(during func()) { Freeze(x.t, x.server, during) }

// SetResources sets the desktop's settings, such as "Xft.dpi: 144", for later programs.
func (x *Xvfb) SetResources(text string) {
	x.must(xproto.ChangePropertyChecked(x.conn, xproto.PropModeReplace, x.root,
		xproto.AtomResourceManager, xproto.AtomString, 8, uint32(len(text)), []byte(text)).Check())
}

// Launch starts a program, and focuses its window. It returns its standard error.
func (x *Xvfb) Launch(command *exec.Cmd, title string) (stderr func() string) {
	x.t.Helper()
	command.Env = append(command.Env, "DISPLAY="+x.Name)
	stderr = LogTo(x.t, &command.Stderr)
	Start(x.t, command)
	Await(x.t, func() error {
		found := x.find(x.root, title, command.Process.Pid)
		if !found {
			return errors.New("no window appeared: " + stderr())
		}
		return xproto.SetInputFocusChecked(x.conn, xproto.InputFocusParent, x.window, 0).Check()
	})
	return stderr
}

// find looks for a process's window, which a window manager may have put inside its own.
func (x *Xvfb) find(window xproto.Window, title string, pid int) bool {
	x.window = window
	state, err := xproto.GetWindowAttributes(x.conn, window).Reply()
	if err != nil || state.MapState != xproto.MapStateViewable {
		return false
	}
	owner := x.Property("_NET_WM_PID")
	if len(owner) == 4 && int(xgb.Get32([]byte(owner))) == pid && strings.HasPrefix(x.Property("WM_NAME"), title) {
		return true
	}
	tree, err := xproto.QueryTree(x.conn, window).Reply()
	return err == nil && slices.ContainsFunc(tree.Children, func(child xproto.Window) bool { return x.find(child, title, pid) })
}

// Focus gives the window the keyboard, or takes it away.
func (x *Xvfb) Focus(on bool) {
	window := xproto.Window(xproto.WindowNone)
	if on {
		window = x.window
	}
	x.must(xproto.SetInputFocusChecked(x.conn, xproto.InputFocusParent, window, 0).Check())
}

// Property returns one of the window's properties, or "".
func (x *Xvfb) Property(name string) string {
	atom, err := xproto.InternAtom(x.conn, false, uint16(len(name)), name).Reply()
	x.must(err)
	value, err := xproto.GetProperty(x.conn, false, x.window, atom.Atom, xproto.AtomAny, 0, 1<<20).Reply()
	if err != nil {
		return ""
	}
	return string(value.Value)
}

// Keycode is a key by its place on the keyboard. A negative one is that key coming up.
type Keycode int

// Some keys, named as on a US keyboard.
const (
	Key1     Keycode = 10
	KeyQ     Keycode = 24
	KeyU     Keycode = 30
	KeyEnter Keycode = 36
	KeyShift Keycode = 50
	KeyRight Keycode = 114
)

// Keys sends keys down and up, all at once.
func (x *Xvfb) Keys(keys ...Keycode) {
	for _, key := range keys {
		if key > 0 {
			x.fake(xproto.KeyPress, byte(key), image.Point{})
		} else {
			x.fake(xproto.KeyRelease, byte(-key), image.Point{})
		}
	}
	x.conn.Sync()
}

// Type types on a US keyboard, all at once. "\n" is Enter, and "\x1b" is Esc.
func (x *Xvfb) Type(text string) {
	setup := xproto.Setup(x.conn)
	mapping, err := xproto.GetKeyboardMapping(x.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode)).Reply()
	x.must(err)
	var keys []Keycode
	for _, char := range text {
		symbol := xproto.Keysym(char)
		if char == '\n' {
			symbol = '\r'
		}
		if symbol < ' ' {
			symbol += 0xFF00
		}
		i, width := slices.Index(mapping.Keysyms, symbol), int(mapping.KeysymsPerKeycode)
		if key := Keycode(int(setup.MinKeycode) + i/width); i%width == 0 {
			keys = append(keys, key, -key)
		} else {
			keys = append(keys, KeyShift, key, -key, -KeyShift)
		}
	}
	x.Keys(keys...)
}

func (x *Xvfb) fake(event, detail byte, at image.Point) {
	xtest.FakeInput(x.conn, event, detail, 0, x.root, int16(at.X), int16(at.Y), 0)
}

// Point moves the mouse to a pixel of the window.
func (x *Xvfb) Point(at image.Point) {
	x.fake(xproto.MotionNotify, 0, at.Add(x.bounds().Min))
	x.conn.Sync()
}

// Click moves the mouse, and clicks.
func (x *Xvfb) Click(at image.Point) {
	x.Point(at)
	x.fake(xproto.ButtonPress, 1, image.Point{})
	x.fake(xproto.ButtonRelease, 1, image.Point{})
	x.conn.Sync()
}

func (x *Xvfb) bounds() image.Rectangle {
	g, err := xproto.GetGeometry(x.conn, xproto.Drawable(x.window)).Reply()
	x.must(err)
	corner, err := xproto.TranslateCoordinates(x.conn, x.window, x.root, 0, 0).Reply()
	x.must(err)
	return image.Rect(0, 0, int(g.Width), int(g.Height)).Add(image.Pt(int(corner.DstX), int(corner.DstY)))
}

// Resize moves the window to the corner, with a new size.
func (x *Xvfb) Resize(width, height uint32) {
	const place = xproto.ConfigWindowX | xproto.ConfigWindowY | xproto.ConfigWindowWidth | xproto.ConfigWindowHeight
	x.must(xproto.ConfigureWindowChecked(x.conn, x.window, place, []uint32{0, 0, width, height}).Check())
}

// Smudge covers the screen with a grey window and takes it away, which leaves the grey behind.
func (x *Xvfb) Smudge() {
	cover, err := xproto.NewWindowId(x.conn)
	x.must(err)
	xproto.CreateWindow(x.conn, 0, cover, x.root, 0, 0, 1280, 1024, 0, xproto.WindowClassInputOutput, 0,
		xproto.CwBackPixel, []uint32{0x777777})
	xproto.MapWindow(x.conn, cover)
	x.must(xproto.DestroyWindowChecked(x.conn, cover).Check())
}

// Screenshot returns what is seen of the window.
func (x *Xvfb) Screenshot() *image.RGBA {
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
