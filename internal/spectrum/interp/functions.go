package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// function carries out a step that leaves a value on the stack.
func (it *Interpreter) function(op *syntax.Op) machine.Report {
	switch op.Code {
	case syntax.Negate:
		return it.replace(it.top().Neg())
	case token.Rnd:
		return it.pushAt(op, it.m.Rnd())
	case token.Pi:
		return it.pushAt(op, calc.Pi)
	case token.Peek, token.In, token.Usr:
		return it.atAddress(op)
	case token.Point, token.Attr, token.ScreenStr:
		return it.onScreen(op.Code)
	case token.Inkey:
		it.polled = true
		return it.pushKey(it.devices.Inkey())
	case syntax.InkeyStream:
		return it.inkeyFromStream()
	case token.At:
		return it.m.PrintAt(it.popTwo())
	case token.Tab:
		return it.m.PrintTab(it.popRounded())

	case token.Len:
		it.push(calc.FromWord(uint16(it.popText().size)))
	case token.Code:
		it.push(calc.FromWord(uint16(it.firstCode(it.popText()))))
	case token.Chr:
		return it.chr()
	case token.Str:
		return it.str()
	case syntax.UsrString:
		return it.graphicAddress()
	case syntax.Join:
		return it.join()
	case syntax.StringAnd:
		it.stringAnd()
	case syntax.CompareStrings:
		it.compareStrings(op.Arg)

	case token.Val:
		return it.val(syntax.Numeric)
	case token.ValStr:
		return it.val(syntax.String)
	case token.Fn:
		return it.beginCall(op.Index, op.Size > 0)
	case syntax.Argument:
		return it.passArgument(syntax.Type(op.Arg), op.Size > 0)
	case syntax.Call:
		return it.call()
	default:
		return it.replace(it.calculate(op.Code, it.top()))
	}
	return machine.None
}

func (it *Interpreter) atAddress(op *syntax.Op) machine.Report {
	address, r := it.popWord()
	if r != machine.None {
		return r
	}
	switch op.Code {
	case token.Peek:
		it.polled = it.polled || address == machine.LastK
		it.push(calc.FromWord(uint16(it.memory[address])))
	case token.In:
		it.polled = true
		it.push(calc.FromWord(uint16(it.devices.In(address))))
	default:
		return it.usr(op, address)
	}
	return machine.None
}

func (it *Interpreter) onScreen(keyword byte) machine.Report {
	a, b, r := machine.ToPair(it.popTwo())
	switch {
	case r != machine.None:
	case keyword == token.Point:
		var ink bool
		ink, r = it.m.Point(a, b)
		it.push(calc.FromBool(ink))
	case keyword == token.Attr:
		it.push(calc.FromWord(uint16(it.m.Attr(a, b))))
	default:
		return it.recognise(a, b)
	}
	return r
}

// recognise is SCREEN$, which leaves its result on the stack twice.
func (it *Interpreter) recognise(row, column byte) machine.Report {
	code, known := it.m.Recognise(it.m.Shape(row, column))
	tried := code
	if !known {
		tried = token.FirstBlock
	}
	it.m.Charge(glyphTime * int(tried-' '))
	if r := it.pushKey(code); r != machine.None {
		return r
	}
	result := it.pop()
	it.push(result | calc.Number(code)<<32) // its first byte shows when it is taken for a number
	it.push(result)
	return machine.None
}

// pushKey pushes a string of one character, or an empty one for 0.
func (it *Interpreter) pushKey(code byte) machine.Report {
	if code == 0 {
		it.push(text{}.pack())
		return machine.None
	}
	return it.pushCopy([]byte{code})
}

func (it *Interpreter) inkeyFromStream() machine.Report {
	stream, r := it.popByte()
	if r != machine.None || stream >= machine.Streams {
		return machine.OutOfRange
	}
	if r := it.m.CheckInput(int(stream)); r != machine.None {
		return r
	}
	return it.pushKey(it.devices.Typed())
}

func (it *Interpreter) graphicAddress() machine.Report {
	letter := it.popText()
	address, r := it.m.UDGAddress(it.firstCode(letter))
	if letter.size != 1 {
		r = machine.InvalidArgument
	}
	it.push(calc.FromWord(address))
	return r
}
