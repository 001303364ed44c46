package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// FN, VAL, READ and INPUT each work out an expression that is written somewhere else.
// They keep their callers in a list, so that no program can overflow Go's stack.

// caller is what waits for the value of such an expression.
type caller struct {
	code       *syntax.Code
	next       int
	parameters uint16 // its DEFADD
}

// callerSize is about how much of the processor's stack one takes in the ROM.
const callerSize = 12

// evaluate goes on with an expression's steps.
func (it *Interpreter) evaluate(code *syntax.Code) machine.Report {
	if !it.hasRoom(callerSize + workDepth) {
		return machine.OutOfMemory
	}
	it.addNames()
	it.callers = append(it.callers, caller{it.code, it.next, it.m.Word(machine.DefAdd)})
	it.code, it.next, it.pointer = code, 0, it.pointer-callerSize
	return machine.None
}

func (it *Interpreter) leave() {
	c := it.callers[len(it.callers)-1]
	it.callers = it.callers[:len(it.callers)-1]
	it.code, it.next, it.pointer = c.code, c.next, it.pointer+callerSize
	it.m.SetWord(machine.DefAdd, c.parameters)
}

func (it *Interpreter) leaveTo(depth int) {
	for len(it.callers) > depth {
		it.leave()
	}
}

// finishExpressions goes on, with no regard to the time, until only so many callers are left.
func (it *Interpreter) finishExpressions(depth int) (r machine.Report) {
	it.atOnce = true
	defer func() { it.atOnce = false }()
	for limit := it.m.Clock() + patience; len(it.callers) > depth && r == machine.None; {
		if it.m.Clock() > limit {
			return machine.BreakRepeats
		}
		op := &it.code.Ops[it.next]
		it.next++
		it.m.Charge(int(times[op.Code]))
		r = it.step(op)
	}
	return r
}

// spareCode returns a Code that no caller is using.
func (it *Interpreter) spareCode() *syntax.Code {
	for len(it.scratch) <= len(it.callers) {
		it.scratch = append(it.scratch, new(syntax.Code))
	}
	return it.scratch[len(it.callers)]
}

// formula is the latest string that VAL was given, and the statement that gave it.
type formula struct {
	text []byte
	at   Place
}

func (it *Interpreter) val(wanted syntax.Type) machine.Report {
	typed := it.bytesOf(it.popText())
	if !it.hasRoom(len(typed) + workDepth) {
		return machine.OutOfMemory
	}
	it.work += len(typed) + 1 // the ROM makes a copy
	it.formula = formula{append(it.formula.text[:0], typed...), PlaceIn(it.m)}
	code := it.spareCode()
	if mistake := it.compiler.Typed(code, typed, wanted); mistake != nil {
		return mistake.Report
	}
	it.chargeChecking(code)
	return it.evaluate(code)
}

// chargeChecking is for the ROM's first reading of typed text, in which it works out the numbers.
func (it *Interpreter) chargeChecking(code *syntax.Code) {
	for _, op := range code.Ops {
		it.m.Charge(checkTime)
		if op.Code == syntax.Number && op.Value.IsSmall() {
			it.m.Charge(readDigitTime * int(op.Size))
		} else if op.Code == syntax.Number {
			it.m.Charge(readDecimalTime * int(op.Size))
		}
	}
}

func (it *Interpreter) restore(number uint16) {
	_, address := it.findLine(number)
	it.m.SetWord(machine.DatAdd, uint16(address-1))
}

// read goes on with the next item of DATA.
func (it *Interpreter) read(wanted syntax.Type) machine.Report {
	last := int(it.m.Word(machine.DatAdd))
	item := last + 1
	if it.memory[last] != ',' {
		s := search{text: it.memory[:], at: last, place: Place{Line: it.m.Word(machine.NewPPC)}}
		var found bool
		item, found = s.find(token.Data)
		if !found {
			return machine.OutOfData
		}
		it.m.Charge(scanTime * (item - last))
		it.m.SetWord(machine.NewPPC, s.place.Line) // where the ROM's search keeps its place
	}
	code := it.spareCode()
	end := item + it.compiler.Item(code, it.memory[item:], item, wanted)
	it.m.SetWord(machine.DatAdd, uint16(syntax.SkipSpaces(it.memory[:], end)))
	return it.evaluate(code)
}

// definition is what is known of a DEF FN.
type definition struct {
	parameters int // the address of the first, or of the closing bracket; 0 until it is found
	searched   int // the bytes that the ROM reads to find it
	line       uint16
	compiled   bool
	body       *syntax.Code
}

func (it *Interpreter) forgetFunctions() {
	for i := range it.functions {
		it.functions[i].parameters, it.functions[i].compiled = 0, false
	}
}

// nextChar returns the address of the next character of a DEF FN.
func (it *Interpreter) nextChar(address int) int {
	address++
	for address < machine.MemorySize && it.memory[address] <= ' ' {
		address++
	}
	return address
}

// findFunction returns those fields of a definition, or zeros if there is none.
func (it *Interpreter) findFunction(index int32) (parameters, searched int, line uint16) {
	start := it.programStart()
	s := search{text: it.memory[:], at: max(start-1, 0)}
	for {
		afterKeyword, found := s.find(token.DefFn)
		if !found {
			return 0, 0, 0
		}
		letter := it.nextChar(afterKeyword - 1)
		bracket, t := it.nextChar(letter), syntax.Numeric
		if it.byteAt(bracket) == '$' {
			bracket, t = it.nextChar(bracket), syntax.String
		}
		if token.IsLetter(it.byteAt(letter)) && syntax.FunctionIndex(it.byteAt(letter), t) == index {
			return it.nextChar(bracket), letter - start, s.place.Line
		}
	}
}

// beginCall finds a function. Its arguments then go straight into its definition, which
// has a hidden number after each parameter.
func (it *Interpreter) beginCall(index int32, hasArguments bool) machine.Report {
	f := &it.functions[index]
	if f.parameters == 0 {
		f.parameters, f.searched, f.line = it.findFunction(index)
	}
	if f.parameters == 0 {
		return machine.FnWithoutDef
	}
	it.m.Charge(scanTime * f.searched)
	it.m.SetWord(machine.NewPPC, f.line)
	it.parts = append(it.parts, part{function: index, first: f.parameters, parameter: f.parameters})
	switch hasParameters := it.byteAt(f.parameters) != ')'; {
	case hasParameters == hasArguments:
		return machine.None
	case hasParameters:
		return machine.Nonsense
	}
	return machine.ParameterError
}

// slot returns the type of the parameter at an address, the address of its five bytes, and
// that of the comma or bracket which follows them.
func (it *Interpreter) slot(parameter int) (t syntax.Type, value, separator int) {
	value = parameter + 2
	if it.byteAt(parameter+1) != token.Number {
		t, value = syntax.String, it.nextChar(parameter)+2
	}
	return t, value, it.nextChar(value + calc.Size - 1)
}

func (it *Interpreter) passArgument(given syntax.Type, more bool) machine.Report {
	p := it.lastPart()
	wanted, value, separator := it.slot(p.parameter)
	if given != wanted {
		return machine.ParameterError
	}
	it.setNumberAt(value, it.pop())
	p.parameter = separator
	if more {
		p.parameter = it.nextChar(separator)
	}
	if more == (it.byteAt(separator) == ')') {
		return machine.ParameterError
	}
	return machine.None
}

func (it *Interpreter) call() machine.Report {
	p := it.popPart()
	f := &it.functions[p.function]
	if !f.compiled {
		body := min(it.nextChar(p.parameter)+1, machine.MemorySize) // past the bracket and the =
		if f.body == nil || len(it.callers) > 0 {                   // a caller may be in the middle of the old one
			f.body = new(syntax.Code)
		}
		it.compiler.Item(f.body, it.memory[body:], body, syntax.Type(p.function%2))
		f.compiled = true
	}
	r := it.evaluate(f.body)
	it.m.SetWord(machine.DefAdd, uint16(p.first))
	return r
}

// parameter returns the address of the five bytes of a name, if it is a parameter of the
// function that is being worked out, and otherwise 0.
func (it *Interpreter) parameter(index int32) int {
	first := int(it.m.Word(machine.DefAdd))
	if first < 256 {
		return 0
	}
	name := it.compiler.Names[index][0]
	for at := first; at < machine.MemorySize && it.memory[at] != ')'; {
		it.m.Charge(parameterTime)
		t, value, separator := it.slot(at)
		found := it.memory[at] | syntax.SimpleName
		if t == syntax.String {
			found &^= syntax.SimpleName ^ syntax.StringName
		}
		if found == name {
			return value
		}
		if it.byteAt(separator) == ')' {
			break
		}
		at = it.nextChar(separator)
	}
	return 0
}
