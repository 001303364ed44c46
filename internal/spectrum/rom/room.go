package rom

import "github.com/zxnim/zxnim/internal/spectrum/machine"

const (
	safetyMargin = 80 // what the ROM keeps free below the processor's stack
	moveTime     = 21 // each byte
)

func (p *Processor) hasRoom(size uint16) bool {
	return int(p.stackEnd())+int(size)+safetyMargin < int(p.SP)
}

// testRoom fails unless there are BC bytes free. It leaves HL as far below 65536 as there are to spare.
func (p *Processor) testRoom() machine.Report {
	if !p.hasRoom(p.BC()) {
		return machine.OutOfMemory
	}
	p.SetDE(p.stackEnd() + p.BC())
	p.SetHL(p.DE() + safetyMargin - p.SP)
	p.setFlag(carry, true)
	return machine.None
}

func (p *Processor) freeMemory() machine.Report {
	const call = 2 // the ROM calls testRoom
	p.SetBC(0)
	r := p.testRoom()
	p.SetBC(p.HL() + call)
	return r
}

// shift moves all from an address up to STKEND, and each pointer from VARS to STKEND that lies beyond a place.
func (p *Processor) shift(place, from uint16, distance int) {
	memory := p.c.Memory()
	start, end := max(int(from), Size), int(p.stackEnd())+1
	for pointer := machine.Vars; pointer <= machine.StkEnd; pointer += 2 {
		if address := p.c.Word(pointer); address > place {
			p.c.SetWord(pointer, address+uint16(distance))
		}
	}
	if to := start + distance; start < end && Size <= to && to < machine.MemorySize {
		p.c.Charge(moveTime * copy(memory[to:], memory[start:end]))
	}
}

// makeRoom opens BC bytes at HL. It leaves HL just before them, and DE at the last.
func (p *Processor) makeRoom() machine.Report {
	at, size := p.HL(), p.BC()
	if !p.hasRoom(size) {
		return machine.OutOfMemory
	}
	p.shift(at, at, int(size))
	p.SetHL(at - 1)
	p.SetDE(at + size - 1)
	p.SetBC(0)
	return machine.None
}

// reclaim closes up BC bytes at HL.
func (p *Processor) reclaim() {
	p.shift(p.HL(), p.HL()+p.BC(), -int(p.BC()))
	p.SetDE(p.stackEnd() + 1)
	p.SetBC(0)
}

// extendWorkSpace adds some bytes to the end of the work space, and returns the address of the first.
func (p *Processor) extendWorkSpace(size uint16) (uint16, machine.Report) {
	if !p.hasRoom(size) {
		return 0, machine.OutOfMemory
	}
	start, end := p.c.Word(machine.WorkSp), p.c.Word(machine.StkBot)
	p.shift(end-1, end, int(size))
	p.c.SetWord(machine.WorkSp, start)
	return end, machine.None
}

// reserve adds BC bytes to the work space. It leaves DE at the first, and HL at the last.
func (p *Processor) reserve() machine.Report {
	address, r := p.extendWorkSpace(p.BC())
	p.SetDE(address)
	p.SetHL(address + p.BC() - 1)
	return r
}

// emptyWorkSpace empties the direct command too, and the calculator's stack.
func (p *Processor) emptyWorkSpace() {
	line := p.c.Word(machine.ELine)
	p.write(line, []byte{'\r', machine.VarsEnd})
	p.c.SetWord(machine.KCur, line)
	p.c.SetWord(machine.WorkSp, line+2)
	p.c.SetWord(machine.StkBot, line+2)
	p.emptyCalculator()
}
