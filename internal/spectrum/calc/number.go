// Package calc is the calculator of the 48K ROM: its arithmetic, and the way that
// it reads and prints a number.
package calc

import (
	"math"
	"math/bits"
)

// Number is the ROM's floating-point number, mantissa × 2^(exponent-32), worked
// in integers and rounded exactly where the ROM rounds. That decides which way
// a curve goes at half a pixel, and is the same on every processor.
type Number struct {
	mantissa int64 // zero, or of a magnitude from 2³¹ to 2³²-1
	exponent int
}

const (
	mantissaBits = 32
	maxExponent  = 127
)

// The constants of the calculator.
var (
	Half = Number{1 << 31, 0}
	One  = Number{1 << 31, 1}
	Two  = Number{1 << 31, 2}

	TwoPi = Number{0xC90FDAA2, 3}
)

// normal returns mantissa × 2^(exponent-32). Surplus bits round half away from
// zero, and a result too small for the exponent is zero.
func normal(negative bool, mantissa uint64, exponent int) Number {
	surplus := bits.Len64(mantissa) - mantissaBits
	if mantissa == 0 || exponent+surplus < -maxExponent {
		return Number{}
	}
	if surplus > 0 { // rounding up can carry, so go round again
		return normal(negative, (mantissa>>(surplus-1)+1)>>1, exponent+surplus)
	}
	n := Number{int64(mantissa << -surplus), exponent + surplus}
	if negative {
		return n.Neg()
	}
	return n
}

func signed(mantissa int64, exponent int) Number {
	return normal(mantissa < 0, uint64(max(mantissa, -mantissa)), exponent)
}

// FromInt returns the nearest number to n.
func FromInt(n int) Number { return signed(int64(n), mantissaBits) }

// FromFloat returns the nearest number to f, and false if there is none.
func FromFloat(f float64) (Number, bool) {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return Number{}, false
	}
	fraction, exponent := math.Frexp(f)
	n := signed(int64(fraction*(1<<53)), exponent+mantissaBits-53)
	return n, !n.TooBig()
}

// IsZero reports whether a is 0.
func (a Number) IsZero() bool     { return a.mantissa == 0 }
func (a Number) isNegative() bool { return a.mantissa < 0 }

// TooBig reports whether a is beyond the ROM's range.
func (a Number) TooBig() bool      { return a.exponent > maxExponent }
func (a Number) magnitude() uint64 { return uint64(a.Abs().mantissa) }

// Below compares with a power of two by exponent. A subtraction would round.
func (a Number) Below(power Number) bool { return a.IsZero() || a.exponent < power.exponent }

// Neg is -a.
func (a Number) Neg() Number { return Number{-a.mantissa, a.exponent} }

// Abs is ABS a.
func (a Number) Abs() Number { return Number{max(a.mantissa, -a.mantissa), a.exponent} }

// Twice is a+a.
func (a Number) Twice() Number { return a.Add(a) }

// Sub is a-b.
func (a Number) Sub(b Number) Number { return a.Add(b.Neg()) }

// Add works in two's complement, so its halves round towards plus infinity:
// once in lining the numbers up, and again if the sum overflows.
func (a Number) Add(b Number) Number {
	if a.IsZero() || !b.IsZero() && a.exponent < b.exponent {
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

// Mul is a*b.
func (a Number) Mul(b Number) Number {
	return normal(a.isNegative() != b.isNegative(), a.magnitude()*b.magnitude(), a.exponent+b.exponent-mantissaBits)
}

// Div needs a divisor that is not zero. The ROM loses the 34th bit of the
// quotient, so it rounds only when the quotient of the mantissas is 1 or more.
func (a Number) Div(b Number) Number {
	return normal(a.isNegative() != b.isNegative(), a.magnitude()<<mantissaBits/b.magnitude(), a.exponent-b.exponent)
}

// floor is INT.
func (a Number) floor() Number {
	if a.exponent >= mantissaBits {
		return a
	}
	return signed(a.mantissa>>(mantissaBits-a.exponent), mantissaBits)
}

// Round is INT (a+0.5).
func (a Number) Round() int { return a.Add(Half).int() }

// int is INT a, held to a size that fits an int on every platform.
func (a Number) int() int {
	return int(a.mantissa >> max(mantissaBits-a.exponent, 2))
}
