package screen

import (
	"math"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
)

// Circle is CIRCLE x,y,radius.
func (s *Screen) Circle(x, y, radius int, styles ...Style) error {
	p, err := s.plotter(styles)
	if err == nil {
		err = p.circle(x, y, radius)
	}
	return s.finish(err)
}

// Arc is DRAW dx,dy,angle: an arc from the last point plotted that turns through
// angle radians, to the left if that is positive. An angle that is not a number,
// or is beyond the ROM's range of about 1.7e38, gives [ErrNumberTooBig].
func (s *Screen) Arc(dx, dy int, angle float64, styles ...Style) error {
	p, err := s.plotter(styles)
	if err == nil {
		err = p.arc(dx, dy, angle)
	}
	return s.finish(err)
}

// A curve is a polygon of equal chords, each turned a little from the last.
// Every operation below rounds, so their order is part of the result.

type vector struct{ x, y calc.Number }

// polygon is how a curve is cut into chords.
type polygon struct {
	chords   int
	turn     calc.Number // the angle from one chord to the next
	sin, cos calc.Number // of turn
	halfSin  calc.Number // the sine of half the turn
}

// newPolygon cuts a curve into 4, 8, 12… chords, more for a larger size or angle.
func newPolygon(size, angle calc.Number) polygon {
	wanted := angle.Div(calc.Two.Div(size.Sqrt())).Abs().Round()
	poly := polygon{chords: min(wanted&^3, 248) + 4}
	poly.turn = angle.Div(calc.FromInt(poly.chords))
	poly.sin = poly.turn.Sin()
	poly.halfSin = poly.turn.Mul(calc.Half).Sin()
	poly.cos = poly.halfSin.Mul(poly.halfSin).Twice().Sub(calc.One).Neg()
	return poly
}

func (p *plotter) circle(x, y, radius int) error {
	if radius == 0 {
		return p.point(x, y)
	}
	r := calc.FromInt(radius).Abs()
	poly := newPolygon(r, calc.TwoPi)
	halfChord := r.Mul(poly.halfSin)
	if halfChord.Below(calc.Half) {
		return p.point(x, y)
	}
	// The first chord is upright, and centred on the rightmost point.
	start := vector{calc.FromInt(x).Add(r), calc.FromInt(y).Sub(halfChord)}
	startX, startY := start.x.Round(), start.y.Round()
	if startX < 0 || startX > math.MaxUint8 || startY < 0 || startY > math.MaxUint8 {
		return ErrOutOfRange
	}
	p.screen.x, p.screen.y = startX, startY
	return p.trace(poly, start, vector{y: halfChord.Twice()}, start)
}

func (p *plotter) arc(dx, dy int, radians float64) error {
	angle, ok := calc.FromFloat(radians)
	if !ok {
		return ErrNumberTooBig
	}
	span := vector{calc.FromInt(dx), calc.FromInt(dy)}
	halfSin := angle.Mul(calc.Half).Sin()
	if halfSin.IsZero() {
		return p.line(dx, dy)
	}
	size := span.x.Abs().Add(span.y.Abs()).Div(halfSin).Abs()
	if size.TooBig() {
		return ErrNumberTooBig
	}
	if size.Below(calc.One) {
		return p.line(dx, dy)
	}

	// The first chord is the span, shrunk and turned back by half the arc.
	poly := newPolygon(size, angle)
	shrink := poly.halfSin.Div(halfSin)
	x, y := span.x.Mul(shrink), span.y.Mul(shrink)
	back := angle.Sub(poly.turn).Mul(calc.Half)
	sin, cos := back.Sin(), back.Cos()
	chord := vector{y.Mul(sin).Add(x.Mul(cos)), y.Mul(cos).Sub(x.Mul(sin))}
	if chord.x.Abs().Add(chord.y.Abs()).Below(calc.One) {
		return p.line(dx, dy)
	}
	start := vector{calc.FromInt(p.screen.x), calc.FromInt(p.screen.y)}
	return p.trace(poly, start, chord, vector{start.x.Add(span.x), start.y.Add(span.y)})
}

// trace draws the polygon. The last chord aims straight at end, so that
// rounding cannot leave a gap.
func (p *plotter) trace(poly polygon, vertex, chord, end vector) error {
	for range poly.chords - 1 {
		vertex = vector{vertex.x.Add(chord.x), vertex.y.Add(chord.y)}
		if err := p.lineTo(vertex); err != nil {
			return err
		}
		chord = vector{
			chord.x.Mul(poly.cos).Sub(chord.y.Mul(poly.sin)),
			chord.x.Mul(poly.sin).Add(chord.y.Mul(poly.cos)),
		}
	}
	return p.lineTo(end)
}

func (p *plotter) lineTo(v vector) error {
	return p.line(v.x.Sub(calc.FromInt(p.screen.x)).Round(), v.y.Sub(calc.FromInt(p.screen.y)).Round())
}
