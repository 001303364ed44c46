package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Question is what an INPUT is asking for.
type Question struct {
	Type syntax.Type
	Line bool // the line as it stands, and not an expression
	// Polled says that the program has read the keyboard since it last asked. Keys that
	// are waiting were then meant for that.
	Polled bool
}

// Quoted reports whether the answer begins as a pair of quotes.
func (q Question) Quoted() bool { return q.Type == syntax.String && !q.Line }

// Question returns what is wanted while the interpreter is Asking.
func (it *Interpreter) Question() Question { return it.question }

func (it *Interpreter) ask(q Question) machine.Report {
	if !it.m.CanInput() {
		return machine.InvalidDevice
	}
	q.Polled, it.polled = it.polled, false
	it.state, it.question = Asking, q
	return machine.None
}

// Answer gives an INPUT the line that was typed, with its keywords as tokens. If that is
// no expression of the right type, it returns the mistake and goes on Asking.
func (it *Interpreter) Answer(typed []byte) *syntax.Error {
	if it.question.Line {
		it.state = Busy
		it.finish(it.pushCopy(typed))
		return nil
	}
	if first := syntax.SkipSpaces(typed, 0); first < len(typed) && typed[first] == token.Stop {
		it.stop(machine.StopInInput)
		return nil
	}
	code := it.spareCode()
	if mistake := it.compiler.Typed(code, typed, it.question.Type); mistake != nil {
		return mistake
	}
	it.state = Busy
	it.chargeChecking(code)
	it.finish(it.evaluate(code))
	return nil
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
