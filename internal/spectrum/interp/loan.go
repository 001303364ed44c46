package interp

import (
	"bytes"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// While machine code runs, memory is the whole state. The interpreter writes out what it keeps
// for itself, and afterwards reads it back and forgets whatever it had worked out from changed bytes.

// The two return addresses at the foot of the ROM's stack.
const (
	ReportRoutine    = 0x1303
	StatementRoutine = 0x1B76
)

// usrDepth is what the ROM has put on its stack above those, by the time that it reaches a USR.
const usrDepth = 14

// loan is what memory was like when it was lent to machine code.
type loan struct {
	program     []byte
	start, vars int
	text        uint16 // CH ADD
	pointer     uint16 // SP
}

// Lend puts the stacks, the direct command and the target of LET in memory, and returns the processor's stack pointer.
func (it *Interpreter) Lend() uint16 {
	m := it.m
	command := it.span(it.variablesEnd()+1, len(it.direct.text)+2)
	copy(command[copy(command, it.direct.text):], []byte{token.Enter, machine.VarsEnd})
	for i, n := range it.stack {
		it.setNumberAt(it.work+calc.Size*i, n)
	}
	m.SetWord(machine.StkBot, uint16(it.work))
	m.SetWord(machine.StkEnd, uint16(it.work+calc.Size*len(it.stack)))

	// DEST points at a string, but just before a number.
	if t := it.target; t.isString {
		m.SetWord(machine.Dest, uint16(t.address))
		m.SetWord(machine.StrLen, uint16(t.size))
	} else {
		m.SetWord(machine.Dest, uint16(t.address-1))
	}

	// The stack has the GO SUBs, then the report's address at ERR SP, and then the statement's.
	foot := uint16(it.pointer + callerSize*len(it.callers) + 2)
	m.SetWord(machine.ErrSP, foot)
	m.PokeWord(foot-2, StatementRoutine)
	m.PokeWord(foot, it.onReport)
	for i, back := range it.returns {
		entry := foot + 2 + uint16(returnSize*(len(it.returns)-1-i))
		m.PokeWord(entry, back.Line)
		m.Poke(entry+2, back.Statement)
	}
	it.loan.text, it.loan.pointer = m.Word(machine.ChAdd), uint16(it.pointer-usrDepth)
	it.rememberProgram()
	return it.loan.pointer
}

// rememberProgram copies it, since the Z80 does not say what it has written to.
func (it *Interpreter) rememberProgram() {
	l := &it.loan
	l.start, l.vars = it.programStart(), it.variablesStart()
	l.program = append(l.program[:0], it.span(it.program.start, it.program.end-it.program.start)...)
}

// followMemory forgets what machine code has made untrue.
func (it *Interpreter) followMemory() {
	clear(it.variables)
	was := it.loan.program
	now := it.span(it.program.start, len(was))
	switch {
	case it.loan.start != it.programStart() || it.loan.vars != it.variablesStart() || len(now) != len(was):
		it.forgetProgram()
	case bytes.Equal(was, now):
		return
	default:
		first, last := 0, len(was)-1
		for was[first] == now[first] {
			first++
		}
		for was[last] == now[last] {
			last--
		}
		it.forgetText(it.program.start+first, last+1-first)
	}
	it.rememberProgram()
}

// takeBack reads what every way back from machine code has in common.
func (it *Interpreter) takeBack() {
	m := it.m
	if it.line == nil && it.state == Calling {
		it.adoptMemory()
	}
	it.followMemory()
	it.work = int(m.Word(machine.StkBot))
	if it.onReport = m.PeekWord(m.Word(machine.ErrSP)); it.onReport < machine.DisplayStart {
		it.onReport = ReportRoutine
	}
}

// movePointer follows machine code that has moved the processor's stack. What is counted as
// lying on that must still fit in memory, or there would be no end to GO SUB or to the work space.
func (it *Interpreter) movePointer(to int) {
	it.pointer = min(to, machine.MemorySize-returnSize*len(it.returns)-callerSize*len(it.callers))
}

// adoptMemory reads the direct command and the stack of GO SUB from a snapshot's memory.
func (it *Interpreter) adoptMemory() {
	m := it.m
	it.line, it.code, it.direct.number = &it.direct, &it.direct.code, DirectLine
	it.direct.text = bytes.Clone(it.commandInMemory())
	it.place = PlaceIn(m)
	it.forgetProgram()
	it.rememberProgram()
	foot := m.Word(machine.ErrSP)
	it.emptyReturns()
	m.SetWord(machine.ErrSP, foot)
	for entry := int(m.Word(machine.RAMTop)) - 1 - returnSize; entry >= int(foot)+2; entry -= returnSize {
		it.returns = append(it.returns, Place{uint16(it.wordAt(entry)), it.byteAt(entry + 2)})
		it.pointer -= returnSize
	}
}
