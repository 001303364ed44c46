package session

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen/host"
)

// WithFirstCopies returns a tape on which a real Spectrum finds the files that a first run here
// does without, such as a high score. Only a run can tell what they hold and where they
// belong, so it plays the program for a while.
func WithFirstCopies(blocks []tape.Block) []tape.Block {
	const speed, ticksPerKey, mostKeys = 10, 5, 300 // five minutes
	const keys = "\r 1yn0234567890abcdefghijklmopqrstuvwxz"
	if !lacksOwnFile(blocks) {
		return blocks
	}
	s := OfBASIC(&listing.Source{Tape: blocks}, Options{Speed: speed})
	for n := range mostKeys {
		key := HostKey(keys[n%len(keys)])
		switch {
		case s.Stopped():
			key = host.Reset
		case s.Entry() != "":
			key = host.Enter
		case s.Prompt() != host.NoPrompt:
			key = '1'
		}
		s.Tick(host.Event{Kind: host.Press, Key: key})
		for range ticksPerKey - 1 {
			s.Tick(host.Event{})
		}
		if completed := s.Deck.Completed(); len(completed) > len(blocks) {
			if blocks = completed; !lacksOwnFile(blocks) {
				break
			}
		}
	}
	return blocks
}

// lacksOwnFile reports whether a program on a tape LOADs something that it SAVEs, and the tape has no such file.
func lacksOwnFile(blocks []tape.Block) bool {
	files := tape.Files(blocks)
	isUnmet := func(l syntax.Load) bool { return l.Own && !slices.ContainsFunc(files, l.Takes) }
	return slices.ContainsFunc(files, func(f tape.File) bool { return slices.ContainsFunc(syntax.LoadsOf(f), isUnmet) })
}
