package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Making room in memory, and giving it back.

const (
	safetyMargin = 80 // what the ROM keeps free below the processor's stack
	moveTime     = 21 // each byte
)

func (p *Processor) read(address, size uint16) []byte {
	bytes := make([]byte, size)
	for i := range size {
		bytes[i] = p.c.Peek(address + i)
	}
	return bytes
}

func (p *Processor) write(address uint16, bytes []byte) {
	for i, b := range bytes {
		p.c.Poke(address+uint16(i), b)
	}
}

// needRoom fails unless so many bytes are free.
func (p *Processor) needRoom(size uint16) {
	require(int(p.stackEnd())+int(size)+safetyMargin < int(p.SP), machine.OutOfMemory)
}

// testRoom fails unless there are BC bytes free. It leaves HL as far below 65536 as there are to spare.
func (p *Processor) testRoom() {
	p.needRoom(p.BC())
	p.SetDE(p.stackEnd() + p.BC())
	p.SetHL(p.DE() + safetyMargin - p.SP)
	p.setFlag(carry, true)
}

func (p *Processor) freeMemory() {
	const call = 2 // the ROM calls testRoom
	p.SetBC(0)
	p.testRoom()
	p.SetBC(p.HL() + call)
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
func (p *Processor) makeRoom() {
	at, size := p.HL(), p.BC()
	p.needRoom(size)
	p.shift(at, at, int(size))
	p.SetHL(at - 1)
	p.SetDE(at + size - 1)
	p.SetBC(0)
}

// reclaim closes up BC bytes at HL.
func (p *Processor) reclaim() {
	p.shift(p.HL(), p.HL()+p.BC(), -int(p.BC()))
	p.SetDE(p.stackEnd() + 1)
	p.SetBC(0)
}

// extendWorkSpace adds some bytes to the end of the work space, and returns the address of the first.
func (p *Processor) extendWorkSpace(size uint16) uint16 {
	p.needRoom(size)
	start, end := p.c.Word(machine.WorkSp), p.c.Word(machine.StkBot)
	p.shift(end-1, end, int(size))
	p.c.SetWord(machine.WorkSp, start)
	return end
}

// addToWorkSpace does that, and fills them.
func (p *Processor) addToWorkSpace(bytes []byte) uint16 {
	address := p.extendWorkSpace(uint16(len(bytes)))
	p.write(address, bytes)
	return address
}

// reserve adds BC bytes to the work space. It leaves DE at the first, and HL at the last.
func (p *Processor) reserve() {
	p.SetDE(p.extendWorkSpace(p.BC()))
	p.SetHL(p.DE() + p.BC() - 1)
}

// emptyCommand empties the direct command, and all that lies after it.
func (p *Processor) emptyCommand() {
	line := p.c.Word(machine.ELine)
	p.write(line, []byte{token.Enter, machine.VarsEnd})
	p.c.SetWord(machine.KCur, line)
	p.c.SetWord(machine.WorkSp, line+2)
	p.emptyWorkSpace()
}

// emptyWorkSpace empties the calculator's stack too.
func (p *Processor) emptyWorkSpace() {
	p.c.SetWord(machine.StkBot, p.c.Word(machine.WorkSp))
	p.emptyCalculator()
}

// differ leaves HL less DE in BC, and exchanges the two.
func (p *Processor) differ() {
	p.SetBC(p.HL() - p.DE())
	p.D, p.E, p.H, p.L = p.H, p.L, p.D, p.E
}
