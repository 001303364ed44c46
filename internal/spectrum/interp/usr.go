package interp

import (
	"bytes"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// The ways into machine code, and back from it.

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

// ResumeAt then goes on from the start of a statement, or makes the jump that had been asked for.
func (it *Interpreter) ResumeAt(p Place) {
	it.abandonStatement()
	it.finish(it.findPlace(p))
}
