package x11

import (
	"image"
	"math"
	"os"

	"github.com/zxnim/zxnim/internal/window/input"
)

// listener hears the window's events on a connection of its own.
type listener struct {
	*xlib
	display   uintptr
	window    Window
	afterDead bool // the last key was an accent, which a space completes
}

// Listen passes on the events of this process's window until that is destroyed, and
// reports whether it can. The window must exist, and not have been shown yet.
func Listen(w Window) (ok bool) {
	x, err := loadXlib()
	if err != nil {
		return false
	}
	l := &listener{xlib: x, display: x.openDisplay(nil), window: w}
	if l.display == 0 {
		return false
	}
	id := x.findWindow(l.display, os.Getpid())
	if id == 0 {
		x.closeDisplay(l.display)
		return false
	}
	l.subscribe(id)
	go l.run()
	return true
}

func (l *listener) subscribe(window uint) {
	l.detectRepeats(l.display, 1, nil) // so that a held key is not released before each repeat
	l.selectInput(l.display, window, keyPressMask|keyReleaseMask|focusMask|exposureMask|structureMask)

	// Only one client may hear a window's clicks, so an invisible child takes them first.
	const inputOnly = 2
	cover := l.createWindow(l.display, window, 0, 0, math.MaxInt16, math.MaxInt16, 0, 0, inputOnly, 0, 0, 0)
	l.selectInput(l.display, cover, buttonPressMask|motionMask|leaveMask)
	l.mapWindow(l.display, cover)
	l.sync(l.display, 0)
}

func (l *listener) run() {
	defer l.closeDisplay(l.display)
	for e := new(event); e.kind != destroyNotify; {
		l.nextEvent(l.display, e)
		l.hear(e)
	}
}

func (l *listener) hear(e *event) {
	const leftButton, normalMode = 1, 0
	put, at := l.window.Put, image.Pt(int(e.x), int(e.y))
	switch e.kind {
	case keyPress:
		l.keyDown(uint8(e.detail), e.state)
	case keyRelease:
		put(input.Event{Kind: input.KeyUp, Code: int(e.detail)})
	case focusOut:
		put(input.Event{Kind: input.Unfocused})
	case buttonPress:
		if e.detail == leftButton {
			put(input.Event{Kind: input.Clicked, Cell: l.window.Cell(at)})
		}
	case motionNotify:
		put(input.Event{Kind: input.Pointed, Cell: l.window.Cell(at)})
	case leaveNotify:
		if e.state == normalMode { // and not a window manager's grab of a click
			put(input.Event{Kind: input.Pointed, Cell: input.Nowhere})
		}
	case expose, mapNotify:
		l.window.Expose()
	case mappingNotify:
		l.refreshMapping(e)
	}
}

func (l *listener) keyDown(code uint8, state uint32) {
	if state&super != 0 { // a shortcut of the desktop's
		return
	}
	s := l.stroke(code, state)
	if s.Key(false) == 0 {
		return
	}
	s.Control = state&(control|alt) != 0
	completes := l.afterDead && s.Typed == ' '
	if !input.IsShift(s.Typed) {
		l.afterDead = s.Typed != 0 && !s.Control && l.symbol(code, state).isDead()
	}
	if !completes {
		l.window.Put(input.Event{Kind: input.KeyDown, Code: int(code), Stroke: s})
	}
}
