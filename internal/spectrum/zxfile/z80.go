package zxfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/z80"
)

// A .z80 of version 1 is a header and 48K of memory. Later versions zero its
// program counter, add a second header, and store each bank as a page.
const (
	z80HeaderSize = 30
	z80Version2   = 23 // the size of the second header; version 3's is 54 or 55

	z80Packed   = 0x20 // a flag in version 1
	z80EndMark  = "\x00\xED\xED\x00"
	z80Unpacked = 0xFFFF // in place of a page's size
)

func isZ80Version1(data []byte) bool { return number(data[6:8]) != 0 }

func hasSecondHeader(data []byte) bool {
	if len(data) < z80HeaderSize+2 || isZ80Version1(data) {
		return false
	}
	size := number(data[30:32])
	return size == z80Version2 || size == 54 || size == 55
}

// isZ80 has no signature to go by, so version 1 must unpack to the right size.
func isZ80(data []byte) bool {
	if hasSecondHeader(data) && hasZ80Registers(data) {
		return true
	}
	_, err := readZ80(data)
	return err == nil
}

func startsLikeZ80(data []byte) bool {
	return hasSecondHeader(data) || len(data) >= z80HeaderSize && isZ80Version1(data) && hasZ80Registers(data)
}

// hasZ80Registers looks for a stack in RAM and a real interrupt mode.
func hasZ80Registers(header []byte) bool {
	return number(header[8:10]) >= screenAddress && header[29]&3 <= 2
}

func readZ80(data []byte) (*state, error) {
	if len(data) < z80HeaderSize+2 {
		return nil, cutShort("snapshot", "inside its header")
	}
	flags := data[12]
	if flags == 0xFF { // the format says to read this as 1
		flags = 1
	}
	m := &state{banks: 3, border: flags >> 1, registers: z80Registers(data, flags), issue2: data[29]&4 != 0}
	if isZ80Version1(data) {
		return m, m.readZ80Version1(data[z80HeaderSize:], flags)
	}
	if !hasSecondHeader(data) {
		return nil, errors.New("it is no .z80 snapshot of version 1, 2 or 3, and no other known format")
	}
	end := z80HeaderSize + 2 + number(data[30:32])
	if len(data) < end {
		return nil, cutShort("snapshot", "inside its header")
	}
	if err := m.readSecondHeader(data[:end]); err != nil {
		return nil, err
	}
	return m, m.readZ80Pages(data[end:])
}

func z80Registers(h []byte, flags byte) z80.Registers {
	return z80.Registers{
		A: h[0], F: h[1], C: h[2], B: h[3], L: h[4], H: h[5], PC: word(h[6:]), SP: word(h[8:]),
		I: h[10], R: flags<<7 | h[11]&0x7F, E: h[13], D: h[14],
		AltBC: word(h[15:]), AltDE: word(h[17:]), AltHL: word(h[19:]), AltAF: binary.BigEndian.Uint16(h[21:]),
		IY: word(h[23:]), IX: word(h[25:]), IFF1: h[27] != 0, IFF2: h[28] != 0, IM: min(h[29]&3, 2),
	}
}

func (m *state) readZ80Version1(memory []byte, flags byte) error {
	const size = 3 * bankSize
	var rest []byte
	if flags&z80Packed != 0 {
		memory, rest = unpack(memory, size)
	}
	switch {
	case len(memory) < size:
		return fmt.Errorf("it is no .z80 snapshot, or one that is cut short: it holds %d of %d bytes of memory", len(memory), size)
	case len(memory) > size || !startsWith(rest, z80EndMark):
		return errors.New("it is no .z80 snapshot, or one that is cut short or damaged: its memory does not end after 48K")
	}
	m.fill(memory)
	return nil
}

func (m *state) readSecondHeader(header []byte) error {
	m.registers.PC, m.paging = word(header[32:]), header[35]
	model := header[34]
	if number(header[30:32]) != z80Version2 {
		// One counter goes down through each quarter of a frame, and another counts the quarters from 3.
		m.tStates = (int(header[57]+1)%4+1)*(frameTime/4) - number(header[55:57]) - 1
	} else if model == 3 || model == 4 {
		model++ // version 3 put a new model before these two 128Ks
	}
	switch model {
	case 0, 1, 3: // a 48K, unless this bit makes it a 16K
		if header[37]&0x80 != 0 {
			m.banks = 1
		}
	case 2, 11: // SamRam and Didaktik
	case 4, 5, 6, 7, 8, 9, 10, 12, 13:
		m.banks = 8
	case 14, 15, 128:
		m.isTimex, m.timex = true, header[36]
	default:
		return notDrawn(fmt.Sprintf("a .z80 snapshot of an unknown machine (number %d)", model))
	}
	return nil
}

// bankOf returns the bank that a page holds. A 48K's pages are numbered in a way of their own.
func (m *state) bankOf(page byte) int {
	const pageOfBank0 = 3 // the pages before it are ROMs
	if m.banks > len(banksOf48K) {
		return int(page) - pageOfBank0
	}
	if i := slices.Index([]byte{8, 4, 5}, page); i >= 0 {
		return banksOf48K[i]
	}
	return -1
}

// readZ80Pages ignores what follows the pages that it needs, since real files
// end in padding, or in the levels of a game.
func (m *state) readZ80Pages(data []byte) error {
	wanted := slices.Clone(m.needed())
	for found := 0; found < m.banks || len(wanted) > 0; found++ {
		if found >= m.banks && len(data) == 0 {
			return errNoBank
		}
		if len(data) < 3 {
			return m.missingBanks(found)
		}
		size, bank := number(data[:2]), m.bankOf(data[2])
		packed := size != z80Unpacked
		if !packed {
			size = bankSize
		}
		data = data[3:]
		if len(data) < size {
			return m.missingBanks(found)
		}
		if i := slices.Index(wanted, bank); i >= 0 {
			var rest []byte
			m.ram[bank], wanted = data[:size], slices.Delete(wanted, i, i+1)
			if packed {
				m.ram[bank], rest = unpack(data[:size], bankSize)
			}
			if len(m.ram[bank]) != bankSize || len(rest) > 0 {
				return errBankSize
			}
		}
		data = data[size:]
	}
	return nil
}

// unpack expands each ED ED COUNT BYTE. It stops as soon as it has made size
// bytes or more, or at a run that is cut short, and returns what it has not read.
func unpack(packed []byte, size int) (memory, rest []byte) {
	memory = make([]byte, 0, size)
	for len(packed) > 0 && len(memory) < size {
		switch {
		case !bytes.HasPrefix(packed, []byte("\xED\xED")):
			memory, packed = append(memory, packed[0]), packed[1:]
		case len(packed) < 4:
			return memory, packed
		default:
			memory, packed = append(memory, bytes.Repeat(packed[3:4], int(packed[2]))...), packed[4:]
		}
	}
	return memory, packed
}
