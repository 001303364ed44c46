package rom

import (
	"strconv"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// The places where a ROM has finished setting up, and would begin to read or write a block.
const (
	loadTrap = 0x056B
	saveTrap = 0x04D0
)

const (
	headerSize    = 17
	nameOffset    = 1 // in a header
	lengthOffset  = 11
	addressOffset = 13
	anyName       = 0xFF // begins the name that LOAD "" looks for

	// A block takes a little time, so that a loop cannot read or write without end in one tick.
	loadTime = 20_000
	saveTime = 400_000
)

func (p *Processor) endTape() {
	p.c.RestoreBorder()
	p.c.EnableInterrupts()
}

func (p *Processor) loadOrStop() {
	if !p.loadBytes() {
		p.Abandon(machine.TapeError, "Machine code wants another block, but the tape has ended")
	}
}

// loadBlock is LD-BYTES with a report if it fails.
func (p *Processor) loadBlock() {
	p.AltAF = p.AF()
	p.loadOrStop()
	p.endTape()
	require(p.F&carry != 0, machine.TapeError)
}

// headerless names the file that keeps a block which was saved with no header.
func headerless(flag byte) [10]byte { return tape.Name("block " + strconv.Itoa(int(flag))) }

// nextBlock plays one. Saved files follow the tape, and the ROM's own LOAD finds them by name.
func (p *Processor) nextBlock(flag byte) (tape.Block, bool) {
	deck, wantsHeader := &p.c.Deck, flag == tape.HeaderFlag && p.DE() == headerSize
	if calledByROM := p.isReal() && p.c.PeekWord(p.SP+2) < Size; wantsHeader && calledByROM {
		wanted := p.IX - headerSize // the ROM keeps the header that it wants just before the one that it reads
		name := p.read(wanted+nameOffset, lengthOffset-nameOffset)
		if name[0] == anyName {
			name = nil
		}
		deck.Seek(tape.Kind(p.c.Peek(wanted)), name)
		return deck.Next()
	}
	if block, ok := deck.Next(); ok {
		return block, true
	}
	if wantsHeader && (deck.Seek(tape.Code, nil) || deck.Seek(tape.Characters, nil) || deck.Seek(tape.Numbers, nil)) {
		return deck.Next()
	}
	if name := headerless(flag); deck.Seek(tape.Code, name[:]) {
		deck.Next()
		block, _ := deck.Next()
		data, _ := block.Whole()
		return tape.NewBlock(flag, data), true
	}
	return tape.Block{}, false
}

// loadBytes reads DE bytes to IX. The flag is in the other A, whose carry is clear for a VERIFY.
// The carry then says whether all went well. It returns false if there is no block.
func (p *Processor) loadBytes() bool {
	flag, loading := byte(p.AltAF>>8), p.AltAF&carry != 0
	block, found := p.nextBlock(flag)
	if !found {
		return false
	}
	if block.Form == tape.Pulses {
		p.needs.note(needsTurbo)
	}
	data, ok := block.Load(flag, int(p.DE()))
	if loading {
		p.write(p.IX, data)
	} else {
		ok = ok && string(p.read(p.IX, uint16(len(data)))) == string(data)
	}
	p.c.DisableInterrupts()
	p.c.Charge(loadTime)
	p.IX += uint16(len(data))
	p.SetDE(p.DE() - uint16(len(data)))
	p.A, p.H, p.B = 0, 0, 0xB0 // a good checksum, and the count with which the ROM times a bit
	p.result(ok, false)
	return true
}

// saveRegisters is saveBytes with the flag in A, the address in IX and the size in DE.
func (p *Processor) saveRegisters() { p.saveBytes(p.A, p.IX, p.DE()) }

// saveBytes records a block. A header waits for the block after it, and the two become a saved file.
func (p *Processor) saveBytes(flag byte, address, size uint16) {
	data := p.read(address, size)
	p.c.DisableInterrupts()
	p.c.Charge(saveTime)
	p.IX = address + size + 1
	p.SetDE(0xFFFF)
	p.result(true, false)
	if header, isHeader := tape.NewBlock(flag, data).Header(); isHeader {
		p.header = &header
		return
	}
	file := tape.File{Header: tape.Header{Kind: tape.Code, Name: headerless(flag), Length: size, Param1: address}, Data: data}
	if p.header != nil && p.header.Length == size && flag == tape.DataFlag {
		file.Header = *p.header
	}
	p.header = nil
	if err := p.c.Deck.Save(file); err != nil {
		p.needs.unsaid = "A file was not saved: " + err.Error() + "."
	}
}
