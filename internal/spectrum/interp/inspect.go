package interp

import (
	"encoding/binary"
	"iter"

	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// Variable is a variable as it lies in memory.
type Variable struct {
	Name     string // with its $, if it has one
	IsString bool
	Sizes    []int // of an array's dimensions
	// Value is the characters, or five bytes for each number. A loop's limit and step follow its value.
	Value []byte
}

// Variables yields the variables in the order of memory. It takes no time on the machine's clock.
func (it *Interpreter) Variables() iter.Seq[Variable] {
	return func(yield func(Variable) bool) {
		for at := it.variablesStart(); at < it.variablesEnd() && it.memory[at]&^topBit != 0; {
			stored := it.span(at, sizeOfVariable(it.memory[at:]))
			if !yield(readVariable(stored)) {
				return
			}
			at += len(stored)
		}
	}
}

// readVariable makes what it can of any bytes, since a program may have poked them.
func readVariable(stored []byte) Variable {
	name := []byte{stored[0]&^topBit | syntax.SimpleName}
	for _, char := range stored[1:nameSize(stored)] {
		name = append(name, char&^topBit)
	}
	kind := stored[0] & syntax.KindOfName
	v := Variable{Name: string(name), IsString: kind == syntax.StringName, Value: stored[len(name):]}
	if kind == syntax.SimpleName || kind == syntax.LongName {
		return v
	}
	if v.IsString {
		v.Name += "$"
	}
	v.Value = stored[min(stringHeadSize, len(stored)):]
	if isArray := stored[0]&topBit != 0; isArray && len(v.Value) > 0 {
		dimensions := int(v.Value[0])
		for v.Value = v.Value[1:]; len(v.Sizes) < dimensions && len(v.Value) >= 2; v.Value = v.Value[2:] {
			v.Sizes = append(v.Sizes, int(binary.LittleEndian.Uint16(v.Value)))
		}
	}
	return v
}
