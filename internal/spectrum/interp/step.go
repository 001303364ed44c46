package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// step carries out one operation. It has those that programs spend their time in, and
// leaves the rest to the functions and the commands.
func (it *Interpreter) step(op *syntax.Op) machine.Report {
	switch op.Code {
	case syntax.Statement, syntax.EmptyStatement:
		return it.beginStatement(byte(op.Index))
	case syntax.EndOfLine:
		return it.nextLine()
	case syntax.EndOfExpression:
		it.leave()
	case syntax.Fail:
		return machine.Report(op.Arg)
	case syntax.Foreign:
		foreign := syntax.ForeignWords[op.Index]
		return it.explain(machine.Nonsense, foreign.Word+" needs a "+foreign.Machine)
	case syntax.Skip:
		it.m.Charge(scanTime * int(op.Size))

	case syntax.Number:
		it.m.Charge(digitTime * int(op.Size))
		return it.pushAt(op, op.Value)
	case syntax.Literal:
		it.m.Charge(quotedTime * int(op.Size))
		return it.pushAt(op, text{address: int(op.Index), size: int(op.Size)}.pack())
	case syntax.Text:
		it.m.Charge(quotedTime * int(op.Size))
		return it.pushCopy(it.code.Text[op.Index:][:op.Size])
	case syntax.Variable:
		return it.pushVariable(op)
	case syntax.StringVariable:
		return it.pushString(op.Index)

	case syntax.Array, syntax.StringArray:
		return it.beginPart(op.Index)
	case syntax.StringValue:
		it.parts = append(it.parts, part{text: it.popText(), from: 1})
	case syntax.Subscript:
		return it.innerSubscript()
	case syntax.LastSubscript:
		return it.lastSubscript()
	case syntax.SliceFrom:
		return it.sliceFrom()
	case syntax.SliceTo, syntax.SliceToEnd:
		return it.sliceTo(op.Code == syntax.SliceToEnd)

	case syntax.Target:
		it.aimAtNumber(op.Index)
	case syntax.StringTarget:
		return it.aimAtString(op.Index)
	case syntax.ElementTarget:
		return it.aimAtElement()
	case syntax.SliceTarget:
		it.target = target{text: it.popText(), isString: true}
	case syntax.Assign:
		return it.assign(it.pop())
	case syntax.AssignString:
		return it.assignString(it.popText())

	case '+', '-', '*', '/', token.Arrow, token.And, token.Or, '=', '<', '>', token.AtMost, token.AtLeast, token.Unequal:
		right := it.pop()
		return it.replace(it.operate(op.Code, it.top(), right))
	case token.If:
		condition := it.pop()
		if condition.IsZero() {
			it.next = len(it.code.Ops) - 1
		}
	case token.Next:
		return it.nextTurn(op.Index)
	default:
		if token.Rnd <= op.Code && op.Code <= token.Not || syntax.Negate <= op.Code && op.Code <= syntax.Call {
			return it.function(op)
		}
		return it.command(op)
	}
	return machine.None
}

func (it *Interpreter) beginStatement(number byte) machine.Report {
	it.m.Poke(machine.SubPPC, number)
	if it.breaking {
		return machine.Break
	}
	if it.lost {
		return it.findPlace(Place{it.line.number, number})
	}
	it.place = Place{it.line.number, number}
	it.stack, it.parts = it.stack[:0], it.parts[:0]
	it.work = int(it.m.Word(machine.WorkSp))
	return machine.None
}
