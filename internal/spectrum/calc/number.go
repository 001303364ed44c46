// Package calc is the calculator of the 48K ROM: its arithmetic, and the way that
// it reads and prints a number. It works in integers and rounds exactly where the
// ROM rounds, so every result is the ROM's to the last bit, on every processor.
package calc

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// Number is the ROM's five bytes, with the first as the most significant.
//
// If the first byte is 0, the number is a small integer: a sign byte, and then 16
// bits of two's complement, low byte first. Otherwise the first byte is an exponent
// and the rest are a mantissa, whose top bit is always 1 and so holds the sign instead.
//
// A Number may also be [TooBig] or [Invalid], which every operation passes on.
type Number uint64

// The results that the ROM gives a report for.
const (
	TooBig  Number = 1 << 40
	Invalid Number = 1 << 41
)

// The calculator's constants.
const (
	Zero   Number = 0
	One    Number = 0x00_00010000
	Half   Number = 0x80_00000000
	Pi     Number = 0x82_490FDAA2
	halfPi Number = 0x81_490FDAA2
	ten    Number = 0x00_000A0000
)

// Size is the number of bytes that a Number takes in memory.
const Size = 5

const (
	bias         = 128 // the exponent of a number from a half to just under 1
	maxExponent  = 255
	mantissaBits = 32
	signBit      = 1 << 31
	maxSmall     = 65535
)

// Load reads a number from the start of b.
func Load(b []byte) Number { return Number(b[0])<<32 | Number(binary.BigEndian.Uint32(b[1:Size])) }

// Store writes a number at the start of b.
func (a Number) Store(b []byte) {
	b[0] = byte(a >> 32)
	binary.BigEndian.PutUint32(b[1:Size], uint32(a))
}

// FromWord returns n as a small integer.
func FromWord(n uint16) Number { return Number(bits.ReverseBytes16(n)) << 8 }

// FromBool returns 1 or 0.
func FromBool(b bool) Number {
	if b {
		return One
	}
	return Zero
}

// FromInt returns the nearest number to n, as a small integer if it can be one.
func FromInt(n int) Number {
	if -maxSmall <= n && n <= maxSmall {
		return small(n)
	}
	return FromFloat(float64(n))
}

// FromFloat returns the nearest number to f, or TooBig if there is none.
func FromFloat(f float64) Number {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return TooBig
	}
	fraction, exponent := math.Frexp(math.Abs(f))
	return normal(f < 0, uint64(fraction*(1<<53)), exponent+bias+mantissaBits-53)
}

// Float returns a as a float64, which holds it exactly.
func (a Number) Float() float64 {
	a = a.Floating()
	return math.Ldexp(float64(a.signedMantissa()), a.exponent()-bias-mantissaBits)
}

// Failed reports whether a is TooBig or Invalid.
func (a Number) Failed() bool { return a >= TooBig }

// failure returns what went wrong with the first of two numbers that has failed.
func failure(a, b Number) Number {
	if a.Failed() {
		return a
	}
	return b
}

// IsSmall reports whether a has the form of a small integer, with which the ROM is quicker.
func (a Number) IsSmall() bool { return a>>32 == 0 }

// IsZero reports whether a is 0. The ROM does not look at the last byte.
func (a Number) IsZero() bool { return a>>8 == 0 }

// IsNegative reports whether a is below 0.
func (a Number) IsNegative() bool { return a&signBit != 0 }

// IsPositive reports whether a is above 0.
func (a Number) IsPositive() bool { return !a.IsZero() && !a.IsNegative() }

// Below reports whether a is nearer to 0 than a power of two. A subtraction would round.
func (a Number) Below(power Number) bool {
	return a.Floating().exponent() < power.Floating().exponent()
}

func (a Number) exponent() int    { return int(a >> 32) }
func (a Number) mantissa() uint64 { return uint64(uint32(a) | signBit) }
func (a Number) low16() uint16    { return bits.ReverseBytes16(uint16(a >> 8)) }

func (a Number) withExponent(exponent int) Number { return Number(exponent)<<32 | Number(uint32(a)) }

// signedMantissa needs a number in floating form.
func (a Number) signedMantissa() int64 {
	switch {
	case a.exponent() == 0:
		return 0
	case a.IsNegative():
		return -int64(a.mantissa())
	}
	return int64(a.mantissa())
}

// small takes -65536 too. The ROM's addition makes that number, and the rest of
// its calculator takes it for a negative zero.
func small(n int) Number { return Number(uint8(n>>16))<<24 | FromWord(uint16(n)) }

// smallValue is a small integer as addition reads it.
func (a Number) smallValue() int { return int(int8(a>>24))<<16 | int(a.low16()) }

// smallMagnitude is a small integer's size, as everything but addition reads it.
func (a Number) smallMagnitude() int {
	if a.IsNegative() {
		return int(-a.low16())
	}
	return int(a.low16())
}

func signedSmall(negative bool, magnitude int) Number {
	if negative {
		return 0xFF<<24 | FromWord(-uint16(magnitude))
	}
	return FromWord(uint16(magnitude))
}

// Floating returns a in floating form, unless it is zero.
func (a Number) Floating() Number {
	if !a.IsSmall() {
		return a
	}
	return normal(a.IsNegative(), uint64(a.smallMagnitude()), bias+mantissaBits)
}

// normal returns mantissa × 2^(exponent-160). Surplus bits round half away from zero.
// A result just below the range becomes the least number, and a smaller one zero.
func normal(negative bool, mantissa uint64, exponent int) Number {
	if mantissa == 0 {
		return Zero
	}
	zeros := bits.LeadingZeros64(mantissa)
	exponent += mantissaBits - zeros
	mantissa = (mantissa<<zeros>>(mantissaBits-1) + 1) >> 1
	switch {
	case exponent < 0:
		return Zero
	case exponent == 0:
		exponent, mantissa = 1, signBit
	case mantissa == 1<<mantissaBits:
		exponent, mantissa = exponent+1, signBit
	}
	if exponent > maxExponent {
		return TooBig
	}
	if !negative {
		mantissa &^= signBit
	}
	return Number(exponent)<<32 | Number(mantissa)
}
