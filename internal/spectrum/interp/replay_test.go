package interp_test

import (
	"errors"
	"hash/crc32"
	"math"

	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/internal/testrig/romtest"
	"github.com/zxnim/zxnim/screen"
)

// lockstep gives the interpreter its keys and its tape as the recorder gave the ROM.
type lockstep struct {
	hardware     computer.Computer // with no key down
	keys, inkeys string
	blocks       []tape.Block
}

// take returns the next of some recorded keys, or 0.
func take(keys *string) byte {
	if *keys == "" {
		return 0
	}
	key := (*keys)[0]
	*keys = (*keys)[1:]
	switch key {
	case '\n':
		return token.Enter
	case '`':
		return 0
	}
	return key
}

func (l *lockstep) Inkey() byte                 { return take(&l.inkeys) }
func (l *lockstep) ResetInterrupts()            {}
func (l *lockstep) Typed() byte                 { return take(&l.keys) }
func (l *lockstep) In(port uint16) byte         { return l.hardware.In(port) }
func (l *lockstep) Out(port uint16, value byte) { l.hardware.Out(port, value) }
func (l *lockstep) Seek(tape.Kind, []byte) bool { return true }
func (l *lockstep) Lacks(tape.File)             {}
func (l *lockstep) Save(tape.File) error        { return errors.New("the recorder saves nothing") }

func (l *lockstep) Next() (tape.Block, bool) {
	if len(l.blocks) == 0 {
		return tape.Block{}, false
	}
	block := l.blocks[0]
	l.blocks = l.blocks[1:]
	return block, true
}

// answer types recorded keys into an INPUT, and reports whether there were enough.
func (l *lockstep) answer(it *interp.Interpreter, m *machine.Machine) bool {
	var editor machine.Editor
	editor.Begin(it.Need().Question.Quoted())
	for l.keys != "" {
		editor.Show(m)
		key := take(&l.keys)
		m.Poke(machine.LastK, key)
		if key != token.Enter {
			editor.Press(key)
			continue
		}
		mistake := it.Answer(editor.Line())
		if mistake == nil {
			editor.Finish(m)
			return true
		}
		editor.Mark(mistake.At)
	}
	return false
}

// run is what a replay did, as far as the first check that it failed.
type run struct {
	outcome
	passed  int // checks
	matches bool
	tStates int64
}

// replay runs a recording's tape under the recorder's rules.
func replay(rec *recording) (got run) {
	blocks, _ := tape.ReadTAP(rec.TAP) // as much as is whole
	outside := &lockstep{keys: rec.Keys, inkeys: rec.Inkeys, blocks: blocks}
	m := newMachine()
	outside.hardware.Machine = m
	it := interp.New(m, outside, outside)
	state := it.Load()
	m.SetWord(machine.Frames, rec.Seed)
	start, crc := m.Clock(), func() uint32 { return crc32.ChecksumIEEE(m.Display()[:]) }

	cut, wrong := false, false
	it.Trace = func(at interp.Place) bool {
		got.Line, got.Statement = int(at.Line), int(at.Statement)
		if got.Statements == (got.passed+1)*checkEvery {
			wrong = got.passed == len(rec.Checks) || crc() != rec.Checks[got.passed]
			if !wrong {
				got.passed++
			}
		}
		cut = wrong || got.Statements == rec.Statements && rec.Report == ""
		if !cut {
			m.CountFrames(min(got.Statements, 1))
			got.Statements++
		}
		return !cut
	}
	for state != interp.Stopped && !cut {
		state = it.Run(math.MaxInt64)
		switch state {
		case interp.Scrolling:
			it.Scroll(token.Enter)
		case interp.Asking:
			cut = !outside.answer(it, m)
		default:
		}
	}
	if ending := it.Ending(); !cut {
		got.Report, got.Line, got.Statement = ending.Report.String()[:1], int(ending.At.Line), int(ending.At.Statement)
	}
	got.CRC, got.Border, got.tStates = crc(), m.Border(), m.Clock()-start
	got.matches = !wrong && got.passed == len(rec.Checks) && got.outcome == rec.outcome
	return got
}

// newMachine returns a machine whose ROM holds the recordings' font.
func newMachine() *machine.Machine {
	var bytes machine.Font
	font, _ := romtest.Font()
	for i, glyph := range font {
		copy(bytes[len(screen.Glyph{})*i:], glyph[:])
	}
	return machine.New(&bytes)
}
