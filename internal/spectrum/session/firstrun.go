package session

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
)

// WithFirstCopies returns a tape on which a real Spectrum finds the files that a first run here
// does without, such as a high score. Only a run can tell what they hold and where they
// belong, so it plays the program for a while. It also returns the lines of the LOADs that still lack a file.
func WithFirstCopies(blocks []tape.Block) (completed []tape.Block, unmet []uint16) {
	const speed, ticksPerKey, mostKeys = 10, 5, 300 // five minutes
	const keys = "\r 1yn0234567890abcdefghijklmopqrstuvwxz"
	loads := slices.DeleteFunc(ownLoads(blocks), func(l ownLoad) bool { return l.isOn(blocks) })
	if len(loads) == 0 {
		return blocks, nil
	}
	s := OfBASIC(&listing.Source{Tape: blocks}, Options{Speed: speed})
	for n := 0; n < mostKeys && len(loads) > 0; n++ {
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
		completed = s.Deck.Completed()
		loads = slices.DeleteFunc(loads, func(l ownLoad) bool { return l.isOn(completed) })
	}
	for _, l := range loads {
		unmet = append(unmet, l.line)
	}
	return completed, slices.Compact(unmet)
}

// ownLoad is a LOAD of something that its program SAVEs.
type ownLoad struct {
	line uint16
	save syntax.Op
	kind tape.Kind
	name string // "" unless it is written out
}

func (l ownLoad) isOn(blocks []tape.Block) bool {
	return slices.ContainsFunc(blocks, func(b tape.Block) bool {
		h, ok := b.Header()
		return ok && h.Kind == l.kind && (l.name == "" || h.Name == tape.Name(l.name))
	})
}

func ownLoads(blocks []tape.Block) (all []ownLoad) {
	for _, f := range tape.Files(blocks) {
		if f.Kind == tape.Program {
			all = append(all, ownLoadsOf(f.Data)...)
		}
	}
	return all
}

func ownLoadsOf(program []byte) (loads []ownLoad) {
	var compiler syntax.Compiler
	var code syntax.Code
	saves := map[syntax.Op]bool{}
	for line, text, rest, ok := syntax.CutLine(program); ok; line, text, rest, ok = syntax.CutLine(rest) {
		compiler.Line(&code, text, syntax.NotInMemory)
		for i, op := range code.Ops {
			if op.Code == token.Save {
				saves[op] = true
			} else if save, ok := op.MatchingSave(); ok {
				loads = append(loads, ownLoad{line, save, compiler.KindOf(op), writtenName(&code, i)})
			}
		}
	}
	return slices.DeleteFunc(loads, func(l ownLoad) bool { return !saves[l.save] })
}

// writtenName returns the name that the LOAD at a step begins with, unless more text is added to that.
func writtenName(code *syntax.Code, load int) string {
	start := load
	for code.Ops[start-1].Code != syntax.Statement {
		start--
	}
	first := code.Ops[start]
	if first.Code != syntax.Text || slices.ContainsFunc(code.Ops[start:load], func(op syntax.Op) bool { return op.Code == syntax.Join }) {
		return ""
	}
	return string(code.Text[first.Index:][:first.Size])
}
