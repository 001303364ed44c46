package zxfile

import (
	"fmt"
	"slices"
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

func readSNA(data []byte) ([]Screen, error) {
	m, size, paged := machine{banks: 3}, sna48Size, 0
	if len(data) > sna48Size+2 {
		m = machine{banks: 8, paging: data[sna48Size+2]}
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
	m.border = data[26]
	switch {
	case m.bankOnShow() == screenBank:
		return m.picture(data[snaHeaderSize:])
	case paged == shadowBank:
		return m.picture(data[snaHeaderSize+2*bankSize:])
	default:
		return m.picture(data[size-bankSize:])
	}
}
