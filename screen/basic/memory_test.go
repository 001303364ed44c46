package basic

import (
	"testing"

	"github.com/zxnim/zxnim/screen"
)

func TestPeekAndPoke(t *testing.T) {
	r := start(t, func(m *Machine) {
		m.Poke(16384, 0x80)
		m.Poke(23295, -1)
		equal(t, "POINT", [2]bool{m.Point(0, 175), m.Point(1, 175)}, [2]bool{true, false})
		equal(t, "ATTR", m.Attr(23, 31), 255)
		m.Print(screen.At(0, 1), screen.Paper(screen.Red), screen.Text("Q"))
		equal(t, "the attribute", m.Peek(22529), 16)
		equal(t, "SCREEN$", m.Char(0, 1), "Q")

		equal(t, `USR "U"`, m.Usr('U'), 65528)
		equal(t, "a user graphic at power-on", m.Peek(m.Usr('b')+3), int(m.Font()['B'-' '][3]))
		m.SetUDG('u', screen.Glyph{1, 2, 3, 4, 5, 6, 7, 8})
		m.Poke(65535, m.Peek(65528)+98)
		m.Print(screen.UDG('u'))
		shape, _ := m.Frame().Memory.Cell(0, 2)
		equal(t, "the user graphic", shape, screen.Glyph{1, 2, 3, 4, 5, 6, 7, 99})

		m.Poke(23296, 5)
		m.Poke(15615, 5)
		equal(t, "RAM and ROM", [2]int{m.Peek(23296), m.Peek(15615)}, [2]int{5, 0})

		m.Poke(23693, 0x46)
		m.Print(screen.At(1, 0), screen.Text("P"))
		equal(t, "the colours after a POKE of ATTR P", m.Attr(1, 0), 0x46)
		m.Poke(40000+8*'A', 0xA5)
		m.Poke(23606, 40000%256)
		m.Poke(23607, 40000/256)
		equal(t, "the font after a POKE of CHARS", m.Font()['A'-' '], screen.Glyph{0xA5})
		m.Poke(23606, 0)
		m.Poke(23607, 60)

		m.Pause(1)
		m.Poke(23672, 255)
		m.Poke(23673, 255)
		m.Pause(1)
		equal(t, "the frame counter", [3]int{m.Peek(23672), m.Peek(23673), m.Peek(23674)}, [3]int{0, 0, 1})
	}).settle()
	equal(t, "the report", lowerScreen(r.Program), "0 OK, 0:1")
}

func TestStatementsReachTheScreen(t *testing.T) {
	s := screen.New()
	picture := screen.Memory{1: 0xAA, 6200: 0x47}
	s.Load(picture)
	for _, err := range []error{
		s.Border(screen.Red), s.Ink(screen.Blue), s.Paper(screen.Yellow), s.Flash(1), s.Bright(8), s.Inverse(1),
		s.Print(screen.Text("up")), s.Inverse(0), s.Over(1), s.PrintLower(screen.Text("down")),
		s.Plot(50, 60), s.Draw(7, 30), s.Arc(40, 5, 2), s.Circle(70, 80, 20, screen.Ink(screen.Green)),
	} {
		equal(t, "the error", err, nil)
	}
	r := start(t, func(m *Machine) {
		m.Load(picture)
		m.Border(screen.Red)
		m.Ink(screen.Blue)
		m.Paper(screen.Yellow)
		m.Flash(1)
		m.Bright(8)
		m.Inverse(1)
		m.Print(screen.Text("up"))
		m.Inverse(0)
		m.Over(1)
		m.PrintLower(screen.Text("down"))
		m.Plot(50, 60)
		m.Draw(7, 30)
		m.Arc(40, 5, 2)
		m.Circle(70, 80, 20, screen.Ink(screen.Green))
		m.Pause(0)
	}).settle()
	equal(t, "whether the pictures agree", *r.Screen().Frame() == *s.Frame(), true)
}
