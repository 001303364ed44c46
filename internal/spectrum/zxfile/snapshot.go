package zxfile

import (
	"errors"
	"fmt"

	"github.com/zxnim/zxnim/internal/z80"
)

// Snapshot is a 48K Spectrum, stopped between two instructions.
type Snapshot struct {
	RAM       [3 * bankSize]byte // from address 16384
	Registers z80.Registers
	Border    byte
	TStates   int  // since the frame's interrupt, or 0 if the file does not say
	Issue2    bool // it has an early keyboard, whose port reads 255 for no key
}

// ErrNoSnapshot is the error of ReadSnapshot for a file of another kind.
var ErrNoSnapshot = errors.New("it is no snapshot")

var snapshotReaders = map[string]func(data []byte) (*state, error){".sna": readSNA, ".z80": readZ80, ".szx": readSZX}

// ReadSnapshot reads a .sna, .z80 or .szx of a 48K or a 16K. The name is a hint, as for [Read].
func ReadSnapshot(name string, data []byte) (*Snapshot, error) {
	read := snapshotReaders[identify(name, data)]
	if read == nil {
		return nil, ErrNoSnapshot
	}
	m, err := read(data)
	switch {
	case err != nil:
		return nil, err
	case m.banks > len(banksOf48K):
		return nil, errors.New("it is a snapshot of a 128K, and zxnim is a 48K: only its screen can be converted")
	case m.isTimex:
		return nil, errors.New("it is a snapshot of a Timex, and zxnim is a 48K: only its screen can be converted")
	case m.unfit != nil:
		return nil, m.unfit
	}
	s := &Snapshot{Registers: m.registers, Border: m.border & 7, TStates: m.tStates, Issue2: m.issue2}
	if s.TStates < 0 || s.TStates >= frameTime {
		s.TStates = 0
	}
	for i, bank := range banksOf48K {
		copy(s.RAM[i*bankSize:], m.ram[bank])
	}
	return s, nil
}

// frameTime is the T-states from one interrupt of a 48K to the next.
const frameTime = 69888

// Memory is counted in the 128K's banks. A 48K has banks 5, 2 and 0, in that
// order, and always shows the start of bank 5.
const (
	bankSize   = 16384
	screenBank = 5
	shadowBank = 7
)

var banksOf48K = [...]int{screenBank, 2, 0}

// state is what a snapshot of any model says.
type state struct {
	banks   int  // how many it has: 1, 3, or 8 and up for one that pages them
	border  byte // the last colour sent to the border
	paging  byte // the last OUT to 0x7FFD
	timex   byte // the last OUT to 0xFF, on a Timex
	isTimex bool
	ulaPlus bool

	ram       [8][]byte // only the banks that are needed
	registers z80.Registers
	tStates   int
	issue2    bool
	unfit     error // why it cannot run, though it has a picture
}

// needed returns the banks to unpack: all of a 48K's, but only the one that a 128K shows.
func (m *state) needed() []int {
	if m.banks > len(banksOf48K) {
		return []int{m.bankOnShow()}
	}
	return banksOf48K[:m.banks]
}

// fill takes memory as the processor sees it, from address 16384.
func (m *state) fill(memory []byte) {
	for i, bank := range banksOf48K {
		m.ram[bank] = memory[i*bankSize:][:bankSize]
	}
}

func (m *state) bankOnShow() int {
	if m.banks >= 8 && m.paging&0x08 != 0 {
		return shadowBank
	}
	return screenBank
}

func (m *state) picture() ([]Screen, error) {
	const secondScreen, hiColour, hiRes = 1, 2, 4
	bank := m.ram[m.bankOnShow()]
	switch {
	case m.ulaPlus:
		return nil, notDrawn("a snapshot with a ULAplus palette")
	case m.timex&hiRes != 0:
		return nil, notDrawn("a snapshot with a Timex hi-res screen")
	case m.timex&hiColour != 0:
		return nil, notDrawn("a snapshot with a Timex hi-colour screen")
	case m.timex&secondScreen != 0:
		bank = bank[bankSize/2:]
	}
	return []Screen{{Frame: frameOf(bank, m.border)}}, nil
}

func (m *state) missingBanks(found int) error {
	return cutShort("snapshot", fmt.Sprintf("after %d of its %d banks of memory", found, m.banks))
}

func damaged(how string) error { return fmt.Errorf("the snapshot is damaged: %s", how) }

var (
	errBankSize = damaged("a bank of its memory does not unpack to 16384 bytes")
	errNoBank   = damaged("it lacks a bank of its memory")
)
