package calc

import "math"

// maxPower is the largest exponent that can be typed: 1E64 would overflow on the
// way to any result.
const maxPower = 63

// Read reads a line that holds one decimal number, with any signs before it, as
// the routine at 2C9B does. If the line holds anything else, ok is false and stop
// is the index at which reading had to stop.
func Read(line string) (n Number, stop int, ok bool) {
	r := reader{line: line}
	r.skipSpaces()
	negative := false
	for r.char() == '+' || r.char() == '-' {
		negative = negative != (r.char() == '-')
		r.next()
	}
	if n, ok = r.decimal(); ok {
		r.skipSpaces()
	}
	if negative {
		n = n.Neg()
	}
	return n, r.at, ok && r.at == len(line)
}

// Float returns a as a float64, which holds it exactly.
func (a Number) Float() float64 { return math.Ldexp(float64(a.mantissa), a.exponent-mantissaBits) }

// reader allows spaces where the ROM does, which is everywhere but after a digit
// of a whole number.
type reader struct {
	line string
	at   int
}

func (r *reader) char() byte {
	if r.at == len(r.line) {
		return 0
	}
	return r.line[r.at]
}

func (r *reader) onDigit() bool { return '0' <= r.char() && r.char() <= '9' }
func (r *reader) digit() Number { return FromInt(int(r.char() - '0')) }

func (r *reader) next() {
	r.at++
	r.skipSpaces()
}

func (r *reader) skipSpaces() {
	for r.char() == ' ' {
		r.at++
	}
}

func (r *reader) decimal() (Number, bool) {
	hasDigits := r.onDigit()
	n := r.whole()
	if r.char() == '.' && !n.TooBig() {
		r.next()
		for place := One; r.onDigit(); r.next() {
			place, hasDigits = place.Div(ten), true
			n = n.Add(r.digit().Mul(place))
		}
	}
	if !hasDigits || n.TooBig() {
		return n, false
	}
	if r.char() != 'E' && r.char() != 'e' {
		return n, true
	}
	power, ok := r.power()
	n = n.scaled(power)
	return n, ok && !n.TooBig()
}

// whole stops early if the number grows too big.
func (r *reader) whole() (n Number) {
	for ; r.onDigit(); r.at++ {
		if n = r.digit().Add(n.Mul(ten)); n.TooBig() {
			break
		}
	}
	return n
}

// power reads the E and what follows it.
func (r *reader) power() (int, bool) {
	r.next()
	sign := 1
	if r.char() == '-' {
		sign = -1
	}
	if r.char() == '-' || r.char() == '+' {
		r.next()
	}
	if !r.onDigit() {
		return 0, false
	}
	power := r.whole().int()
	if power > maxPower {
		return 0, false
	}
	return sign * power, true
}
