package x11

import (
	"encoding/binary"
	"errors"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// xkb is a connection that uses the X Keyboard Extension, for which xgb has no
// package. Without it, an event does not say which of the player's layouts is in use.
// The formats are those of the XKB protocol, version 1.0.
type xkb struct {
	*xgb.Conn
	opcode byte
}

const (
	xkbUseExtension   = 0
	xkbGetMap         = 8
	xkbPerClientFlags = 21
	xkbCoreKeyboard   = 0x100
)

var errNoXKB = errors.New("the X server's keyboard extension cannot be used")

func dialXKB() (*xkb, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	const name = "XKEYBOARD"
	if extension, err := xproto.QueryExtension(conn, uint16(len(name)), name).Reply(); err == nil && extension.Present {
		x := &xkb{conn, extension.MajorOpcode}
		if reply, err := x.ask(xkbUseExtension, 8, 1, 0); err == nil && reply[1] != 0 {
			return x, nil
		}
	}
	conn.Close()
	return nil, errNoXKB
}

// ask sends a request of that size, whose fields after those given are zero.
func (x *xkb) ask(request byte, size int, fields ...uint16) (reply []byte, err error) {
	data := make([]byte, size)
	data[0], data[1] = x.opcode, request
	for i, field := range append([]uint16{uint16(size / 4)}, fields...) {
		xgb.Put16(data[2+2*i:], field)
	}
	cookie := x.NewCookie(true, true)
	x.NewRequest(data, cookie)
	if reply, err = cookie.Reply(); err == nil && len(reply) < 32 {
		err = errNoXKB
	}
	return reply, err
}

// each hands on every event until the connection is closed.
func (x *xkb) each(hear func(xgb.Event)) {
	for {
		event, err := x.WaitForEvent()
		if event != nil {
			hear(event)
		} else if err == nil {
			return
		}
	}
}

// detectRepeats asks that a held key is not released before each of its repeats.
func (x *xkb) detectRepeats() error {
	const detectable = 1
	_, err := x.ask(xkbPerClientFlags, 28, xkbCoreKeyboard, 0, detectable, 0, detectable, 0)
	return err
}

// keymap fetches the layouts as they are now. That is quick enough to do for each key.
func (x *xkb) keymap() (keymap, error) {
	const typesAndSymbols = 3
	reply, err := x.ask(xkbGetMap, 28, xkbCoreKeyboard, typesAndSymbols)
	if err != nil {
		return nil, err
	}
	return parseKeymap(reply)
}

// keymap holds each key's symbols, by layout and level.
type keymap map[xproto.Keycode][]keyLayout

type keyLayout struct {
	keyType
	symbols []xproto.Keysym
}

// keyType says which modifiers matter to a key, and the level that each set of them selects.
type keyType struct {
	mask   byte
	levels map[byte]int
}

func parseKeymap(reply []byte) (keymap, error) {
	short := false
	next := func(size int) []byte {
		if len(reply) < size {
			short = true
			return make([]byte, size)
		}
		part := reply[:size]
		reply = reply[size:]
		return part
	}
	header := next(40)
	firstKey, keyCount := xproto.Keycode(header[17]), header[20]

	var types [256]keyType
	for i := range header[15] {
		head := next(8)
		entries, preserves := int(head[5]), head[6] != 0
		types[i] = keyType{head[0], map[byte]int{}}
		for range entries {
			if entry := next(8); entry[0] != 0 {
				types[i].levels[entry[1]] = int(entry[2])
			}
		}
		if preserves {
			next(4 * entries)
		}
	}

	keys := keymap{}
	for i := range keyCount {
		head := next(8)
		layouts, width := min(4, int(head[4]&0xF)), int(head[5])
		symbols := make([]xproto.Keysym, xgb.Get16(head[6:]))
		if _, err := binary.Decode(next(4*len(symbols)), binary.LittleEndian, symbols); err != nil || short || len(symbols) < layouts*width {
			return nil, errNoXKB
		}
		code := firstKey + xproto.Keycode(i)
		for layout := range layouts {
			keys[code] = append(keys[code], keyLayout{types[head[layout]], symbols[layout*width:][:width]})
		}
	}
	return keys, nil
}

// symbol returns what a key gives in the state of an event, or 0.
func (m keymap) symbol(code xproto.Keycode, state uint16) xproto.Keysym {
	layouts := m[code]
	if len(layouts) == 0 {
		return 0
	}
	layout := layouts[int(state>>13&3)%len(layouts)]
	if level := layout.levels[byte(state)&layout.mask]; level < len(layout.symbols) {
		return layout.symbols[level]
	}
	return 0
}
