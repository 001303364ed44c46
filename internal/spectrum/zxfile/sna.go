package zxfile

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/z80"
)

// A .sna is the registers and then the 48K that the processor sees. A 128K adds
// four bytes and then its other banks in order. There are six of those if bank
// 5 or 2 is also paged in at the top, and otherwise five.
const (
	snaHeaderSize = 27
	sna48Size     = snaHeaderSize + 3*bankSize
	sna128Size    = sna48Size + 4 + 5*bankSize
	snaLongSize   = sna128Size + bankSize
)

func isSNASize(data []byte) bool {
	return slices.Contains([]int{sna48Size, sna128Size, snaLongSize}, len(data))
}

// startsLikeSNA looks for a stack in RAM and a real interrupt mode.
func startsLikeSNA(data []byte) bool {
	return len(data) >= snaHeaderSize && number(data[23:25]) >= screenAddress && data[25] <= 2
}

func readSNA(data []byte) (*state, error) {
	m, size, paged := &state{banks: 3}, sna48Size, 0
	if len(data) > sna48Size+2 {
		m = &state{banks: 8, paging: data[sna48Size+2]}
		size, paged = sna128Size, int(m.paging&7)
		if paged == screenBank || paged == 2 {
			size = snaLongSize
		}
	}
	switch {
	case len(data) < size:
		return nil, cutShort("snapshot", fmt.Sprintf("after %d of the %d bytes of a .sna", len(data), size))
	case len(data) > size:
		return nil, fmt.Errorf("%d bytes is no size of a .sna: it is cut short or damaged, or from another machine", len(data))
	}
	memory := data[snaHeaderSize:]
	m.fill(memory)
	m.border, m.ram[shadowBank] = data[26], data[size-bankSize:]
	if paged == shadowBank {
		m.ram[shadowBank] = memory[2*bankSize:]
	}
	m.registers, m.unfit = snaRegisters(data, memory[:3*bankSize])
	return m, nil
}

// snaRegisters ends the interrupt in which the snapshot was taken, as RETN does.
func snaRegisters(h, memory []byte) (z80.Registers, error) {
	top, enabled := number(h[23:25])-screenAddress, h[19]&4 != 0
	if top < 0 || top+2 > len(memory) {
		return z80.Registers{}, damaged("its stack, which holds the address to go on from, is not in RAM")
	}
	return z80.Registers{
		I: h[0], AltHL: word(h[1:]), AltDE: word(h[3:]), AltBC: word(h[5:]), AltAF: word(h[7:]),
		L: h[9], H: h[10], E: h[11], D: h[12], C: h[13], B: h[14], IY: word(h[15:]), IX: word(h[17:]),
		IFF1: enabled, IFF2: enabled, R: h[20], F: h[21], A: h[22],
		SP: word(h[23:]) + 2, IM: min(h[25]&3, 2), PC: word(memory[top:]),
	}, nil
}
