package zxfile

import (
	"bytes"
	"errors"
	"fmt"
)

// A .z80 of version 1 is a header and 48K of memory. Later versions zero its
// program counter, add a second header, and store each bank as a page.
const (
	z80HeaderSize = 30
	z80Version2   = 23 // the size of the second header; version 3's is 54 or 55

	z80Packed      = 0x20 // a flag in version 1
	z80EndMark     = "\x00\xED\xED\x00"
	z80Unpacked    = 0xFFFF // in place of a page's size
	z80PageOfBank0 = 3      // the pages before it are ROMs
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

func readZ80(data []byte) ([]Screen, error) {
	if len(data) < z80HeaderSize+2 {
		return nil, cutShort("snapshot", "inside its header")
	}
	flags := data[12]
	if flags == 0xFF { // the format says to read this as 1
		flags = 1
	}
	if isZ80Version1(data) {
		return readZ80Version1(data[z80HeaderSize:], flags)
	}
	if !hasSecondHeader(data) {
		return nil, errors.New("it is no .z80 snapshot of version 1, 2 or 3, and no other known format")
	}
	end := z80HeaderSize + 2 + number(data[30:32])
	if len(data) < end {
		return nil, cutShort("snapshot", "inside its header")
	}
	m, err := z80Machine(data[:end])
	if err != nil {
		return nil, err
	}
	m.border = flags >> 1
	return readZ80Pages(data[end:], m)
}

func readZ80Version1(memory []byte, flags byte) ([]Screen, error) {
	const size = 3 * bankSize
	var rest []byte
	if flags&z80Packed != 0 {
		memory, rest = unpack(memory, size)
	}
	switch {
	case len(memory) < size:
		return nil, fmt.Errorf("it is no .z80 snapshot, or one that is cut short: it holds %d of %d bytes of memory", len(memory), size)
	case len(memory) > size || !startsWith(rest, z80EndMark):
		return nil, errors.New("it is no .z80 snapshot, or one that is cut short or damaged: its memory does not end after 48K")
	}
	return machine{banks: 3, border: flags >> 1}.picture(memory)
}

func z80Machine(header []byte) (machine, error) {
	m, model := machine{paging: header[35]}, header[34]
	if number(header[30:32]) == z80Version2 && (model == 3 || model == 4) {
		model++ // version 3 put a new model before these two 128Ks
	}
	switch model {
	case 0, 1, 3: // a 48K, unless this bit makes it a 16K
		m.banks = 3
		if header[37]&0x80 != 0 {
			m.banks = 1
		}
	case 2, 11: // SamRam and Didaktik
		m.banks = 3
	case 4, 5, 6, 7, 8, 9, 10, 12, 13:
		m.banks = 8
	case 14, 15, 128:
		m.banks, m.timex = 3, header[36]
	default:
		return m, notDrawn(fmt.Sprintf("a .z80 snapshot of an unknown machine (number %d)", model))
	}
	return m, nil
}

// readZ80Pages ignores what follows the pages that it needs, since real files
// end in padding, or in the levels of a game.
func readZ80Pages(data []byte, m machine) ([]Screen, error) {
	var onShow []byte
	for found := 0; found < m.banks || onShow == nil; found++ {
		if found >= m.banks && len(data) == 0 {
			return nil, errNoScreen
		}
		if len(data) < 3 {
			return nil, m.missingBanks(found)
		}
		size, bank := number(data[:2]), int(data[2])-z80PageOfBank0
		packed := size != z80Unpacked
		if !packed {
			size = bankSize
		}
		data = data[3:]
		if len(data) < size {
			return nil, m.missingBanks(found)
		}
		if bank == m.bankOnShow() && onShow == nil {
			var rest []byte
			onShow = data[:size]
			if packed {
				onShow, rest = unpack(onShow, bankSize)
			}
			if len(onShow) != bankSize || len(rest) > 0 {
				return nil, errBankSize
			}
		}
		data = data[size:]
	}
	return m.picture(onShow)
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
