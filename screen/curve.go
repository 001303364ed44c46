package screen

import "math"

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

type vector struct{ x, y number }

// polygon is how a curve is cut into chords.
type polygon struct {
	chords   int
	turn     number // the angle from one chord to the next
	sin, cos number // of turn
	halfSin  number // the sine of half the turn
}

// newPolygon cuts a curve into 4, 8, 12… chords, more for a larger size or angle.
func newPolygon(size, angle number) polygon {
	wanted := angle.div(two.div(size.sqrt())).abs().round()
	poly := polygon{chords: min(wanted&^3, 248) + 4}
	poly.turn = angle.div(fromInt(poly.chords))
	poly.sin = poly.turn.sin()
	poly.halfSin = poly.turn.mul(half).sin()
	poly.cos = poly.halfSin.mul(poly.halfSin).twice().sub(one).neg()
	return poly
}

func (p *plotter) circle(x, y, radius int) error {
	if radius == 0 {
		return p.point(x, y)
	}
	r := fromInt(radius).abs()
	poly := newPolygon(r, twoPi)
	halfChord := r.mul(poly.halfSin)
	if halfChord.below(half) {
		return p.point(x, y)
	}
	// The first chord is upright, and centred on the rightmost point.
	start := vector{fromInt(x).add(r), fromInt(y).sub(halfChord)}
	startX, startY := start.x.round(), start.y.round()
	if startX < 0 || startX > math.MaxUint8 || startY < 0 || startY > math.MaxUint8 {
		return ErrOutOfRange
	}
	p.screen.x, p.screen.y = startX, startY
	return p.trace(poly, start, vector{y: halfChord.twice()}, start)
}

func (p *plotter) arc(dx, dy int, radians float64) error {
	angle, ok := fromFloat(radians)
	if !ok {
		return ErrNumberTooBig
	}
	span := vector{fromInt(dx), fromInt(dy)}
	halfSin := angle.mul(half).sin()
	if halfSin.isZero() {
		return p.line(dx, dy)
	}
	size := span.x.abs().add(span.y.abs()).div(halfSin).abs()
	if size.tooBig() {
		return ErrNumberTooBig
	}
	if size.below(one) {
		return p.line(dx, dy)
	}

	// The first chord is the span, shrunk and turned back by half the arc.
	poly := newPolygon(size, angle)
	shrink := poly.halfSin.div(halfSin)
	x, y := span.x.mul(shrink), span.y.mul(shrink)
	back := angle.sub(poly.turn).mul(half)
	sin, cos := back.sin(), back.cos()
	chord := vector{y.mul(sin).add(x.mul(cos)), y.mul(cos).sub(x.mul(sin))}
	if chord.x.abs().add(chord.y.abs()).below(one) {
		return p.line(dx, dy)
	}
	start := vector{fromInt(p.screen.x), fromInt(p.screen.y)}
	return p.trace(poly, start, chord, vector{start.x.add(span.x), start.y.add(span.y)})
}

// trace draws the polygon. The last chord aims straight at end, so that
// rounding cannot leave a gap.
func (p *plotter) trace(poly polygon, vertex, chord, end vector) error {
	for range poly.chords - 1 {
		vertex = vector{vertex.x.add(chord.x), vertex.y.add(chord.y)}
		if err := p.lineTo(vertex); err != nil {
			return err
		}
		chord = vector{
			chord.x.mul(poly.cos).sub(chord.y.mul(poly.sin)),
			chord.x.mul(poly.sin).add(chord.y.mul(poly.cos)),
		}
	}
	return p.lineTo(end)
}

func (p *plotter) lineTo(v vector) error {
	return p.line(v.x.sub(fromInt(p.screen.x)).round(), v.y.sub(fromInt(p.screen.y)).round())
}
