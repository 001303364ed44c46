package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// What machine code can ask of the interpreter, through the ROM's routines.

// Value is the result of an expression.
type Value struct {
	Number calc.Number // or the five bytes of a string
	Type   syntax.Type
	// Made holds a string that has been made in free memory, and must be copied to last.
	Made []byte
}

// Apply carries out an operator, or any function but VAL.
func (it *Interpreter) Apply(op syntax.Op, result syntax.Type, operands ...calc.Number) (Value, machine.Report) {
	return it.workOut(result, func() machine.Report {
		it.stack = append(it.stack, operands...)
		it.m.Charge(int(times[op.Code]))
		return it.step(&op)
	})
}

// Scan works out the expression at CH ADD, and moves that past it.
func (it *Interpreter) Scan() (Value, machine.Report) {
	it.followMemory()
	at, code := int(it.m.Word(machine.ChAdd)), it.spareCode()
	size, result := it.compiler.Expression(code, it.memory[at:], at)
	it.m.SetWord(machine.ChAdd, uint16(syntax.SkipSpaces(it.memory[:], at+size)))
	return it.workOut(result, func() machine.Report { return it.evaluate(code) })
}

// workOut finishes what begin starts, and leaves the interrupted statement as it was.
func (it *Interpreter) workOut(result syntax.Type, begin func() machine.Report) (v Value, r machine.Report) {
	stack, parts, callers, work := len(it.stack), len(it.parts), len(it.callers), it.work
	free := int(max(it.m.Word(machine.StkBot), it.m.Word(machine.StkEnd)))
	it.work = free
	if r = begin(); r == machine.None {
		r = it.finishExpressions(callers)
	}
	if r == machine.None {
		v = Value{Number: it.top(), Type: result}
	}
	if t := unpack(v.Number); result == syntax.String && free <= t.address && t.address < it.work {
		v.Made = it.bytesOf(t)
	}
	it.leaveTo(callers)
	it.stack, it.parts, it.work = it.stack[:stack], it.parts[:parts], work
	return v, r
}

// Digits appends a number as PRINT shows it.
func (it *Interpreter) Digits(n calc.Number, digits []byte) []byte {
	stack := len(it.stack)
	digits = it.digitsOf(n, digits)
	it.stack = it.stack[:stack]
	return digits
}

// FindVariable returns the address of a variable, or 0. The name is as [syntax.Compiler.Names] holds it.
func (it *Interpreter) FindVariable(name string) uint16 { return uint16(it.search(name).address) }

// FindLine returns the address of the first line with a number or a higher one, and whether it is that number.
func (it *Interpreter) FindLine(number uint16) (address uint16, exact bool) {
	it.followMemory()
	l, at := it.findLine(number)
	return uint16(at), l != nil && l.number == number
}

// SizeAt returns the length of the line or the variable at an address.
func (it *Interpreter) SizeAt(address uint16) uint16 {
	if it.memory[address] <= syntax.MaxStoredLine>>8 {
		return syntax.LineHeadSize + it.m.PeekWord(address+2)
	}
	return uint16(sizeOfVariable(it.memory[address:]))
}
