package calc

import "strconv"

// shownDigits is the most significant digits that the ROM prints.
const shownDigits = 8

const log10Of2 Number = 0x7F_1A209A85

// String is STR$ a.
func (a Number) String() string { return string(a.Append(nil)) }

// Append adds STR$ a to text. The number must not have failed.
func (a Number) Append(text []byte) []byte {
	switch {
	case a.IsZero():
		return append(text, '0')
	case a.IsNegative():
		text, a = append(text, '-'), a.Abs()
	}
	if a.IsSmall() && !a.IsZero() {
		return strconv.AppendInt(text, int64(a.smallMagnitude()), 10)
	}
	var room [shownDigits + 2]byte
	digits, point := a.digits(room[:0])
	if -4 <= point && point <= shownDigits {
		return appendWithPoint(text, digits, point)
	}
	text = append(appendWithPoint(text, digits, 1), 'E')
	if point > 0 {
		text = append(text, '+')
	}
	return strconv.AppendInt(text, int64(point-1), 10)
}

// appendWithPoint puts the decimal point after so many digits, if any follow it.
func appendWithPoint(text, digits []byte, point int) []byte {
	if point == 0 {
		text = append(text, '0')
	}
	for i := min(point, 0); i < max(point, len(digits)); i++ {
		if i == point {
			text = append(text, '.')
		}
		if 0 <= i && i < len(digits) {
			text = append(text, digits[i])
		} else {
			text = append(text, '0')
		}
	}
	return text
}

// digits appends the significant digits of a number that is not negative, and says
// how many of them come before the decimal point. It follows the routine at 2DE3.
func (a Number) digits(digits []byte) (_ []byte, point int) {
	for a.exponent() >= bias+28 {
		surplus := decimalPlaces(a.exponent()-bias) - (shownDigits - 1)
		a, point = a.Int().scaled(-surplus), point+surplus
	}
	if a.Int().IsZero() {
		zeros := decimalPlaces(a.exponent() - bias + 2)
		a, point = a.scaled(zeros), -zeros
	}

	// The whole part has up to nine digits. The fraction supplies any that are lacking.
	whole := a.Int()
	if !whole.IsZero() {
		digits = strconv.AppendInt(digits, int64(whole.Float()), 10)
	}
	point += len(digits)
	rest := a.Sub(whole)
	fraction := shiftRounding(rest.signedMantissa(), bias-rest.exponent())
	for len(digits) < shownDigits {
		fraction *= 10
		digits = append(digits, '0'+byte(fraction>>mantissaBits))
		fraction &= 1<<mantissaBits - 1
	}
	roundUp := fraction >= signBit
	if len(digits) > shownDigits {
		digits, roundUp = digits[:shownDigits], digits[shownDigits] >= '5'
	}
	return rounded(digits, point, roundUp)
}

// rounded adds one to the last digit if it is asked to, and drops the zeros at the end.
func rounded(digits []byte, point int, up bool) ([]byte, int) {
	dropped := byte('0')
	if up {
		dropped = '9'
	}
	for len(digits) > 0 && digits[len(digits)-1] == dropped {
		digits = digits[:len(digits)-1]
	}
	if len(digits) == 0 {
		return append(digits, '1'), point + 1
	}
	if up {
		digits[len(digits)-1]++
	}
	return digits, point
}

// decimalPlaces is ABS INT (LOG 2^exponent).
func decimalPlaces(exponent int) int { return small(exponent).Mul(log10Of2).Int().smallMagnitude() }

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
