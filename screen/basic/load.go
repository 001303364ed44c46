package basic

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// Load returns an app that runs the BASIC program in a file: a listing, a .tap, a .tzx
// or a +3DOS file. The name is for the app's title and for messages, and the content
// decides the format. The error lists each mistake in a listing, by line and column.
// With no name and no data, the app opens at BASIC's prompt.
//
// Besides --seed, which sets the frame counter at the start, the app takes these:
//
//	--speed N|max   how many times as fast as a Spectrum it runs, from 0.1 to 2000
//	--arrows KEYS   the four keys that up, down, left and right press, such as qaop
//
// Esc is BREAK, and Tab hurries while it is held. Once the program has stopped, Enter runs
// it again, and anything else that is typed is a direct command. What it SAVEs is its saved state.
func Load(name string, data []byte) (host.App, error) {
	source := &listing.Source{Name: "BASIC"}
	if name != "" || len(data) > 0 {
		var err error
		source, err = listing.Open(name, data)
		if err != nil {
			return host.App{}, err
		}
	}
	file := filepath.Base(source.Name)
	tested := testedKeys(source.Tape)
	return host.App{
		Name:        strings.TrimSuffix(file, filepath.Ext(file)),
		Description: "A program in Sinclair BASIC, on a ZX Spectrum's screen.",
		Cover:       coverOf(source.Tape),
		Options:     []string{"speed", "arrows"},
		Keys:        tested.buttons(),
		Warnings:    source.Warnings,
		CheckSaved:  deck.CheckSaved,
		New: func(env host.Env) (host.Program, error) {
			r := newRun(source, env)
			r.arrows = tested.arrows()
			rest, err := flags.Take(env.Args, flags.Flag{Name: "speed", Set: r.setSpeed}, flags.Flag{Name: "arrows", Set: r.setArrows})
			if err != nil {
				return nil, err
			}
			if len(rest) > 0 {
				return nil, noSuchOption(file, rest[0])
			}
			return &Program{console: r.console, driver: r}, nil
		},
	}, nil
}

// The range of --speed. The fastest is a number, and not whatever a computer can do,
// so that a run is the same everywhere.
const (
	slowest = 0.1
	fastest = 2000
)

func (r *run) setSpeed(text string) error {
	text = strings.TrimSpace(text)
	speed, err := strconv.ParseFloat(text, 64)
	switch {
	case strings.EqualFold(text, "max"):
		r.speed = fastest
	case err == nil && slowest <= speed && speed <= fastest:
		r.speed = speed
	default:
		return fmt.Errorf("speed cannot be %.40q: use a number from %v to %v, or max", text, slowest, fastest)
	}
	return nil
}

func (r *run) setArrows(text string) error {
	keys, err := ParseKeys(text)
	if err != nil || len(keys) != len(r.arrows) {
		return fmt.Errorf("arrows cannot be %.40q: give the four keys for up, down, left and right, such as qaop", text)
	}
	for i, key := range keys {
		r.arrows[i] = cursorKeys.press(key).Code
	}
	return nil
}

// ParseKeys reads a list of a Spectrum's keys, such as "qaop" or "q,a,o,p,space". The keys
// with names are space, enter, backspace, up, down, left, right and comma.
func ParseKeys(text string) ([]host.Key, error) {
	named := map[string]host.Key{"comma": ','}
	for _, key := range []host.Key{' ', host.Enter, host.Backspace, host.Up, host.Down, host.Left, host.Right} {
		named[key.String()] = key
	}
	var keys []host.Key
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		if key, isName := named[strings.ToLower(word)]; isName {
			keys = append(keys, key)
			continue
		}
		for _, char := range word {
			if cursorKeys.press(host.Key(char)).Code == 0 {
				return nil, fmt.Errorf("a Spectrum has no key for %q", char)
			}
			keys = append(keys, host.Key(char))
		}
	}
	return keys, nil
}

// coverOf returns a function that draws a tape's loading screen, or nil if it has none.
func coverOf(blocks []tape.Block) func(*screen.Screen) {
	const size = machine.DisplaySize
	for _, f := range tape.Files(blocks) {
		if f.Kind == tape.Code && len(f.Data) >= size && (f.Param1 == machine.DisplayStart || len(f.Data) == size) {
			return func(s *screen.Screen) { s.Load(screen.Memory(f.Data)) }
		}
	}
	return nil
}
