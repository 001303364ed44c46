package machine

import "github.com/zxnim/zxnim/internal/spectrum/calc"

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
func newPolygon(size, angle calc.Number) (polygon, Report) {
	wanted := angle.Div(calc.FromWord(2).Div(size.Sqr())).Abs()
	if wanted.Failed() {
		return polygon{}, Check(wanted)
	}
	poly := polygon{chords: 252}
	if n, r := ToByte(wanted); r == None {
		poly.chords = min(int(n&^3)+4, poly.chords)
	}
	poly.turn = angle.Div(calc.FromInt(poly.chords))
	poly.sin = poly.turn.Sin()
	poly.halfSin = poly.turn.Mul(calc.Half).Sin()
	poly.cos = poly.halfSin.Mul(poly.halfSin).Twice().Sub(calc.One).Neg()
	return poly, None
}

// Chords returns how many chords a curve is cut into. It also returns the angle from each to the
// next, the sine of half that, its cosine and its sine.
func (m *Machine) Chords(size, angle calc.Number) (chords int, turn [4]calc.Number, r Report) {
	m.Charge(polygonTime)
	poly, r := newPolygon(size, angle)
	return poly.chords, [...]calc.Number{poly.turn, poly.halfSin, poly.cos, poly.sin}, r
}

// Circle is CIRCLE x,y,radius.
func (m *Machine) Circle(x, y, radius calc.Number) Report {
	radius = radius.Abs()
	if radius.Below(calc.One) {
		return m.Plot(x, y)
	}
	m.Charge(polygonTime)
	poly, r := newPolygon(radius, calc.Pi.Twice())
	if r != None {
		return r
	}
	halfChord := radius.Mul(poly.halfSin)
	if halfChord.Below(calc.Half) {
		return m.Plot(x, y)
	}

	// The first chord is upright, and centred on the rightmost point.
	start := vector{x.Add(radius), y.Sub(halfChord)}
	startX, r := ToByte(start.x)
	if r != None {
		return r
	}
	startY, r := ToByte(start.y)
	if r != None {
		return r
	}
	m.memory[coords], m.memory[coords+1] = startX, startY
	return m.trace(poly, start, vector{y: halfChord.Twice()}, start)
}

// Arc is DRAW dx,dy,angle.
func (m *Machine) Arc(dx, dy, angle calc.Number) Report {
	m.Charge(sineTime)
	halfSin := angle.Mul(calc.Half).Sin()
	if halfSin.IsZero() {
		return m.Draw(dx, dy)
	}
	size := dx.Abs().Add(dy.Abs()).Div(halfSin).Abs()
	if size.Below(calc.One) {
		return m.Draw(dx, dy)
	}
	m.Charge(polygonTime + 2*sineTime)
	poly, r := newPolygon(size, angle)
	if r != None {
		return r
	}

	// The first chord is the span, shrunk and turned back by half the arc.
	shrink := poly.halfSin.Div(halfSin)
	x, y := dx.Mul(shrink), dy.Mul(shrink)
	back := angle.Sub(poly.turn).Mul(calc.Half)
	sin, cos := back.Sin(), back.Cos()
	chord := vector{y.Mul(sin).Add(x.Mul(cos)), y.Mul(cos).Sub(x.Mul(sin))}
	if chord.x.Abs().Add(chord.y.Abs()).Below(calc.One) {
		return m.Draw(dx, dy)
	}
	start := m.lastPoint()
	return m.trace(poly, start, chord, vector{start.x.Add(dx), start.y.Add(dy)})
}

func (m *Machine) lastPoint() vector {
	return vector{calc.FromWord(uint16(m.memory[coords])), calc.FromWord(uint16(m.memory[coords+1]))}
}

// trace draws the polygon. The last chord aims straight at end, so that
// rounding cannot leave a gap.
func (m *Machine) trace(poly polygon, vertex, chord, end vector) Report {
	for range poly.chords - 1 {
		m.Charge(chordTime)
		vertex = vector{vertex.x.Add(chord.x), vertex.y.Add(chord.y)}
		if r := m.lineTo(vertex); r != None {
			return r
		}
		chord = vector{
			chord.x.Mul(poly.cos).Sub(chord.y.Mul(poly.sin)),
			chord.x.Mul(poly.sin).Add(chord.y.Mul(poly.cos)),
		}
	}
	return m.endGraphics(m.lineTo(end))
}

func (m *Machine) lineTo(v vector) Report {
	from := m.lastPoint()
	return m.Line(v.x.Sub(from.x), v.y.Sub(from.y))
}
