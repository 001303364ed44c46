package zxfile

import "fmt"

// Memory is counted in the 128K's banks. A 48K has banks 5, 2 and 0, in that
// order, and always shows the start of bank 5.
const (
	bankSize   = 16384
	screenBank = 5
	shadowBank = 7
)

// machine is as much of a Spectrum's state as decides the picture.
type machine struct {
	banks   int  // how many it has: 1, 3, or 8 and up for one that pages them
	border  byte // the last colour sent to the border
	paging  byte // the last OUT to 0x7FFD
	timex   byte // the last OUT to 0xFF, on a Timex
	ulaPlus bool
}

func (m machine) bankOnShow() int {
	if m.banks >= 8 && m.paging&0x08 != 0 {
		return shadowBank
	}
	return screenBank
}

// picture takes the whole of the bank on show.
func (m machine) picture(bank []byte) ([]Screen, error) {
	const secondScreen, hiColour, hiRes = 1, 2, 4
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

func (m machine) missingBanks(found int) error {
	return cutShort("snapshot", fmt.Sprintf("after %d of its %d banks of memory", found, m.banks))
}

func damaged(how string) error { return fmt.Errorf("the snapshot is damaged: %s", how) }

var (
	errBankSize = damaged("a bank of its memory does not unpack to 16384 bytes")
	errNoScreen = damaged("it lacks the bank of memory that is on show")
)
