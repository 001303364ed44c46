package calc

// Neg is -a.
func (a Number) Neg() Number {
	switch {
	case a.Failed() || a.IsZero():
		return a
	case a.IsSmall():
		return signedSmall(!a.IsNegative(), a.smallMagnitude())
	}
	return a ^ signBit
}

// Abs is ABS a.
func (a Number) Abs() Number {
	if a.IsNegative() {
		return a.Neg()
	}
	return a
}

// Sgn is SGN a.
func (a Number) Sgn() Number {
	if a.Failed() || a.IsZero() {
		return a
	}
	return signedSmall(a.IsNegative(), 1)
}

// Add is a+b. It works in two's complement, so its halves round towards plus
// infinity: once in lining the numbers up, and again if the sum overflows.
func (a Number) Add(b Number) Number {
	if (a | b).IsSmall() {
		sum := a.smallValue() + b.smallValue()
		if -maxSmall-1 <= sum && sum <= maxSmall {
			return small(sum)
		}
	}
	if (a | b).Failed() {
		return failure(a, b)
	}
	a, b = a.Floating(), b.Floating()
	if a.exponent() < b.exponent() {
		a, b = b, a
	}
	exponent := a.exponent()
	sum := a.signedMantissa() + shiftRounding(b.signedMantissa(), exponent-b.exponent())
	if sum >= 1<<mantissaBits || sum < -1<<mantissaBits {
		sum, exponent = shiftRounding(sum, 1), exponent+1
	}
	return normal(sum < 0, uint64(max(sum, -sum)), exponent)
}

func shiftRounding(mantissa int64, places int) int64 {
	if places <= 0 {
		return mantissa
	}
	return (mantissa>>(places-1) + 1) >> 1
}

// Sub is a-b.
func (a Number) Sub(b Number) Number { return a.Add(b.Neg()) }

// Twice is a+a.
func (a Number) Twice() Number { return a.Add(a) }

// Mul is a*b.
func (a Number) Mul(b Number) Number {
	negative := (a ^ b).IsNegative()
	if (a | b).IsSmall() {
		product := uint64(a.smallMagnitude()) * uint64(b.smallMagnitude())
		if product <= maxSmall {
			return signedSmall(negative && product != 0, int(product))
		}
	}
	if (a | b).Failed() {
		return failure(a, b)
	}
	a, b = a.Floating(), b.Floating()
	if a.IsZero() || b.IsZero() {
		return Zero
	}
	return normal(negative, a.mantissa()*b.mantissa(), a.exponent()+b.exponent()-bias-mantissaBits)
}

// Div is a/b. The ROM loses the 34th bit of the quotient, so it rounds only when
// the quotient of the mantissas is 1 or more.
func (a Number) Div(b Number) Number {
	if (a | b).Failed() {
		return failure(a, b)
	}
	a, b = a.Floating(), b.Floating()
	switch {
	case b.IsZero():
		return TooBig
	case a.IsZero():
		return Zero
	}
	return normal((a ^ b).IsNegative(), a.mantissa()<<mantissaBits/b.mantissa(), a.exponent()-b.exponent()+bias)
}

// Int is INT a.
func (a Number) Int() Number {
	whole := a.Truncate()
	if !a.IsNegative() || a.Sub(whole).IsZero() {
		return whole
	}
	return whole.Sub(One)
}

// Truncate drops the fraction.
func (a Number) Truncate() Number {
	wholeBits := a.exponent() - bias
	switch {
	case a.IsSmall() || wholeBits >= mantissaBits:
		return a
	case wholeBits <= 0:
		return Zero
	}
	magnitude := a.mantissa() >> (mantissaBits - wholeBits)
	if magnitude <= maxSmall || magnitude == maxSmall+1 && a.IsNegative() {
		return signedSmall(a.IsNegative(), int(magnitude))
	}
	return a &^ (1<<(mantissaBits-wholeBits) - 1)
}

// Round returns INT (a+0.5) as a size and a sign, if it is a small integer.
func (a Number) Round() (magnitude int, negative, ok bool) {
	if !a.IsSmall() {
		a = a.Add(Half).Int()
	}
	return a.smallMagnitude(), a.IsNegative(), a.IsSmall()
}
