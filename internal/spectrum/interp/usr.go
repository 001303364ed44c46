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
	if text < machine.DisplayStart {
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
	if it.state == Calling && (it.line == nil || it.need.Call.Kind >= Autostart) {
		it.NextStatement(pointer + usrDepth + 2)
		return true
	}
	m, depth, called := it.m, len(it.stack), it.state == Calling
	if called && it.need.Call.Kind == USR {
		depth++
	}
	it.takeBack()
	it.pointer += int(int16(pointer - it.loan.pointer))
	it.stack = it.stack[:0]
	for i := range depth {
		it.push(it.numberAt(int(m.Word(machine.StkEnd) - uint16(calc.Size*(depth-i)))))
	}
	it.lost = it.lost || it.line != nil && !it.line.compiled || m.Peek(machine.NSPPC) < topBit
	if called {
		it.state = Busy
		it.skipText()
	}
	return called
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
	it.pointer = int(pointer) - 2
	it.finish(it.findPlace(Place{it.m.Word(machine.PPC), it.m.Peek(machine.SubPPC) + 1}))
}

func (it *Interpreter) abandonStatement() {
	it.takeBack()
	it.leaveTo(0)
	it.state = Busy
}

// findPlace goes on at a place by its number, or makes the jump that NSPPC asks for.
func (it *Interpreter) findPlace(next Place) machine.Report {
	if statement := it.m.Peek(machine.NSPPC); statement < topBit {
		it.m.Poke(machine.NSPPC, 255)
		return it.jump(Place{it.m.Word(machine.NewPPC), statement})
	}
	if r := it.jump(next); r != machine.StatementLost || next.IsDirect() {
		return r
	}
	return it.jump(Place{Line: next.Line + 1})
}

// Stop is for machine code that has ended the program. If why is not empty, it replaces the report's words.
func (it *Interpreter) Stop(r machine.Report, why string) {
	it.abandonStatement()
	it.onReport, it.ending.Why = ReportRoutine, why
	it.place = Place{it.m.Word(machine.PPC), it.m.Peek(machine.SubPPC)}
	it.stop(r)
}

// Abandon stops machine code that cannot go on. It writes nothing, since nothing in memory can be trusted.
func (it *Interpreter) Abandon(r machine.Report, why string) {
	it.callers, it.onReport = it.callers[:0], ReportRoutine
	clear(it.variables)
	it.forgetProgram()
	it.state, it.ending = Stopped, Ending{Report: r, At: it.place, Why: why, MachineCode: true}
}

// Wipe is NEW. If all is true, it is the power going off and on, which also clears what lies above RAMTOP.
func (it *Interpreter) Wipe(all bool) {
	if all {
		it.m.PowerOn()
	}
	it.callers, it.onReport = it.callers[:0], ReportRoutine
	it.stop(it.new())
}

// Resume is for a memory that has come from a snapshot, in which machine code is running.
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
	it.direct.text = bytes.Clone(it.span(it.variablesEnd()+1, int(m.Word(machine.WorkSp))-it.variablesEnd()-3))
	it.place = Place{m.Word(machine.PPC), m.Peek(machine.SubPPC)}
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
