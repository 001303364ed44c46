package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// An array in memory is its name, its length, the number of its dimensions, their sizes
// in two bytes each, and the elements. The last dimension of strings is their length.

// part is an element or a slice whose brackets are still being worked out, or the
// parameters of a FN whose arguments are.
type part struct {
	text            // what is being sliced, once no dimensions remain
	numeric    bool // it is an array of numbers
	dimensions int  // those that still need a subscript
	sizes      int  // the address of the next one's size
	element    int  // counted from 0, by the subscripts so far
	from       int  // where the slice begins, counted from 1

	function  int32
	first     int // the address of its first parameter
	parameter int // and of the one that takes the next argument
}

func (it *Interpreter) lastPart() *part { return &it.parts[len(it.parts)-1] }

func (it *Interpreter) popPart() part {
	p := *it.lastPart()
	it.parts = it.parts[:len(it.parts)-1]
	return p
}

// partOf finds an array or a string.
func (it *Interpreter) partOf(index int32) (part, machine.Report) {
	if address := it.parameter(index); address != 0 {
		return part{text: unpack(it.numberAt(address)), from: 1}, machine.None
	}
	address := it.find(index)
	if address == 0 {
		return part{}, machine.VariableNotFound
	}
	first := it.memory[address]
	if first&topBit == 0 {
		return part{text: text{address + stringHeadSize, it.wordAt(address + 1), true}, from: 1}, machine.None
	}
	p := part{dimensions: int(it.byteAt(address + 3)), sizes: address + 4, from: 1}
	p.numeric = first&syntax.KindOfName == syntax.ArrayName
	if !p.numeric {
		p.dimensions--
		it.locateString(&p)
	}
	return p, machine.None
}

// locateString finds the string that an array's subscripts name, once it has had them all.
func (it *Interpreter) locateString(p *part) {
	if p.dimensions == 0 && !p.numeric {
		p.size = it.wordAt(p.sizes)
		p.address = int(uint16(p.sizes + 2 + p.element*p.size))
	}
}

func (it *Interpreter) beginPart(index int32) machine.Report {
	p, r := it.partOf(index)
	it.parts = append(it.parts, p)
	return r
}

// subscript takes the next of an array's subscripts from the stack.
func (it *Interpreter) subscript(p *part) machine.Report {
	it.m.Charge(subscriptTime)
	n, r := it.popWord()
	size := it.wordAt(p.sizes)
	switch {
	case r != machine.None:
		return r
	case n == 0 || int(n) > size || p.dimensions <= 0:
		return machine.SubscriptWrong
	}
	p.element = int(uint16(p.element*size + int(n) - 1))
	p.dimensions, p.sizes = p.dimensions-1, p.sizes+2
	it.locateString(p)
	return machine.None
}

// innerSubscript is one that a comma follows.
func (it *Interpreter) innerSubscript() machine.Report {
	p := it.lastPart()
	if !p.numeric && p.dimensions == 0 {
		return machine.Nonsense
	}
	r := it.subscript(p)
	if r == machine.None && p.numeric && p.dimensions == 0 {
		return machine.SubscriptWrong
	}
	return r
}

// finishElement takes an array's last subscript, and returns the element's address if it is a number.
func (it *Interpreter) finishElement(p *part) (int, machine.Report) {
	r := it.subscript(p)
	if r == machine.None && p.dimensions > 0 {
		r = machine.SubscriptWrong
	}
	return p.sizes + p.element*calc.Size, r
}

func (it *Interpreter) lastSubscript() machine.Report {
	p := it.popPart()
	if !p.numeric && p.dimensions == 0 {
		n, r := it.popWord()
		if r != machine.None {
			return r
		}
		return it.pushSlice(p.text, int(n), int(n))
	}
	address, r := it.finishElement(&p)
	if p.numeric {
		it.push(it.numberAt(address))
	} else {
		it.push(p.pack())
	}
	return r
}

func (it *Interpreter) aimAtElement() machine.Report {
	p := it.popPart()
	address, r := it.finishElement(&p)
	it.target = target{text: text{address: address}}
	return r
}

func (it *Interpreter) sliceFrom() machine.Report {
	p := it.lastPart()
	n, r := it.popWord()
	p.from = int(n)
	if r == machine.None && p.dimensions != 0 {
		return machine.SubscriptWrong
	}
	return r
}

func (it *Interpreter) sliceTo(end bool) machine.Report {
	p := it.popPart()
	if p.dimensions != 0 {
		return machine.Nonsense
	}
	if end {
		return it.pushSlice(p.text, p.from, p.size)
	}
	to, r := it.popWord()
	if r != machine.None {
		return r
	}
	return it.pushSlice(p.text, p.from, int(to))
}

// pushSlice gives an empty string for any slice that ends before it begins.
func (it *Interpreter) pushSlice(t text, from, to int) machine.Report {
	if from <= to && (from == 0 || to > t.size) {
		return machine.SubscriptWrong
	}
	it.m.Charge(sliceTime)
	it.push(text{address: t.address + from - 1, size: max(to-from+1, 0)}.pack())
	return machine.None
}

// dimension takes the next size of a DIM.
func (it *Interpreter) dimension() machine.Report {
	size, r := it.popWord()
	if r == machine.None && size == 0 {
		return machine.SubscriptWrong
	}
	it.sizes = append(it.sizes, size)
	return r
}

// makeArray ends a DIM.
func (it *Interpreter) makeArray(index int32) machine.Report {
	name := it.compiler.Names[index][0]
	elements, blank := calc.Size, byte(0)
	if name&syntax.KindOfName == syntax.StringName {
		elements, blank = 1, ' '
	}
	for _, size := range it.sizes {
		elements = min(elements*int(size), machine.MemorySize)
	}
	address, length := it.variablesEnd(), 1+2*len(it.sizes)+elements
	v, r := it.addVariable(stringHeadSize + length)
	if r != machine.None {
		return r
	}
	it.m.Charge(copyTime * elements)
	fill(v, blank)
	v[0], v[stringHeadSize] = name|topBit, byte(len(it.sizes))
	it.setWordAt(address+1, length)
	for i, size := range it.sizes {
		it.setWordAt(address+stringHeadSize+1+2*i, int(size))
	}
	return machine.None
}
