package screen

import (
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// Print is PRINT item;item; with the final semicolon, so the next Print goes on
// from the same place. At the foot of the upper screen it scrolls without asking.
func (s *Screen) Print(items ...Item) error { return s.printTo(machine.UpperStream, items) }

// PrintLower is PRINT #1;item;item; to the lower screen, in the border's colours
// rather than the permanent ones. AT counts rows from the top of the lower
// screen, which grows upwards when more than its two rows are used.
func (s *Screen) PrintLower(items ...Item) error { return s.printTo(machine.LowerStream, items) }

func (s *Screen) printTo(stream int, items []Item) error {
	r := s.machine().Select(stream)
	if r == machine.None {
		r = printItems(s.machine(), items)
	}
	return s.finish(r)
}

// printItems switches on type, rather than calling a method of Item, so that the
// items stay on the caller's stack.
func printItems(m *machine.Machine, items []Item) machine.Report {
	for _, item := range items {
		r := machine.Nonsense
		switch item := item.(type) {
		case Style:
			r = item.print(m)
		case textItem:
			r = item.print(m)
		case chrItem:
			r = item.print(m)
		case atItem:
			r = m.PrintAt(calc.FromInt(item.row), calc.FromInt(item.col))
		case tabItem:
			r = m.PrintTab(calc.FromInt(int(item)))
		}
		if r != machine.None {
			return r
		}
	}
	return machine.None
}

func (t textItem) print(m *machine.Machine) machine.Report {
	for i, char := range t {
		if char == '\r' && strings.HasPrefix(string(t[i:]), "\r\n") {
			continue
		}
		if r := m.Print(codeOf(char)); r != machine.None {
			return r
		}
	}
	return machine.None
}

func (c chrItem) print(m *machine.Machine) machine.Report {
	if !isByte(int(c)) {
		return machine.OutOfRange
	}
	return m.Print(byte(c))
}
