package calc

import (
	"strconv"
	"strings"
)

// shownDigits is the most significant digits that the ROM prints.
const shownDigits = 8

var (
	ten      = FromInt(10)
	log10Of2 = Number{0x9A209A85, -1}
)

// String is STR$ a.
func (a Number) String() string {
	switch {
	case a.IsZero():
		return "0"
	case a.isNegative():
		return "-" + a.Neg().String()
	}
	digits, point := a.digits()
	switch {
	case point > shownDigits:
		return withPoint(digits, 1) + "E+" + strconv.Itoa(point-1)
	case point < -4:
		return withPoint(digits, 1) + "E" + strconv.Itoa(point-1)
	case point < 0:
		return "." + strings.Repeat("0", -point) + digits
	case point == 0:
		return "0." + digits
	}
	return withPoint(digits, point)
}

// withPoint puts the decimal point after so many digits, if any follow it.
func withPoint(digits string, point int) string {
	if point >= len(digits) {
		return digits + strings.Repeat("0", point-len(digits))
	}
	return digits[:point] + "." + digits[point:]
}

// digits returns the significant digits of a positive number, and how many of
// them come before the decimal point. It follows the routine at 2DE3.
func (a Number) digits() (digits string, point int) {
	for a.exponent >= 28 {
		surplus := decimalPlaces(a.exponent) - (shownDigits - 1)
		a, point = a.floor().scaled(-surplus), point+surplus
	}
	if a.Below(One) {
		zeros := decimalPlaces(a.exponent + 2)
		a, point = a.scaled(zeros), -zeros
	}

	// The whole part has up to nine digits. The fraction supplies any that are lacking.
	whole, count := a.int(), 0
	if whole > 0 {
		count = len(strconv.Itoa(whole))
	}
	point += count
	f := a.Sub(a.floor())
	fraction := shiftRounding(f.mantissa, -f.exponent)
	for ; count < shownDigits; count++ {
		fraction *= 10
		whole, fraction = whole*10+int(fraction>>mantissaBits), fraction&(1<<mantissaBits-1)
	}
	if count > shownDigits {
		whole = (whole + 5) / 10
	} else {
		whole += int(fraction >> (mantissaBits - 1))
	}
	digits = strconv.Itoa(whole)
	return strings.TrimRight(digits, "0"), point + len(digits) - shownDigits
}

// decimalPlaces is ABS INT (LOG 2^exponent).
func decimalPlaces(exponent int) int {
	n := FromInt(exponent).Mul(log10Of2).int()
	return max(n, -n)
}

// scaled multiplies by a power of ten, in the steps of the routine at 2D4F.
func (a Number) scaled(power int) Number {
	factor := ten
	for n := max(power, -power); n > 0; n >>= 1 {
		switch {
		case n&1 == 0:
		case power > 0:
			a = a.Mul(factor)
		default:
			a = a.Div(factor)
		}
		factor = factor.Mul(factor)
	}
	return a
}
