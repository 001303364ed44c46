package screen

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// Plot is PLOT x,y, for x to 255 and y to 175. Like the ROM, it ignores their signs.
//
// PLOT, DRAW and CIRCLE change only the INK of the cells they touch, unless
// the styles name another colour.
func (s *Screen) Plot(x, y int, styles ...Style) error {
	if err := s.beginGraphics(styles); err != nil {
		return err
	}
	return s.finish(s.machine().Plot(calc.FromInt(x), calc.FromInt(y)))
}

// Draw is DRAW dx,dy: a line from the last point plotted, which it leaves out.
// A line that runs off the screen is drawn as far as the edge, and is an error.
func (s *Screen) Draw(dx, dy int, styles ...Style) error {
	if err := s.beginGraphics(styles); err != nil {
		return err
	}
	return s.finish(s.machine().Draw(calc.FromInt(dx), calc.FromInt(dy)))
}

// Circle is CIRCLE x,y,radius.
func (s *Screen) Circle(x, y, radius int, styles ...Style) error {
	if err := s.beginGraphics(styles); err != nil {
		return err
	}
	return s.finish(s.machine().Circle(calc.FromInt(x), calc.FromInt(y), calc.FromInt(radius)))
}

// Arc is DRAW dx,dy,angle: an arc from the last point plotted that turns through
// angle radians, to the left if that is positive. An angle that is not a number,
// or is beyond the ROM's range of about 1.7e38, gives [ErrNumberTooBig].
func (s *Screen) Arc(dx, dy int, angle float64, styles ...Style) error {
	if err := s.beginGraphics(styles); err != nil {
		return err
	}
	return s.finish(s.machine().Arc(calc.FromInt(dx), calc.FromInt(dy), calc.FromFloat(angle)))
}

func (s *Screen) beginGraphics(styles []Style) error {
	s.machine().BeginGraphics()
	for _, style := range styles {
		if r := style.print(s.machine()); r != machine.None {
			return s.finish(r)
		}
	}
	return nil
}
