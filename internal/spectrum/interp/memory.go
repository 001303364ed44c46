package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// Memory holds the program, the variables, the direct command, the work space and the
// calculator's stack, and then the free space up to the processor's stack. Only the first
// two and the work space's strings are really there. The rest is counted, until machine code runs.
//
// A program can POKE any of the pointers, so nothing here trusts them.

const (
	safetyMargin = 80 // what the ROM keeps free
	workDepth    = 14 // about how much of its stack the ROM is using when it makes room
	printDepth   = 32 // and what it needs of both stacks to print a number
)

// span returns some bytes of memory, or as many of them as there are.
func (it *Interpreter) span(address, size int) []byte {
	address = min(address, machine.MemorySize)
	return it.memory[address:min(address+max(size, 0), machine.MemorySize)]
}

func (it *Interpreter) byteAt(address int) byte { return it.memory[uint16(address)] }
func (it *Interpreter) wordAt(address int) int  { return int(it.m.PeekWord(uint16(address))) }

func (it *Interpreter) setWordAt(address, value int) {
	it.memory[uint16(address)], it.memory[uint16(address+1)] = byte(value), byte(value>>8)
}

func (it *Interpreter) numberAt(address int) calc.Number {
	if address > machine.MemorySize-calc.Size {
		return calc.Zero
	}
	return calc.Load(it.memory[address:])
}

func (it *Interpreter) setNumberAt(address int, n calc.Number) {
	if address <= machine.MemorySize-calc.Size {
		n.Store(it.memory[address:])
	}
}

func (it *Interpreter) programStart() int   { return int(it.m.Word(machine.Prog)) }
func (it *Interpreter) variablesStart() int { return int(it.m.Word(machine.Vars)) }

// variablesEnd is the address of the marker after the last variable.
func (it *Interpreter) variablesEnd() int { return max(int(it.m.Word(machine.ELine))-1, 0) }

// commandInMemory returns the direct command that a snapshot or a LOAD has brought, without its ENTER and marker.
func (it *Interpreter) commandInMemory() []byte {
	start := it.variablesEnd() + 1
	return it.span(start, int(it.m.Word(machine.WorkSp))-start-2)
}

func (it *Interpreter) hasRoom(size int) bool {
	return it.work+calc.Size*len(it.stack)+size+safetyMargin < it.pointer
}

// setVariablesEnd moves the marker, and all that is counted beyond it.
func (it *Interpreter) setVariablesEnd(address int) {
	m := it.m
	work := uint16(address + 1 + len(it.direct.text) + 2) // after the command's ENTER and marker
	it.work = max(it.work+int(work)-int(m.Word(machine.WorkSp)), int(work))
	it.memory[uint16(address)] = machine.VarsEnd
	m.SetWord(machine.ELine, uint16(address+1))
	m.SetWord(machine.WorkSp, work)
	m.SetWord(machine.StkBot, work)
	m.SetWord(machine.StkEnd, work)
}

// resize makes the bytes at an address longer or shorter, by moving all that follows them.
func (it *Interpreter) resize(address, size, newSize int) machine.Report {
	if newSize > size && !it.hasRoom(newSize-size+workDepth) {
		return machine.OutOfMemory
	}
	rest := it.span(address+size, it.variablesEnd()-address-size)
	it.m.Charge(resizeTime + copyTime*len(rest))
	copy(it.span(address+newSize, len(rest)), rest)
	it.setVariablesEnd(address + newSize + len(rest))
	if len(rest) > 0 {
		it.moveVariables(address+size, newSize-size)
	}
	return machine.None
}

// write is for bytes that the program sends to an address of its own choosing.
func (it *Interpreter) write(address int, data []byte) {
	if inROM := min(machine.DisplayStart-address, len(data)); inROM > 0 {
		address, data = address+inROM, data[inROM:]
	}
	it.changed(address, copy(it.span(address, len(data)), data))
}

// changed forgets what was worked out from some bytes of memory.
func (it *Interpreter) changed(address, size int) {
	touches := func(start, end int) bool { return address < end && start < address+size }
	if touches(machine.Vars, machine.Vars+2) || touches(machine.ELine, machine.ELine+2) ||
		touches(it.variablesStart(), it.variablesEnd()+1) {
		clear(it.variables)
	}
	if touches(machine.Prog, machine.Prog+2) {
		it.forgetProgram()
	} else if touches(it.program.start, it.program.end) {
		it.forgetText(address, size)
	}
}

func (it *Interpreter) forgetEverything() {
	clear(it.variables)
	it.forgetProgram()
	it.setVariablesEnd(it.variablesEnd())
}

// poke is POKE. It may change the line that is running, or ask for a jump.
func (it *Interpreter) poke(address uint16, value byte) machine.Report {
	m := it.m
	if m.Peek(address) == value {
		return machine.None
	}
	m.Poke(address, value)
	it.changed(int(address), 1)
	if address == machine.NSPPC && it.isJumpAsked() {
		return it.findPlace(it.place)
	}
	if !it.line.compiled {
		return it.enter(it.lineAt(it.line.address), it.place.Statement+1)
	}
	return machine.None
}

// clearVariables is CLEAR, and the first half of RUN. A top of 0 leaves RAMTOP where it is.
func (it *Interpreter) clearVariables(top uint16) machine.Report {
	const least = 50 // bytes between the work space and RAMTOP
	m := it.m
	if top == 0 {
		top = m.Word(machine.RAMTop)
	}
	it.setVariablesEnd(it.variablesStart())
	clear(it.variables)
	m.Cls()
	if it.work+least >= int(top) || top > m.Word(machine.PRAMT) {
		return machine.RAMTopNoGood
	}
	m.SetWord(machine.RAMTop, top)
	m.Poke(top, machine.StackEnd)
	it.emptyReturns()
	return machine.None
}

func (it *Interpreter) emptyReturns() {
	const used = 5 // the marker, and two return addresses
	it.returns, it.pointer = it.returns[:0], int(it.m.Word(machine.RAMTop))-used
	it.m.SetWord(machine.ErrSP, uint16(it.pointer+2))
}
