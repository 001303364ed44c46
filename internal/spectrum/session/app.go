package session

import (
	"math"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// App returns the app of a program. Start makes each run, from the options that suit its host.
func App(source *listing.Source, start func(host.Env, Options) (host.Program, error)) host.App {
	tested := TestedKeys(source.Tape)
	return host.App{
		Name:          files.Stem(source.Name),
		Description:   "A program for the 48K ZX Spectrum.",
		Keys:          tested.Buttons(),
		WholeKeyboard: true,
		Cover:         coverOf(source.Tape),
		CheckSaved:    deck.CheckSaved,
		Warnings:      source.Warnings,
		New: func(env host.Env) (host.Program, error) {
			return start(env, Options{Arrows: tested.Arrows(), Frames: Seed(env.Seed), Saved: env.Saved, Aloud: env.Browser, Published: env.Browser})
		},
	}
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

// Seed folds the seed of a run into the range of RANDOMIZE, from 1 to 65535.
func Seed(seed uint32) uint16 { return uint16((seed-1)%math.MaxUint16 + 1) }
