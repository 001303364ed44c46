package interp

import (
	"bytes"
	"math/bits"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// text is a string: some bytes of memory.
type text struct {
	address, size int
	whole         bool // it is all of a simple variable, so it can be given any length
}

// pack returns the five bytes that stand for a string on the stack, or in a FN's parameter.
func (t text) pack() calc.Number {
	n := calc.Number(bits.ReverseBytes32(uint32(t.size)<<16 | uint32(uint16(t.address))))
	if t.whole {
		n |= 1 << 32
	}
	return n
}

func unpack(n calc.Number) text {
	pair := bits.ReverseBytes32(uint32(n))
	return text{address: int(uint16(pair)), size: int(pair >> 16), whole: n>>32&1 != 0}
}

func (it *Interpreter) popText() text { return unpack(it.pop()) }

func (it *Interpreter) bytesOf(t text) []byte { return it.span(t.address, t.size) }

func (it *Interpreter) firstCode(t text) byte {
	if t.size == 0 {
		return 0
	}
	return it.memory[t.address]
}

// pushCopy makes a string of some pieces in the work space.
func (it *Interpreter) pushCopy(pieces ...[]byte) machine.Report {
	made := text{address: it.work}
	for _, piece := range pieces {
		made.size += len(piece)
	}
	if !it.hasRoom(made.size + workDepth) {
		return machine.OutOfMemory
	}
	it.m.Charge(copyTime * made.size)
	for _, piece := range pieces {
		it.work += copy(it.memory[it.work:], piece)
	}
	it.push(made.pack())
	return machine.None
}

func (it *Interpreter) join() machine.Report {
	second := it.bytesOf(it.popText())
	return it.pushCopy(it.bytesOf(it.popText()), second)
}

func (it *Interpreter) stringAnd() {
	condition := it.pop()
	if condition.IsZero() {
		it.push(text{address: it.popText().address}.pack())
	}
}

func (it *Interpreter) compareStrings(operator byte) {
	second := it.bytesOf(it.popText())
	first := it.bytesOf(it.popText())
	order := bytes.Compare(first, second)
	if order == 0 {
		it.m.Charge(matchTime * len(first))
	}
	it.push(it.compare(operator, calc.FromInt(order), calc.Zero))
}

func (it *Interpreter) chr() machine.Report {
	code, r := it.popByte()
	if r != machine.None {
		return r
	}
	return it.pushCopy([]byte{code})
}

// longestNumber is the length of -1.2345678E-38.
const longestNumber = 14

// digitsOf appends a number as PRINT shows it. For one between -1 and 1, the ROM's routine
// leaves a zero on the stack, which is why "a"+STR$ .5 is "0.5".
func (it *Interpreter) digitsOf(n calc.Number, digits []byte) []byte {
	digits = n.Append(digits)
	switch {
	case n.IsZero():
	case n.IsSmall():
		it.m.Charge(integerTime)
	case n.Below(calc.One):
		it.m.Charge(smallFractionTime)
		it.push(calc.Zero)
	default:
		it.m.Charge(fractionTime)
	}
	return digits
}

func (it *Interpreter) str() machine.Report {
	digits := it.digitsOf(it.pop(), make([]byte, 0, longestNumber))
	it.m.Charge(strDigitTime * len(digits))
	it.m.Reselect()
	return it.pushCopy(digits)
}
