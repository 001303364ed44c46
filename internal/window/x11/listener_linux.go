package x11

import (
	"errors"
	"image"
	"io"
	"math"
	"os"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/zxnim/zxnim/internal/window/input"
)

// Native reports whether windows on this system belong to an X server.
const Native = true

// Listener hears the window's events from the X server, on a connection of its own.
// Ebitengine keeps neither the order of a frame's keys nor the place of a click,
// and does not say when the window has been uncovered.
type Listener struct {
	window Window
	events *xkb
	// layout is a second connection. On the first, a reply could be stuck for ever
	// behind more events than xgb will hold.
	layout    *xkb
	afterDead bool // the last key was an accent, which a space completes
}

// Listen returns nil if the server cannot be reached so. The window must exist,
// and not have been shown yet.
func Listen(w Window) *Listener {
	xgb.Logger.SetOutput(io.Discard) // it remarks on having no .Xauthority
	l := &Listener{window: w}
	var err error
	if l.events, err = dialXKB(); err != nil {
		return nil
	}
	if l.layout, err = dialXKB(); err != nil {
		l.events.Close()
		return nil
	}
	if l.subscribe() != nil {
		l.Close()
		return nil
	}
	go l.events.each(l.hear)
	go l.layout.each(func(xgb.Event) {})
	return l
}

func (l *Listener) Close() {
	l.events.Close()
	l.layout.Close()
}

func (l *Listener) subscribe() error {
	conn := l.events.Conn
	window, err := findWindow(conn)
	if err != nil {
		return err
	}
	if err := l.events.detectRepeats(); err != nil {
		return err
	}
	const ofWindow = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskFocusChange |
		xproto.EventMaskExposure | xproto.EventMaskStructureNotify
	if err := xproto.ChangeWindowAttributesChecked(conn, window, xproto.CwEventMask, []uint32{ofWindow}).Check(); err != nil {
		return err
	}

	// Only one client may hear a window's clicks, so an invisible child takes them first.
	const ofCover = xproto.EventMaskButtonPress | xproto.EventMaskPointerMotion | xproto.EventMaskLeaveWindow
	cover, err := xproto.NewWindowId(conn)
	if err != nil {
		return err
	}
	xproto.CreateWindow(conn, 0, cover, window, 0, 0, math.MaxInt16, math.MaxInt16, 0,
		xproto.WindowClassInputOnly, 0, xproto.CwEventMask, []uint32{ofCover})
	return xproto.MapWindowChecked(conn, cover).Check()
}

// findWindow returns this process's newest window that has not been shown.
func findWindow(conn *xgb.Conn) (xproto.Window, error) {
	const name = "_NET_WM_PID"
	property, err := xproto.InternAtom(conn, true, uint16(len(name)), name).Reply()
	if err != nil {
		return 0, err
	}
	tree, err := xproto.QueryTree(conn, xproto.Setup(conn).DefaultScreen(conn).Root).Reply()
	if err != nil {
		return 0, err
	}
	for _, window := range slices.Backward(tree.Children) {
		pid, err := xproto.GetProperty(conn, false, window, property.Atom, xproto.AtomCardinal, 0, 1).Reply()
		if err != nil || len(pid.Value) != 4 || int(xgb.Get32(pid.Value)) != os.Getpid() {
			continue
		}
		if state, err := xproto.GetWindowAttributes(conn, window).Reply(); err == nil && state.MapState == xproto.MapStateUnmapped {
			return window, nil
		}
	}
	return 0, errors.New("the window was not found")
}

func (l *Listener) hear(event xgb.Event) {
	put := l.window.Put
	switch e := event.(type) {
	case xproto.KeyPressEvent:
		l.keyDown(e.Detail, e.State)
	case xproto.KeyReleaseEvent:
		put(input.Event{Kind: input.KeyUp, Code: int(e.Detail)})
	case xproto.FocusOutEvent:
		put(input.Event{Kind: input.Unfocused})
	case xproto.ButtonPressEvent:
		if e.Detail == xproto.ButtonIndex1 {
			put(input.Event{Kind: input.Clicked, Cell: l.window.Cell(image.Pt(int(e.EventX), int(e.EventY)))})
		}
	case xproto.MotionNotifyEvent:
		put(input.Event{Kind: input.Pointed, Cell: l.window.Cell(image.Pt(int(e.EventX), int(e.EventY)))})
	case xproto.LeaveNotifyEvent:
		if e.Mode == xproto.NotifyModeNormal { // and not a window manager's grab of a click
			put(input.Event{Kind: input.Pointed, Cell: input.Nowhere})
		}
	case xproto.ExposeEvent, xproto.MapNotifyEvent:
		l.window.Expose()
	}
}

func (l *Listener) keyDown(code xproto.Keycode, state uint16) {
	const control, alt, super = xproto.ModMaskControl, xproto.ModMask1, xproto.ModMask4
	if state&(control|alt|super) != 0 { // a shortcut of the desktop's
		return
	}
	layout, err := l.layout.keymap()
	if err != nil {
		l.window.Put(input.Event{Kind: input.Muddled})
		return
	}
	s := layout.stroke(code, state)
	if s.Key(false) == 0 {
		return
	}
	completes := l.afterDead && s.Typed == ' '
	if _, l.afterDead = accents[layout.symbol(code, state)]; !completes {
		l.window.Put(input.Event{Kind: input.KeyDown, Code: int(code), Stroke: s})
	}
}
