package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

func (it *Interpreter) beginList() machine.Report {
	number, r := it.popWord()
	if r == machine.None {
		it.m.SetWord(machine.EPPC, number&syntax.MaxStoredLine)
		_, it.listed = it.findLine(number & syntax.MaxStoredLine)
	}
	return r
}

// listedNumber returns the number of the line that LIST has reached, if there is one.
func (it *Interpreter) listedNumber() (number uint16, ok bool) {
	number, _, _, ok = syntax.CutLine(it.span(it.listed, machine.MemorySize))
	return number, ok
}

// listNumber prints a line's number in four columns, or else ends the LIST.
func (it *Interpreter) listNumber() machine.Report {
	number, ok := it.listedNumber()
	if !ok {
		it.next++
		return machine.None
	}
	return it.printLineNumber(number)
}

func (it *Interpreter) printLineNumber(number uint16) machine.Report {
	// Past 9999, the thousands run on into the signs that follow 9.
	digits := [...]byte{byte(number / 1000), byte(number / 100 % 10), byte(number / 10 % 10), byte(number % 10)}
	blank := true
	for i, digit := range digits {
		blank = blank && digit == 0 && i < len(digits)-1
		digits[i] = '0' + digit
		if blank {
			digits[i] = ' '
		}
	}
	r := it.m.PrintAll(digits[:]...)
	if r == machine.None && number == it.m.Word(machine.EPPC) {
		r = it.m.Print('>')
	}
	return r
}

// listText prints the rest of the line, as far as its ENTER.
func (it *Interpreter) listText() machine.Report {
	number, _ := it.listedNumber()
	it.m.SetAfterSpace(number == it.m.Word(machine.EPPC))
	it.listed += syntax.LineHeadSize
	for it.listed < machine.MemorySize {
		if it.memory[it.listed] == token.Number {
			it.listed += 1 + calc.Size
		}
		code := it.byteAt(it.listed)
		it.listed++
		it.m.Charge(listTime)
		if r := it.m.Print(code); r != machine.None || code == token.Enter {
			return r
		}
	}
	return machine.None
}

// ShowProgram clears the screen and lists the part of the program around a line, as the
// ROM's editor does once a line has been entered.
func (it *Interpreter) ShowProgram(around uint16) {
	m := it.m
	m.AskBeforeScrolling(false)
	defer m.AskBeforeScrolling(true)
	defer m.ClearLower()
	m.Cls()
	m.SetWord(machine.EPPC, around)
	it.listed = it.programStart()
	for r := m.Select(machine.UpperStream); r == machine.None; {
		number, ok := it.listedNumber()
		if !ok || number > around && m.RowsLeft() <= 1 {
			return
		}
		r = max(it.printLineNumber(number), it.listText())
	}
}
