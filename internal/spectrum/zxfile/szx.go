package zxfile

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/zxnim/zxnim/internal/z80"
)

// An .szx is a header and then chunks, each after its four-letter ID and its size.
const (
	szxSignature  = "ZXST"
	szxHeaderSize = 8
	chunkHeadSize = 8
)

// szxBanks gives the banks of each model: 16K and 48K; 128K, +2, +2A, +3, +3e
// and Pentagon; TC2048 and TC2068; Scorpion and SE; TS2068; two larger
// Pentagons; an NTSC 48K; and the 128Ke.
var szxBanks = [...]int{1, 3, 8, 8, 8, 8, 8, 8, 3, 3, 8, 8, 3, 8, 8, 3, 8}

var szxTimexes = []byte{8, 9, 12}

func readSZX(data []byte) (*state, error) {
	switch {
	case !startsWith(data, szxSignature):
		return nil, errors.New("it is no .szx snapshot: it does not start with ZXST, and it is no other known format")
	case len(data) < szxHeaderSize:
		return nil, cutShort("snapshot", "inside its header")
	case int(data[6]) >= len(szxBanks):
		return nil, notDrawn(fmt.Sprintf("an .szx snapshot of an unknown machine (number %d)", data[6]))
	}
	m := &state{banks: szxBanks[data[6]], isTimex: slices.Contains(szxTimexes, data[6]), border: noBorder, unfit: damaged("it lacks the registers")}
	pages := map[int][]byte{}
	data = data[szxHeaderSize:]
	for len(data) > 0 {
		if len(data) < chunkHeadSize || len(data) < chunkHeadSize+number(data[4:8]) {
			return nil, cutShort("snapshot", fmt.Sprintf("inside its %q chunk", data[:min(4, len(data))]))
		}
		id, chunk := string(data[:4]), data[chunkHeadSize:][:number(data[4:8])]
		switch {
		case id == "Z80R" && len(chunk) >= 37:
			m.registers, m.tStates, m.unfit = szxRegisters(chunk), number(chunk[29:33]), nil
		case id == "KEYB" && len(chunk) >= 1:
			m.issue2 = chunk[0]&1 != 0
		case id == "SPCR" && len(chunk) >= 2:
			m.border, m.paging = chunk[0], chunk[1]
		case id == "SCLD" && len(chunk) >= 2:
			m.timex = chunk[1]
		case id == "PLTT" && len(chunk) >= 1:
			m.ulaPlus = chunk[0]&1 != 0
		case id == "RAMP" && len(chunk) >= 3:
			pages[int(chunk[2])] = chunk
		}
		data = data[chunkHeadSize+len(chunk):]
	}
	if len(pages) < m.banks {
		return nil, m.missingBanks(len(pages))
	}
	for _, bank := range m.needed() {
		var err error
		m.ram[bank], err = szxBank(pages[bank])
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// szxRegisters needs no flag for a halted processor, whose PC is stored at the HALT.
func szxRegisters(c []byte) z80.Registers {
	return z80.Registers{
		F: c[0], A: c[1], C: c[2], B: c[3], E: c[4], D: c[5], L: c[6], H: c[7],
		AltAF: word(c[8:]), AltBC: word(c[10:]), AltDE: word(c[12:]), AltHL: word(c[14:]),
		IX: word(c[16:]), IY: word(c[18:]), SP: word(c[20:]), PC: word(c[22:]),
		I: c[24], R: c[25], IFF1: c[26] != 0, IFF2: c[27] != 0, IM: min(c[28], 2), MemPtr: word(c[35:]),
	}
}

// szxBank unpacks a RAMP chunk, and never makes more than a bank and one byte.
func szxBank(page []byte) ([]byte, error) {
	if page == nil {
		return nil, errNoBank
	}
	bank := page[3:]
	if compressed := page[0]&1 != 0; compressed {
		r, err := zlib.NewReader(bytes.NewReader(bank))
		if err == nil {
			bank, err = io.ReadAll(io.LimitReader(r, bankSize+1))
		}
		if err != nil {
			return nil, damaged(err.Error())
		}
	}
	if len(bank) != bankSize {
		return nil, errBankSize
	}
	return bank, nil
}
