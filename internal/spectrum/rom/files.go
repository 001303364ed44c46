package rom

import (
	"cmp"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// Whole files, for code that has made a header and joins the ROM's SAVE, LOAD or VERIFY part of the
// way through. IX is at that header, and HL holds the data's address.

// T ADDR says which command it is.
const (
	commandAddress    = 23668
	saving, verifying = 0, 2
)

// transferCode completes a header for CODE at the address in BC.
func (p *Processor) transferCode() {
	p.c.Poke(p.IX, byte(tape.Code))
	p.write(p.IX+addressOffset, []byte{p.C, p.B})
	p.SetHL(p.BC())
	p.transferFile()
}

func (p *Processor) transferFile() {
	if p.c.Peek(commandAddress) == saving {
		p.saveFile()
	} else {
		p.loadFile()
	}
}

func (p *Processor) saveFile() {
	size := p.c.PeekWord(p.IX + lengthOffset)
	p.saveBytes(tape.HeaderFlag, p.IX, headerSize)
	p.saveBytes(tape.DataFlag, p.HL(), size)
	p.jump(endOfTape)
}

// loadFile leaves the header that it finds after the one that is wanted.
func (p *Processor) loadFile() {
	wanted, _ := tape.NewBlock(tape.HeaderFlag, p.read(p.IX, headerSize)).Header()
	if wanted.Kind != tape.Code {
		p.refuse("asked the ROM at 1889 (0761h) for a file that is not CODE")
		return
	}
	found, r := p.basic.FindHeader(wanted, wanted.Name[0] != anyName)
	if r == machine.EndOfFile {
		p.lackFile(wanted)
		return
	}
	must(r)
	p.write(p.IX+headerSize, found.Bytes())
	require(wanted.Length == 0 || wanted.Length >= found.Length, machine.TapeError)
	p.SetHL(cmp.Or(p.HL(), found.Param1))
	p.SetDE(found.Length)
	p.loadData()
}

// lackFile lets a game that handles errors go on, since its player may only have mistyped a name.
func (p *Processor) lackFile(wanted tape.Header) {
	require(p.c.PeekWord(p.c.Word(machine.ErrSP)) == interp.ReportRoutine, machine.TapeError)
	p.Abandon(machine.TapeError, "The tape has no "+wanted.Describe())
}

// loadData reads DE bytes to HL.
func (p *Processor) loadData() {
	p.IX, p.A = p.HL(), tape.DataFlag
	p.setFlag(carry, p.c.Peek(commandAddress) != verifying)
	p.loadBlock()
}
