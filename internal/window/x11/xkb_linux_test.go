package x11

import (
	"slices"
	"testing"

	"github.com/jezek/xgb/xproto"
)

func FuzzKeymap(f *testing.F) {
	header := make([]byte, 40)
	header[15], header[17], header[20] = 1, 10, 1 // one type, and one key with the code 10
	twoLevels := []byte{1, 1, 0, 0, 2, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0}
	reply := slices.Concat(header, twoLevels, []byte{0, 0, 0, 0, 1, 2, 2, 0, '1', 0, 0, 0, '!', 0, 0, 0})
	if m, err := parseKeymap(reply); err != nil || m.symbol(10, 0) != '1' || m.symbol(10, xproto.ModMaskShift) != '!' {
		f.Fatal(m, err)
	}
	f.Add(reply, uint16(1))
	f.Add(reply[:len(reply)-1], uint16(0))
	f.Fuzz(func(t *testing.T, reply []byte, state uint16) {
		m, _ := parseKeymap(reply)
		for code := range m {
			if key := m.stroke(code, state).Key(false); key > 0 && key < ' ' {
				t.Errorf("key %d gives the control character %d", code, key)
			}
		}
	})
}
