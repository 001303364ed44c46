package interp

import (
	"bytes"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// While machine code runs, memory is the whole state. The interpreter writes out what it keeps
// for itself, and afterwards reads it back and forgets whatever it had worked out from changed bytes.

// Call is why the interpreter wants machine code run.
type Call struct {
	Kind    CallKind
	Address uint16
	// LoadEnd is just past the CODE that was loaded since the last Call, or 0. The ROM leaves IX there.
	LoadEnd uint16
}

// CallKind is the kind of a Call.
type CallKind int

// The kinds of Call.
const (
	USR          CallKind = iota
	Printing              // the machine is [machine.Machine.Diverting]
	Autostart             // a LOAD has covered the stack, and a return address lies at Address; memory is not to be lent
	ErrorHandler          // a report has gone to the address that machine code left at ERR SP
)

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

func (it *Interpreter) callCode(kind CallKind, address uint16) {
	it.state, it.need.Call, it.loadEnd = Calling, Call{kind, address, it.loadEnd}, 0
}

// usr begins USR. The step's Index is where its argument ends.
func (it *Interpreter) usr(op *syntax.Op, address uint16) machine.Report {
	if it.atOnce {
		return it.explain(machine.InvalidArgument, "USR cannot be used here")
	}
	text := int(op.Index)
	if text < machine.DisplayStart { // an offset in the direct command
		text += it.variablesEnd() + 1
	}
	it.m.SetWord(machine.ChAdd, uint16(text))
	it.polled = true
	it.callCode(USR, address)
	return machine.None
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

// Return goes on from where memory was lent, now that the machine code has returned. What USR
// gives is on the calculator's stack. It reports whether the state has changed.
func (it *Interpreter) Return(pointer uint16) (changed bool) {
	if it.state == Calling && (it.line == nil || it.need.Call.Kind == ErrorHandler) {
		it.NextStatement(pointer + usrDepth + 2) // there is no statement to go on with
		return true
	}
	m, depth, called := it.m, len(it.stack), it.state == Calling
	if called && it.need.Call.Kind == USR {
		depth++
	}
	it.takeBack()
	it.movePointer(it.pointer + int(int16(pointer-it.loan.pointer)))
	it.stack = it.stack[:0]
	for i := range depth {
		it.push(it.numberAt(int(m.Word(machine.StkEnd) - uint16(calc.Size*(depth-i)))))
	}
	it.lost = it.lost || it.line != nil && !it.line.compiled || it.isJumpAsked()
	if called {
		it.state = Busy
		it.skipText()
	}
	return called
}

// movePointer follows machine code that has moved the processor's stack. What is counted as
// lying on that must still fit in memory, or there would be no end to GO SUB or to the work space.
func (it *Interpreter) movePointer(to int) {
	it.pointer = min(to, machine.MemorySize-returnSize*len(it.returns)-callerSize*len(it.callers))
}

// skipText goes on after the part of the line that machine code has read for itself.
func (it *Interpreter) skipText() {
	l, address := it.line, it.line.address+syntax.LineHeadSize
	start := address
	if l == &it.direct {
		address, start = syntax.NotInMemory, it.variablesEnd()+1
	}
	from, to := int(it.loan.text)-start, int(it.m.Word(machine.ChAdd))-start
	if it.need.Call.Kind != USR || len(it.callers) > 0 || !l.compiled || from < 0 || to <= from || to > len(l.text) {
		return
	}
	text := bytes.Clone(l.text)
	fill(text[from:to], ' ')
	rest := new(syntax.Code)
	it.compiler.Line(rest, text, address)
	it.addNames()
	if it.next < len(rest.Ops) && rest.Ops[it.next-1].Code == token.Usr {
		it.code = rest
	}
}

// NextStatement is for machine code that has jumped to the end of its statement.
func (it *Interpreter) NextStatement(pointer uint16) {
	it.abandonStatement()
	it.movePointer(int(pointer) - 2)
	it.finish(it.findPlace(PlaceIn(it.m).next()))
}

func (it *Interpreter) abandonStatement() {
	it.takeBack()
	it.leaveTo(0)
	it.state = Busy
}

// Stop is for machine code that has ended the program.
func (it *Interpreter) Stop(r machine.Report) {
	it.abandonStatement()
	it.place, it.ending = PlaceIn(it.m), Ending{}
	it.stopAtPlace(r)
}

// Abandon stops machine code that cannot go on, and trusts nothing in memory. If why is
// not empty, it replaces the report's words.
func (it *Interpreter) Abandon(r machine.Report, why string) {
	clear(it.variables)
	it.forgetProgram()
	it.ending = Ending{Why: why, MachineCode: true}
	it.stopAtPlace(r)
}

// Resume is for a memory that has come from a snapshot or a LOAD, in which machine code is running.
func (it *Interpreter) Resume() { it.state, it.line = Calling, nil }

// ResumeStatement then runs the statement that had been reached again, from its start.
func (it *Interpreter) ResumeStatement() {
	it.abandonStatement()
	it.finish(it.findPlace(it.place))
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
