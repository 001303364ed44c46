package interp_test

import (
	"cmp"
	"errors"
	"hash/crc32"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/internal/testrig/romtest"
	"github.com/zxnim/zxnim/screen"
)

// outcome is how a run ended. testdata/README.md describes the fields.
type outcome struct {
	Statements      int
	Report          string
	Line, Statement int
	CRC             uint32
	Border          byte
}

// recording is a run of a tape on the ROM.
type recording struct {
	Name, Why    string
	TAP          []byte
	Seed         uint16
	Keys, Inkeys string
	Checks       []uint32
	TStates      int64
	outcome
}

const checkEvery = 500

// lockstep gives the interpreter its keys and its tape as the recorder gave the ROM.
type lockstep struct {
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

func (l *lockstep) Inkey() byte                    { return take(&l.inkeys) }
func (l *lockstep) Typed() byte                    { return take(&l.keys) }
func (l *lockstep) In(port uint16) byte            { return new(machine.Keyboard).In(port) }
func (l *lockstep) Seek(tape.Kind, []byte)         {}
func (l *lockstep) Save(tape.Header, []byte) error { return errors.New("the recorder saves nothing") }

func (l *lockstep) Next() (tape.Block, bool) {
	if len(l.blocks) == 0 {
		return tape.Block{}, false
	}
	block := l.blocks[0]
	l.blocks = l.blocks[1:]
	// The recorder reads no checksum, so it takes a header that is too long.
	block.Damaged = false
	if size := len(tape.Header{}.Block().Data); block.Flag == tape.HeaderFlag && len(block.Data) > size {
		block.Data = block.Data[:size]
	}
	return block, true
}

// answer types recorded keys into an INPUT, and reports whether there were enough.
func (l *lockstep) answer(it *interp.Interpreter, m *machine.Machine) bool {
	var editor machine.Editor
	editor.Begin(it.Question().Quoted())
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

// replay runs a recording's tape under the recorder's rules. It calls each before every statement.
func replay(rec *recording, each func(*machine.Machine, interp.Place)) (got outcome, checks []uint32, tStates int64) {
	blocks, _ := tape.ReadTAP(rec.TAP) // as much as is whole
	outside := &lockstep{keys: rec.Keys, inkeys: rec.Inkeys, blocks: blocks}
	m := newMachine()
	it := interp.New(m, outside, outside)
	state := it.Load()
	m.SetWord(machine.Frames, rec.Seed)
	start := m.Clock()

	cut := false
	it.Trace = func(at interp.Place) bool {
		if got.Statements > 0 && got.Statements%checkEvery == 0 {
			checks = append(checks, crc32.ChecksumIEEE(m.Display()[:]))
		}
		got.Line, got.Statement = int(at.Line), int(at.Statement)
		cut = got.Statements == rec.Statements
		if cut {
			return false
		}
		each(m, at)
		m.CountFrames(min(got.Statements, 1))
		got.Statements++
		return true
	}
	for state != interp.Stopped && !cut {
		switch state = it.Run(math.MaxInt64); state {
		case interp.Scrolling:
			it.Scroll(token.Enter)
		case interp.Asking:
			cut = !outside.answer(it, m)
		default:
		}
	}
	if ending := it.Ending(); !cut {
		got.Report, got.Line, got.Statement = ending.Report.String()[:1], int(ending.Line), int(ending.Statement)
	}
	got.CRC, got.Border = crc32.ChecksumIEEE(m.Display()[:]), m.Border()
	return got, checks, m.Clock() - start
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

// recordings returns those of the files that are in the folder of cases.
func recordings(t *testing.T, names ...string) (all []recording) {
	folder := cmp.Or(os.Getenv("ZXNIM_ROM_CASES"), "testdata")
	for _, name := range names {
		path := filepath.Join(folder, name)
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			all = append(all, romtest.Load[recording](t, path)...)
		}
	}
	if len(all) == 0 {
		t.Skipf("%s holds none of %v", folder, names)
	}
	return all
}

func TestROMPrograms(t *testing.T) {
	for _, rec := range recordings(t, "language.jsonl", "programs.jsonl") {
		t.Run(rec.Name, func(t *testing.T) { check(t, &rec) })
	}
}

func check(t *testing.T, rec *recording) {
	got, checks, _ := replay(rec, func(*machine.Machine, interp.Place) {})
	for i, want := range rec.Checks {
		if i < len(checks) && checks[i] != want {
			t.Fatalf("the screen differs from the ROM's after %d statements", (i+1)*checkEvery)
		}
	}
	if got != rec.outcome || len(checks) != len(rec.Checks) {
		t.Errorf("the run ended with\n%+v after %d checks; the ROM's (%s) with\n%+v after %d", got, len(checks), rec.Why, rec.outcome, len(rec.Checks))
	}
}

// Time is charged and never measured, so this is as exact as any other test.
func TestPaceIsTheROMs(t *testing.T) {
	var ratios []float64
	near := 0
	for _, rec := range recordings(t, "language.jsonl", "programs.jsonl") {
		if rec.Statements == 0 {
			continue
		}
		_, _, tStates := replay(&rec, func(*machine.Machine, interp.Place) {})
		ratio := float64(tStates) / float64(rec.TStates)
		ratios = append(ratios, ratio)
		if math.Abs(ratio-1) <= 0.15 {
			near++
		}
	}
	slices.Sort(ratios)
	at := func(percent int) float64 { return ratios[(len(ratios)-1)*percent/100] }
	t.Logf("%d of %d within 15%%; least %.2f, 5th percentile %.2f, median %.2f, 95th %.2f, most %.2f",
		near, len(ratios), at(0), at(5), at(50), at(95), at(100))
	if 10*near < 9*len(ratios) {
		t.Error("fewer than nine in ten take within 15% of the ROM's time")
	}
}
