package screen

import (
	"math"
	"math/bits"
)

// number is the ROM's floating-point number, mantissa × 2^(exponent-32), worked
// in integers and rounded exactly where the ROM rounds. That decides which way
// a curve goes at half a pixel, and is the same on every processor.
type number struct {
	mantissa int64 // zero, or of a magnitude from 2³¹ to 2³²-1
	exponent int
}

const (
	mantissaBits = 32
	maxExponent  = 127
)

var (
	half = number{1 << 31, 0}
	one  = number{1 << 31, 1}
	two  = number{1 << 31, 2}

	twoPi      = number{0xC90FDAA2, 3}
	overTwoPi  = number{0xA2F9836E, -2}
	ln2        = number{0xB17217F8, 0}
	overLn2    = number{0xB8AA3B29, 1}
	fourFifths = number{0xCCCCCCCD, 0}
	fiveHalves = number{0xA0000000, 2}

	// Chebyshev coefficients, highest order first.
	sinSeries = []number{
		{-0xE6000000, -28}, {0x9F0B0000, -20}, {-0x8F38EE00, -13}, {0x9563BB23, -7},
		{-0x920DCDED, -2}, {0xA35D1BEA, 1},
	}
	expSeries = []number{
		{0xB6000000, -29}, {0xE5660000, -24}, {0xF8654000, -19}, {0xE032C900, -14},
		{0xA1F7AF24, -9}, {0xAFB0B014, -5}, {0xFEBB9458, -2}, {0xBA7EF8CF, 1},
	}
	lnSeries = []number{
		{-0xAC000000, -31}, {0x89000000, -28}, {-0xDAA50000, -26}, {0xB0C50000, -23},
		{-0x90AA0000, -20}, {0xF06F6100, -18}, {-0xCBDA9600, -15}, {0xB19FB400, -12},
		{-0xA0FE5CFC, -9}, {0x9B43CA36, -6}, {-0xA79C7E5E, -3}, {0xEE238093, 0},
	}
)

// normal returns mantissa × 2^(exponent-32). Surplus bits round half away from
// zero, and a result too small for the exponent is zero.
func normal(negative bool, mantissa uint64, exponent int) number {
	surplus := bits.Len64(mantissa) - mantissaBits
	if mantissa == 0 || exponent+surplus < -maxExponent {
		return number{}
	}
	if surplus > 0 { // rounding up can carry, so go round again
		return normal(negative, (mantissa>>(surplus-1)+1)>>1, exponent+surplus)
	}
	n := number{int64(mantissa << -surplus), exponent + surplus}
	if negative {
		return n.neg()
	}
	return n
}

func signed(mantissa int64, exponent int) number {
	return normal(mantissa < 0, uint64(max(mantissa, -mantissa)), exponent)
}

func fromInt(n int) number { return signed(int64(n), mantissaBits) }

// fromFloat returns the nearest number to f, and false if there is none.
func fromFloat(f float64) (number, bool) {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return number{}, false
	}
	fraction, exponent := math.Frexp(f)
	n := signed(int64(fraction*(1<<53)), exponent+mantissaBits-53)
	return n, !n.tooBig()
}

func (a number) isZero() bool      { return a.mantissa == 0 }
func (a number) isNegative() bool  { return a.mantissa < 0 }
func (a number) tooBig() bool      { return a.exponent > maxExponent }
func (a number) magnitude() uint64 { return uint64(a.abs().mantissa) }

// below compares with a power of two by exponent. A subtraction would round.
func (a number) below(power number) bool { return a.isZero() || a.exponent < power.exponent }

func (a number) neg() number         { return number{-a.mantissa, a.exponent} }
func (a number) abs() number         { return number{max(a.mantissa, -a.mantissa), a.exponent} }
func (a number) twice() number       { return a.add(a) }
func (a number) sub(b number) number { return a.add(b.neg()) }

// add works in two's complement, so its halves round towards plus infinity:
// once in lining the numbers up, and again if the sum overflows.
func (a number) add(b number) number {
	if a.isZero() || !b.isZero() && a.exponent < b.exponent {
		a, b = b, a
	}
	sum := a.mantissa + shiftRounding(b.mantissa, a.exponent-b.exponent)
	if sum >= 1<<mantissaBits || sum < -1<<mantissaBits {
		return signed(shiftRounding(sum, 1), a.exponent+1)
	}
	return signed(sum, a.exponent)
}

func shiftRounding(mantissa int64, places int) int64 {
	if places <= 0 {
		return mantissa
	}
	return (mantissa>>(places-1) + 1) >> 1
}

func (a number) mul(b number) number {
	return normal(a.isNegative() != b.isNegative(), a.magnitude()*b.magnitude(), a.exponent+b.exponent-mantissaBits)
}

// div needs a divisor that is not zero. The ROM loses the 34th bit of the
// quotient, so it rounds only when the quotient of the mantissas is 1 or more.
func (a number) div(b number) number {
	return normal(a.isNegative() != b.isNegative(), a.magnitude()<<mantissaBits/b.magnitude(), a.exponent-b.exponent)
}

// floor is INT.
func (a number) floor() number {
	if a.exponent >= mantissaBits {
		return a
	}
	return signed(a.mantissa>>(mantissaBits-a.exponent), mantissaBits)
}

// round is INT (a+0.5).
func (a number) round() int { return a.add(half).int() }

// int is INT a, held to a size that fits an int on every platform.
func (a number) int() int {
	return int(a.mantissa >> max(mantissaBits-a.exponent, 2))
}

// chebyshev sums a series at z, by Clenshaw's recurrence.
func chebyshev(z number, series []number) number {
	var sum, previous, older number
	for _, coefficient := range series {
		sum, previous, older = sum.mul(z.twice()).sub(previous).add(coefficient), sum, previous
	}
	return sum.sub(older)
}

// quarterTurns reduces an angle to the one from -1 to 1 quarter turns that has
// the same sine. Reflected reports that its cosine has the other sign.
func (a number) quarterTurns() (v number, reflected bool) {
	turns := a.mul(overTwoPi)
	v = turns.sub(turns.add(half).floor()).twice().twice()
	beyond := v.abs().sub(one)
	switch {
	case beyond.mantissa <= 0:
		return v, false
	case v.isNegative():
		return beyond.sub(one), true
	default:
		return beyond.sub(one).neg(), true
	}
}

func sinOfQuarterTurns(w number) number {
	return w.mul(chebyshev(w.mul(w).twice().sub(one), sinSeries))
}

func (a number) sin() number {
	v, _ := a.quarterTurns()
	return sinOfQuarterTurns(v)
}

func (a number) cos() number {
	v, reflected := a.quarterTurns()
	w := v.abs().sub(one)
	if !reflected {
		w = w.neg()
	}
	return sinOfQuarterTurns(w)
}

// sqrt is EXP (0.5*LN a), for a positive number.
func (a number) sqrt() number { return half.mul(a.ln()).exp() }

func (a number) ln() number {
	fraction, power := number{a.mantissa, 0}, a.exponent
	if fraction.mantissa <= fourFifths.mantissa {
		fraction, power = fraction.twice(), power-1
	}
	d := fraction.sub(half).sub(half)
	return fromInt(power).mul(ln2).add(d.mul(chebyshev(d.mul(fiveHalves).sub(half), lnSeries)))
}

func (a number) exp() number {
	power := a.mul(overLn2)
	whole := power.floor()
	result := chebyshev(power.sub(whole).twice().sub(one), expSeries)
	result.exponent += whole.int()
	return result
}
