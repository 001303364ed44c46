package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// enter goes to a statement of a line, which may be one past its last. With no line, the
// program has ended.
func (it *Interpreter) enter(l *line, statement byte) machine.Report {
	if l == nil {
		return machine.OK
	}
	if !l.compiled {
		it.compile(l)
	}
	it.m.SetWord(machine.PPC, l.number)
	it.m.Poke(machine.SubPPC, statement-1)
	it.m.SetWord(machine.NxtLin, uint16(l.end()))
	it.line, it.code, it.lost = l, &l.code, false
	switch index := int(statement - 1); {
	case index < len(l.starts):
		it.next = l.starts[index]
		it.m.Charge(scanTime * int(l.code.Ops[it.next].Size))
	case index == len(l.starts):
		it.next = len(l.code.Ops) - 1
		it.m.Charge(scanTime * len(l.text))
	default:
		return machine.StatementLost
	}
	return machine.None
}

func (it *Interpreter) nextLine() machine.Report {
	l := it.line
	if it.lost && (l != &it.direct || it.isJumpAsked()) {
		return it.findPlace(Place{Line: l.number + 1})
	}
	if l.after == nil && l != &it.direct {
		l.after = it.lineAt(l.end())
	}
	return it.enter(l.after, 1)
}

// jump goes to a place. Statement 0 is the start of that line, or of the next that there is.
func (it *Interpreter) jump(to Place) machine.Report {
	it.m.Charge(jumpTime)
	it.m.SetWord(machine.NewPPC, to.Line)
	if to.IsDirect() {
		return it.enter(&it.direct, to.Statement)
	}
	l, _ := it.findLine(to.Line)
	if to.Statement > 0 && (l == nil || l.number != to.Line) {
		return machine.StatementLost
	}
	return it.enter(l, max(to.Statement, 1))
}

// isJumpAsked reports whether a program has put a statement's number in NSPPC.
func (it *Interpreter) isJumpAsked() bool { return it.m.Peek(machine.NSPPC) < topBit }

// findPlace makes that jump, or else goes on at a place by its number, or at the next line if it is gone.
func (it *Interpreter) findPlace(next Place) machine.Report {
	const noJump = 255
	if it.isJumpAsked() {
		to := Place{it.m.Word(machine.NewPPC), it.m.Peek(machine.NSPPC)}
		it.m.Poke(machine.NSPPC, noJump)
		return it.jump(to)
	}
	if r := it.jump(next); r != machine.StatementLost || next.IsDirect() {
		return r
	}
	return it.jump(Place{Line: next.Line + 1})
}

// returnSize is how much of the processor's stack a GO SUB takes.
const returnSize = 3

// goTo is GO TO, GO SUB or RUN.
func (it *Interpreter) goTo(keyword byte) machine.Report {
	const goSubRoom, firstRefused = 20, 0xF000
	number, r := it.popWord()
	switch {
	case r != machine.None || number >= firstRefused:
		return machine.OutOfRange
	case keyword == token.Run:
		it.restore(0)
		r = it.clearVariables(0)
	case keyword == token.GoSub:
		it.returns = append(it.returns, it.place.next())
		it.pointer -= returnSize
		if !it.hasRoom(goSubRoom) {
			r = machine.OutOfMemory
		}
	}
	if r != machine.None {
		return r
	}
	return it.jump(Place{Line: number})
}

func (it *Interpreter) goBack() machine.Report {
	last := len(it.returns) - 1
	if last < 0 {
		return machine.ReturnWithoutGoSub
	}
	back := it.returns[last]
	it.returns, it.pointer = it.returns[:last], it.pointer+returnSize
	return it.jump(back)
}

// A loop's variable has these after its value: the limit, the step, and the place of its body.
const (
	limitOffset = calc.Size
	stepOffset  = 2 * calc.Size
	bodyOffset  = 3 * calc.Size
	loopSize    = bodyOffset + 3
	loopBit     = 0x80 // in its name
)

// loop is FOR. The step's Size is where the statement ends in the line's text.
func (it *Interpreter) loop(op *syntax.Op) machine.Report {
	step, limit := it.pop(), it.pop()
	if r := it.assign(it.pop()); r != machine.None {
		return r
	}
	value := it.target.address
	if it.byteAt(value-1)&loopBit == 0 {
		if r := it.resize(value, calc.Size, loopSize); r != machine.None {
			return r
		}
		it.memory[uint16(value-1)] |= loopBit
	}
	it.setNumberAt(value+limitOffset, limit)
	it.setNumberAt(value+stepOffset, step)
	it.setWordAt(value+bodyOffset, int(it.place.Line))
	it.memory[uint16(value+bodyOffset+2)] = it.place.Statement + 1
	if over := it.isOver(value); over.IsZero() || over.Failed() {
		return machine.Check(over)
	}
	return it.skipLoop(it.compiler.Names[op.Index][0], int(op.Size))
}

// isOver compares a loop's value with its limit.
func (it *Interpreter) isOver(value int) calc.Number {
	beyond := byte('>')
	if it.numberAt(value + stepOffset).IsNegative() {
		beyond = '<'
	}
	return it.compare(beyond, it.numberAt(value), it.numberAt(value+limitOffset))
}

// skipLoop goes to the statement after the NEXT of a loop that does not run even once.
func (it *Interpreter) skipLoop(letter byte, from int) machine.Report {
	s := search{text: it.line.text, at: from, place: it.place}
	if it.line != &it.direct {
		s.text = it.memory[it.line.address+syntax.LineHeadSize:]
	}
	s.at = syntax.EndOfStatement(s.text, from)
	for {
		after, found := s.find(token.Next)
		if !found {
			return machine.ForWithoutNext
		}
		if at := syntax.SkipSpaces(s.text, after); at < len(s.text) && s.text[at]|0x20 == letter {
			it.m.Charge(scanTime * (at - from))
			return it.jump(s.place.next())
		}
	}
}

// nextTurn is NEXT.
func (it *Interpreter) nextTurn(name int32) machine.Report {
	address := it.find(name)
	if address == 0 {
		return machine.VariableNotFound
	}
	if it.memory[address]&loopBit == 0 {
		return machine.NextWithoutFor
	}
	value := address + 1
	sum := it.add(it.numberAt(value), it.numberAt(value+stepOffset))
	if sum.Failed() {
		return machine.Check(sum)
	}
	it.setNumberAt(value, sum)
	if over := it.isOver(value); !over.IsZero() {
		return machine.Check(over)
	}
	return it.jump(Place{uint16(it.wordAt(value + bodyOffset)), it.byteAt(value + bodyOffset + 2)})
}
