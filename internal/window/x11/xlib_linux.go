package x11

import (
	"slices"
	"unsafe"

	"github.com/ebitengine/purego"
)

// libraryName is a variable so that a test can build a window that has to poll.
var libraryName = "libX11.so.6"

// xlib is the little of libX11 that listening needs. It is the library that
// Ebitengine connects with, so it reaches any server that the window does, by any
// socket and cookie. It also keeps the keymap, and fetches it only when it changes.
//
// C's long is Go's int on Linux. A display, a window and an atom are each one word.
type xlib struct {
	openDisplay     func(name *byte) (display uintptr)
	closeDisplay    func(display uintptr)
	sync            func(display uintptr, discard int32)
	setErrorHandler func(handler uintptr) (previous uintptr)
	free            func(data *uint)

	rootWindow    func(display uintptr) uint
	internAtom    func(display uintptr, name string, onlyIfExists int32) uint
	queryTree     func(display uintptr, window uint, root, parent *uint, children **uint, count *uint32)
	getAttributes func(display uintptr, window uint, into *attributes) (ok int32)
	getProperty   func(display uintptr, window, name uint, offset, length int, remove int32, wantedType uint,
		actualType *uint, format *int32, count, bytesLeft *uint, values **uint)
	createWindow func(display uintptr, parent uint, x, y int32, width, height, border uint32, depth int32, class uint32,
		visual uintptr, attributeMask uint, attributes uintptr) uint
	mapWindow func(display uintptr, window uint)

	selectInput    func(display uintptr, window uint, mask int)
	nextEvent      func(display uintptr, into *event)
	detectRepeats  func(display uintptr, on int32, supported *int32)
	refreshMapping func(e *event)
	lookUpSymbol   func(display uintptr, code uint8, state uint32, used *uint32, into *symbol)
}

func loadXlib() (*xlib, error) {
	library, err := purego.Dlopen(libraryName, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return nil, err
	}
	x := &xlib{}
	purego.RegisterLibFunc(&x.openDisplay, library, "XOpenDisplay")
	purego.RegisterLibFunc(&x.closeDisplay, library, "XCloseDisplay")
	purego.RegisterLibFunc(&x.sync, library, "XSync")
	purego.RegisterLibFunc(&x.setErrorHandler, library, "XSetErrorHandler")
	purego.RegisterLibFunc(&x.free, library, "XFree")
	purego.RegisterLibFunc(&x.rootWindow, library, "XDefaultRootWindow")
	purego.RegisterLibFunc(&x.internAtom, library, "XInternAtom")
	purego.RegisterLibFunc(&x.queryTree, library, "XQueryTree")
	purego.RegisterLibFunc(&x.getAttributes, library, "XGetWindowAttributes")
	purego.RegisterLibFunc(&x.getProperty, library, "XGetWindowProperty")
	purego.RegisterLibFunc(&x.createWindow, library, "XCreateWindow")
	purego.RegisterLibFunc(&x.mapWindow, library, "XMapWindow")
	purego.RegisterLibFunc(&x.selectInput, library, "XSelectInput")
	purego.RegisterLibFunc(&x.nextEvent, library, "XNextEvent")
	purego.RegisterLibFunc(&x.detectRepeats, library, "XkbSetDetectableAutoRepeat")
	purego.RegisterLibFunc(&x.refreshMapping, library, "XRefreshKeyboardMapping")
	purego.RegisterLibFunc(&x.lookUpSymbol, library, "XkbLookupKeySym")
	return x, nil
}

// event is an XEvent, with the fields that those of keys and the pointer share.
type event struct {
	kind       int32
	_          uint
	_          int32
	_          [5]uint
	x, y, _, _ int32
	state      uint32 // the modifiers and the layout; for leaveNotify, its mode
	detail     uint32 // the key or the button
	_          [24]uint
}

// attributes is an XWindowAttributes.
type attributes struct {
	_      [6]int32
	_      [2]uint
	_      [4]int32
	_      [2]uint
	_      int32
	_      uint
	_      int32
	mapped int32
	_      [5]uint
}

// The kinds of event, and the masks that ask for them.
const (
	keyPress, keyPressMask       = 2, 1 << 0
	keyRelease, keyReleaseMask   = 3, 1 << 1
	buttonPress, buttonPressMask = 4, 1 << 2
	motionNotify, motionMask     = 6, 1 << 6
	leaveNotify, leaveMask       = 8, 1 << 5
	focusOut, focusMask          = 10, 1 << 21
	expose, exposureMask         = 12, 1 << 15
	destroyNotify, structureMask = 17, 1 << 17
	mapNotify                    = 19
	mappingNotify                = 34
)

// The bits of an event's state.
const (
	shift, capsLock, control, alt, super, altGr = 1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 6, 1 << 7
	layoutBits                                  = 3 << 13
)

// findWindow returns a process's newest window that has not been shown, or 0.
func (x *xlib) findWindow(display uintptr, pid int) uint {
	// Another program's window may go at any moment, and Xlib would exit at that.
	previous := x.setErrorHandler(purego.NewCallback(func() uintptr { return 0 }))
	defer x.setErrorHandler(previous)

	var children *uint
	var count uint32
	x.queryTree(display, x.rootWindow(display), new(uint), new(uint), &children, &count)
	defer x.free(children)
	for _, window := range slices.Backward(unsafe.Slice(children, count)) {
		if x.owner(display, window) == pid && x.isHidden(display, window) {
			return window
		}
	}
	return 0
}

func (x *xlib) isHidden(display uintptr, window uint) bool {
	var a attributes
	found := x.getAttributes(display, window, &a)
	return found != 0 && a.mapped == 0
}

// owner returns the process that a window says that it belongs to, or 0.
func (x *xlib) owner(display uintptr, window uint) (pid int) {
	const cardinal = 6
	var values *uint
	var count uint
	var format int32
	x.getProperty(display, window, x.internAtom(display, "_NET_WM_PID", 0), 0, 1, 0, cardinal, new(uint), &format, &count, new(uint), &values)
	defer x.free(values)
	if count != 1 || format != 32 {
		return 0
	}
	return int(*values)
}
