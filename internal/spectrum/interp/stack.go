package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// The calculator's stack holds a string as five bytes too. Two of the ROM's routines leave
// an extra value on it, which later steps of the statement then take for their own.

func (it *Interpreter) top() calc.Number { return it.stack[len(it.stack)-1] }

func (it *Interpreter) pop() calc.Number {
	n := it.top()
	it.stack = it.stack[:len(it.stack)-1]
	return n
}

func (it *Interpreter) push(n calc.Number) { it.stack = append(it.stack, n) }

// pushAt pushes a value, if there is room at the depth that the step names.
func (it *Interpreter) pushAt(op *syntax.Op, n calc.Number) machine.Report {
	const callDepth = 12
	if !it.hasRoom(calc.Size + callDepth + int(op.Arg)) {
		return machine.OutOfMemory
	}
	it.push(n)
	return machine.None
}

// replace puts a result in place of the top value.
func (it *Interpreter) replace(n calc.Number) machine.Report {
	it.stack[len(it.stack)-1] = n
	return machine.Check(n)
}

func (it *Interpreter) popWord() (uint16, machine.Report) { return machine.ToWord(it.popRounded()) }
func (it *Interpreter) popByte() (byte, machine.Report)   { return machine.ToByte(it.popRounded()) }

// popRounded pops a value that is about to be rounded, which takes the ROM a while.
func (it *Interpreter) popRounded() calc.Number {
	if !it.top().IsSmall() {
		it.m.Charge(roundTime)
	}
	return it.pop()
}

// popTwo returns the top two values, in the order in which they were pushed.
func (it *Interpreter) popTwo() (first, second calc.Number) {
	second = it.popRounded()
	return it.popRounded(), second
}
