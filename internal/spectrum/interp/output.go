package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// output carries out a step that prints or draws.
func (it *Interpreter) output(code byte) machine.Report {
	m := it.m
	switch code {
	case token.Print:
		return m.Select(machine.UpperStream)
	case token.LPrint:
		r := m.Select(machine.PrinterStream)
		m.ResetColours()
		return r
	case syntax.PrintString:
		return m.PrintAll(it.bytesOf(it.popText())...)
	case syntax.PrintNumber:
		if !it.hasRoom(printDepth) {
			return machine.OutOfMemory
		}
		return m.PrintAll(it.digitsOf(it.pop(), make([]byte, 0, longestNumber))...)
	case ';':
	case ',':
		return m.Print(token.Comma)
	case '\'':
		return m.Print(token.Enter)
	case token.Cls:
		m.Cls()
	case token.Copy:
		m.ClearPrinter()

	case token.List:
		return it.beginList()
	case syntax.ListNumber:
		return it.listNumber()
	case syntax.ListText:
		it.next -= 2
		return it.listText()

	case syntax.BeginColour:
		m.BeginColour()
	case syntax.KeepColours:
		m.KeepColours()
	case syntax.BeginGraphics:
		m.BeginGraphics()
	case token.Plot:
		return m.Plot(it.popTwo())
	case token.Draw:
		return m.Draw(it.popTwo())
	case token.Circle:
		radius, y := it.pop(), it.pop()
		return m.Circle(it.pop(), y, radius)
	case syntax.Arc:
		angle, dy := it.pop(), it.pop()
		return m.Arc(it.pop(), dy, angle)
	case token.Open:
		name := it.bytesOf(it.popText())
		stream, r := it.popByte()
		if r != machine.None {
			return r
		}
		return m.Open(stream, name)
	default:
		return it.outputWithByte(code)
	}
	return machine.None
}

// outputWithByte carries out such a step if it takes one number from 0 to 255.
func (it *Interpreter) outputWithByte(code byte) machine.Report {
	n, r := it.popByte()
	switch {
	case r != machine.None:
		return r
	case code == '#':
		return it.m.Select(int(n))
	case code == token.Close:
		return it.m.Close(n)
	case code == token.Border:
		return it.m.SetBorder(n)
	}
	return it.m.PrintAll(code-token.Ink+token.InkControl, n)
}
