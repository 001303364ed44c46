package rom_test

import (
	"encoding/hex"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// origin is where the tests' machine code lies.
const origin = 32768

// run is a program with machine code in its memory.
type run struct {
	*session.Session
	warnings []string
	edges    int
}

// start runs a listing, with some code at origin and some more blocks on its tape. It has a ROM if image is not nil.
func start(t testing.TB, image *[rom.Size]byte, text string, code []byte, more ...tape.Block) *run {
	t.Helper()
	source, err := listing.Open("test.bas", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	source.Tape = append(source.Tape, more...)
	r := &run{Session: session.OfBASIC(source, session.Options{ROM: image})}
	copy(r.Memory()[origin:], code)
	return r
}

// bytesOf reads hexadecimal, with comments after a semicolon.
func bytesOf(t testing.TB, text string) []byte {
	t.Helper()
	var digits string
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, ";")
		digits += strings.Join(strings.Fields(line), "")
	}
	code, err := hex.DecodeString(digits)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func (r *run) send(events ...host.Event) *run {
	for _, e := range events {
		out := r.Tick(e)
		r.edges += len(out.Edges)
		if out.Warning != "" {
			r.warnings = append(r.warnings, out.Warning)
		}
	}
	return r
}

func (r *run) wait(ticks int) *run { return r.send(make([]host.Event, ticks)...) }

func (r *run) tap(keys ...host.Key) *run {
	for _, key := range keys {
		r.send(host.Event{Kind: host.Press, Key: key})
	}
	return r
}

// rows returns those of the screen that are not blank.
func (r *run) rows() string {
	return strings.Join(strings.FieldsFunc(r.Screen().Text(), func(c rune) bool { return c == '\n' }), "\n")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is\n%s\nand not\n%s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

// realROM returns the image that ZXNIM_ROM names, with our font in it, or nil.
func realROM(t *testing.T) *[rom.Size]byte {
	path := os.Getenv("ZXNIM_ROM")
	if path == "" {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil || len(data) != rom.Size {
		t.Fatalf("%s is no ROM: %v", path, err)
	}
	copy(data[machine.FontStart:], (*machine.Machine)(screen.New()).Memory()[machine.FontStart:])
	return (*[rom.Size]byte)(data)
}
