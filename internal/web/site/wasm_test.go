//go:build !js

package site

import (
	"bytes"
	"testing"
)

// module has a custom section, a data section with that content, and another custom section.
func module(data string) []byte {
	return append(appendSized([]byte(wasmHeader+"\x00\x02\x01a\x0b"), []byte(data)), "\x00\x02\x01z"...)
}

func TestRepack(t *testing.T) {
	// "cd" at 70, "ab" at 64, and "z" at 8192. The addresses are signed, so each has a byte to spare.
	const cd, ab, z = "\x00\x41\xc6\x00\x0b\x02cd", "\x00\x41\xc0\x00\x0b\x02ab", "\x00\x41\x80\xc0\x00\x0b\x01z"
	want := module("\x02" + "\x00\x41\xc0\x00\x0b\x08ab\x00\x00\x00\x00cd" + z)
	if got := repack(module("\x03" + cd + z + ab)); !bytes.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	for name, other := range map[string][]byte{
		"mostly empty":     module("\x02" + ab + "\x00\x41\x80\x80\x80\x01\x0b\x01f"),
		"passive":          module("\x03" + ab + cd + "\x01\x01p"),
		"negative address": module("\x03" + ab + cd + "\x00\x41\x40\x0b\x01n"),
		"cut short":        module("\x03" + ab + cd),
		"counted":          append(module("\x02"+ab+cd), "\x0c\x01\x02"...),
		"not wasm":         []byte("text"),
	} {
		if got := repack(other); !bytes.Equal(got, other) {
			t.Errorf("%s: changed to %q", name, got)
		}
	}
}

func FuzzRepackingKeepsTheMemory(f *testing.F) {
	f.Add([]byte("\x02\x00\x41\x09\x0b\x02cd\x00\x41\x01\x0b\x02ab"))
	f.Fuzz(func(t *testing.T, data []byte) {
		repack(append([]byte(wasmHeader), data...))
		before, ok := readMemory(data)
		after, readable := readMemory(writeMemory(before))
		if ok && readable && !bytes.Equal(bytes.TrimRight(before, "\x00"), bytes.TrimRight(after, "\x00")) {
			t.Errorf("%q became %q", before, after)
		}
	})
}
