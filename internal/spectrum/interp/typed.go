package interp

import (
	"cmp"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Question is what an INPUT is asking for.
type Question struct {
	Type syntax.Type
	Line bool // the line as it stands, and not an expression
	// DownStops says that the down arrow stops the program, which is the ROM's way out of INPUT LINE.
	DownStops bool
	// Polled says that the program has read the keyboard since it last asked. Keys that
	// are waiting were then meant for that.
	Polled bool
}

// Quoted reports whether the answer begins as a pair of quotes.
func (q Question) Quoted() bool { return q.Type == syntax.String && !q.Line }

func (it *Interpreter) ask(q Question) machine.Report {
	if !it.m.CanInput() {
		return machine.InvalidDevice
	}
	q.Polled, it.polled = it.polled, false
	it.state, it.need.Question = Asking, q
	return machine.None
}

// Answer gives an INPUT the line that was typed, with its keywords as tokens. If that is
// no expression of the right type, it returns the mistake and goes on Asking.
func (it *Interpreter) Answer(typed []byte) *syntax.Error {
	if it.need.Question.Line {
		it.state = Busy
		it.finish(it.pushCopy(typed))
		return nil
	}
	if first := syntax.SkipSpaces(typed, 0); first < len(typed) && typed[first] == token.Stop {
		it.stop(machine.StopInInput)
		return nil
	}
	code := it.spareCode()
	if mistake := it.compiler.Typed(code, typed, it.need.Question.Type); mistake != nil {
		return mistake
	}
	it.state = Busy
	it.chargeChecking(code)
	it.finish(it.evaluate(code))
	return nil
}

// Evaluate works out a typed number at once, while the interpreter is Stopped.
func (it *Interpreter) Evaluate(typed []byte) (calc.Number, *syntax.Error) {
	code := it.spareCode()
	if mistake := it.compiler.Typed(code, typed, syntax.Numeric); mistake != nil {
		return calc.Zero, mistake
	}
	if r := cmp.Or(it.evaluate(code), it.finishExpressions(0)); r != machine.None {
		return calc.Zero, &syntax.Error{Why: r.String(), Report: r}
	}
	return it.pop(), nil
}

// Command starts a direct command, which is a line as [syntax.Enter] returns it.
func (it *Interpreter) Command(stored []byte) {
	it.setCommand(stored)
	it.m.ClearLower()
	it.m.CountScrollsFromHere()
	it.state, it.ending = Busy, Ending{}
	it.finish(it.enter(&it.direct, 1))
}

func (it *Interpreter) setCommand(stored []byte) {
	it.direct.number, it.direct.compiled = DirectLine, false
	it.direct.text = append(it.direct.text[:0], stored...)
	it.setVariablesEnd(it.variablesEnd())
}

// Edit puts such a line into the program, in place of any with its number. An empty one
// deletes that.
func (it *Interpreter) Edit(number uint16, stored []byte) machine.Report {
	var whole []byte
	if len(stored) > 0 {
		whole = syntax.AppendLine(nil, number, stored)
	}
	if r := it.replaceLine(number, whole); r != machine.None {
		return machine.NoRoomForLine
	}
	return machine.None
}

// ProgramFile returns the program as SAVE would record it, but without the variables.
func (it *Interpreter) ProgramFile(name string) tape.File {
	data := slices.Clone(it.span(it.programStart(), it.variablesStart()-it.programStart()))
	size := uint16(len(data))
	return tape.File{Header: tape.Header{Name: tape.Name(name), Length: size, Param1: tape.NoAutostart, Param2: size}, Data: data}
}

// SetProgram puts such a file in place of the program and its variables, and does not run it.
func (it *Interpreter) SetProgram(f tape.File) {
	f.Param1 = tape.NoAutostart
	it.loadProgram(f.Header, f.Data)
}

// replaceLine takes a line as it lies in memory.
func (it *Interpreter) replaceLine(number uint16, whole []byte) machine.Report {
	old, address := it.findLine(number)
	size := 0
	if old != nil && old.number == number {
		size = old.end() - address
	}
	if r := it.resize(address, size, len(whole)); r != machine.None {
		return r
	}
	copy(it.span(address, len(whole)), whole)
	m, growth := it.m, uint16(len(whole)-size)
	m.SetWord(machine.Vars, m.Word(machine.Vars)+growth)
	if data := int(m.Word(machine.DatAdd)); data >= address+size {
		m.SetWord(machine.DatAdd, uint16(data)+growth)
	} else if data >= address {
		m.SetWord(machine.DatAdd, uint16(address-1))
	}
	it.forgetEverything()
	return machine.None
}
