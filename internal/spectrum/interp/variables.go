package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// A variable in memory begins with its name. The top bit of the first byte marks a long
// name, an array or a loop, and that of a long name's last byte ends it. A number follows
// as five bytes. A string or an array follows as its length, in two, and then that many.
const (
	topBit         = 0x80
	stringHeadSize = 3
)

// variable remembers where a search found one.
type variable struct {
	address int // 0 if it has to be searched for
	passed  int // the variables before it, which the ROM passes every time
}

// addNames makes room for the names that the compiler has met.
func (it *Interpreter) addNames() {
	it.variables = append(it.variables, make([]variable, len(it.compiler.Names)-len(it.variables))...)
}

// find returns the address of a variable, or 0.
func (it *Interpreter) find(index int32) int {
	v := &it.variables[index]
	name := it.compiler.Names[index]
	if v.address == 0 {
		*v = it.search(name)
	}
	it.m.Charge(variableTime*v.passed + nameTime*(len(name)-1))
	return v.address
}

func (it *Interpreter) search(name string) (v variable) {
	for at := it.variablesStart(); at < machine.MemorySize && it.memory[at]&^topBit != 0; at += sizeOfVariable(it.memory[at:]) {
		if hasName(it.memory[at:], name) {
			v.address = at
			break
		}
		v.passed++
	}
	return v
}

// nameSize returns the length of the name at the start of a variable.
func nameSize(v []byte) int {
	size := 1
	if v[0]&syntax.KindOfName == syntax.LongName {
		for size < len(v) && v[size] < topBit {
			size++
		}
		size++
	}
	return min(size, len(v))
}

func hasName(v []byte, name string) bool {
	if v[0]&^topBit != name[0] || nameSize(v) != len(name) {
		return false
	}
	for i := 1; i < len(name); i++ {
		if v[i]&^topBit != name[i] {
			return false
		}
	}
	return true
}

// sizeOfVariable returns the length of the variable that v begins with, which is at least 1.
func sizeOfVariable(v []byte) int {
	switch kind := v[0] & syntax.KindOfName; {
	case kind == syntax.SimpleName && v[0]&loopBit != 0:
		return 1 + loopSize
	case kind == syntax.SimpleName || kind == syntax.LongName:
		return nameSize(v) + calc.Size
	case len(v) < stringHeadSize:
		return len(v)
	}
	return stringHeadSize + int(v[1]) + int(v[2])<<8
}

// moveVariables follows the variables from an address up, which have moved.
func (it *Interpreter) moveVariables(from, distance int) {
	for i := range it.variables {
		if v := &it.variables[i]; v.address >= from {
			v.address += distance
			if distance < 0 { // only a whole variable is ever taken out
				v.passed--
			}
		}
	}
}

// remove deletes a variable, if there is one.
func (it *Interpreter) remove(index int32) {
	if address := it.find(index); address != 0 {
		it.variables[index] = variable{}
		it.resize(address, sizeOfVariable(it.memory[address:]), 0)
	}
}

// addVariable puts one of some size after the last, and returns its bytes for filling in.
func (it *Interpreter) addVariable(size int) ([]byte, machine.Report) {
	end := it.variablesEnd()
	if r := it.resize(end, 0, size); r != machine.None || end+size > machine.MemorySize {
		return nil, machine.OutOfMemory
	}
	return it.span(end, size), machine.None
}

// valueOf returns the address of a simple number's five bytes, or 0.
func (it *Interpreter) valueOf(index int32) int {
	if address := it.parameter(index); address != 0 {
		return address
	}
	address := it.find(index)
	if address == 0 {
		return 0
	}
	return address + len(it.compiler.Names[index])
}

func (it *Interpreter) pushVariable(op *syntax.Op) machine.Report {
	address := it.valueOf(op.Index)
	if address == 0 {
		return machine.VariableNotFound
	}
	return it.pushAt(op, it.numberAt(address))
}

// stringOf returns a string variable that has no subscripts.
func (it *Interpreter) stringOf(index int32) (text, machine.Report) {
	p, r := it.partOf(index)
	if p.dimensions > 0 {
		r = machine.SubscriptWrong
	}
	return p.text, r
}

func (it *Interpreter) pushString(index int32) machine.Report {
	t, r := it.stringOf(index)
	it.push(t.pack())
	return r
}

// target is where the next value is to go.
type target struct {
	text           // a number has only an address
	name     int32 // for a variable that is new, or a whole string
	isNew    bool
	isString bool
}

func (it *Interpreter) aimAtNumber(index int32) {
	address := it.valueOf(index)
	it.target = target{text: text{address: address}, name: index, isNew: address == 0}
}

func (it *Interpreter) aimAtString(index int32) machine.Report {
	t, r := it.stringOf(index)
	it.target = target{text: t, isString: true, name: index, isNew: r == machine.VariableNotFound}
	if it.target.isNew {
		return machine.None
	}
	return r
}

func (it *Interpreter) assign(n calc.Number) machine.Report {
	if t := &it.target; t.isNew {
		name := it.compiler.Names[t.name]
		t.address = it.variablesEnd() + len(name)
		v, r := it.addVariable(len(name) + calc.Size)
		if r != machine.None {
			return r
		}
		copy(v, name)
		if len(name) > 1 {
			v[0] |= topBit
			v[len(name)-1] |= topBit
		}
	}
	it.setNumberAt(it.target.address, n)
	return machine.None
}

// assignString makes a whole string anew after the last variable, and then deletes the old one.
func (it *Interpreter) assignString(value text) machine.Report {
	t := it.target
	if !t.isNew && !t.whole {
		return it.overwrite(t.text, value)
	}
	end, size := it.variablesEnd(), stringHeadSize+value.size
	if !it.hasRoom(size + workDepth) {
		return machine.OutOfMemory
	}
	// The value may lie in the work space, just where the variable's end is about to be marked.
	it.m.Charge(copyTime * value.size)
	copy(it.span(end+stringHeadSize, value.size), it.bytesOf(value))
	v, r := it.addVariable(size)
	if r != machine.None {
		return r
	}
	v[0], v[1], v[2] = it.compiler.Names[t.name][0], byte(value.size), byte(value.size>>8)
	it.target.address = value.address + value.size - 1 // where the ROM leaves DEST, which machine code reads
	if t.isNew {
		return machine.None
	}
	if t.address < it.target.address {
		it.target.address -= stringHeadSize + t.size
	}
	it.variables[t.name] = variable{}
	return it.resize(max(t.address-stringHeadSize, 0), stringHeadSize+t.size, 0)
}

// overwrite cuts a value, or pads it with spaces, to fill a string of a fixed length.
func (it *Interpreter) overwrite(to, value text) machine.Report {
	if !it.hasRoom(to.size + workDepth) {
		return machine.OutOfMemory
	}
	it.m.Charge(overwriteTime + 3*copyTime*to.size)
	padded := it.span(it.work, to.size)
	fill(padded[copy(padded, it.bytesOf(value)):], ' ')
	if it.m.Word(machine.DefAdd) == 0 {
		copy(it.bytesOf(to), padded)
	} else { // a POKE of DEFADD lets a string be anywhere
		it.write(to.address, padded)
	}
	return machine.None
}

func fill(b []byte, value byte) {
	for i := range b {
		b[i] = value
	}
}
