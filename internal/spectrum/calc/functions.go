package calc

// Every operation here rounds, so their order is part of the result.

const (
	overTwoPi  Number = 0x7E_22F9836E
	ln2        Number = 0x80_317217F8
	overLn2    Number = 0x81_38AA3B29
	fourFifths Number = 0x80_4CCCCCCD
	fiveHalves Number = 0x82_20000000
)

// Chebyshev coefficients, highest order first.
var (
	sinSeries = []Number{0x64_E6000000, 0x6C_1F0B0000, 0x73_8F38EE00, 0x79_1563BB23, 0x7E_920DCDED, 0x81_235D1BEA}
	expSeries = []Number{
		0x63_36000000, 0x68_65660000, 0x6D_78654000, 0x72_6032C900,
		0x77_21F7AF24, 0x7B_2FB0B014, 0x7E_7EBB9458, 0x81_3A7EF8CF,
	}
	lnSeries = []Number{
		0x61_AC000000, 0x64_09000000, 0x66_DAA50000, 0x69_30C50000, 0x6C_90AA0000, 0x6E_706F6100,
		0x71_CBDA9600, 0x74_319FB400, 0x77_A0FE5CFC, 0x7A_1B43CA36, 0x7D_A79C7E5E, 0x80_6E238093,
	}
	atnSeries = []Number{
		0x60_B2000000, 0x63_0E000000, 0x65_E48D0000, 0x68_39BC0000, 0x6B_98FD0000, 0x6E_00367500,
		0x70_DBE8B400, 0x73_42C40000, 0x76_B50936BE, 0x79_36731B5D, 0x7C_D8DE63BE, 0x80_61A1B30C,
	}
)

// chebyshev sums a series at z, by Clenshaw's recurrence.
func chebyshev(z Number, series []Number) Number {
	var sum, previous, older Number
	twiceZ := z.Twice()
	for _, coefficient := range series {
		sum, previous, older = sum.Mul(twiceZ).Sub(previous).Add(coefficient), sum, previous
	}
	return sum.Sub(older)
}

// oddSeries sums a series of an odd function, for w from -1 to 1.
func oddSeries(w Number, series []Number) Number {
	return w.Mul(chebyshev(w.Mul(w).Twice().Sub(One), series))
}

// quarterTurns reduces an angle to the one from -1 to 1 quarter turns that has
// the same sine. Reflected reports that its cosine has the other sign.
func (a Number) quarterTurns() (v Number, reflected bool) {
	turns := a.Mul(overTwoPi)
	v = turns.Sub(turns.Add(Half).Int()).Twice().Twice()
	beyond := v.Abs().Sub(One)
	switch {
	case !beyond.IsPositive():
		return v, false
	case v.IsNegative():
		return beyond.Sub(One), true
	default:
		return beyond.Sub(One).Neg(), true
	}
}

// Sin is SIN a.
func (a Number) Sin() Number {
	v, _ := a.quarterTurns()
	return oddSeries(v, sinSeries)
}

// Cos is COS a.
func (a Number) Cos() Number {
	v, reflected := a.quarterTurns()
	w := v.Abs().Sub(One)
	if !reflected {
		w = w.Neg()
	}
	return oddSeries(w, sinSeries)
}

// Tan is TAN a.
func (a Number) Tan() Number { return a.Sin().Div(a.Cos()) }

// Atn is ATN a.
func (a Number) Atn() Number {
	a, offset := a.Floating(), Zero
	if !a.Below(One) {
		a, offset = One.Neg().Div(a), halfPi
		if !a.IsNegative() {
			offset = offset.Neg()
		}
	}
	return offset.Add(oddSeries(a, atnSeries))
}

// Asn is ASN a.
func (a Number) Asn() Number { return a.Div(a.Mul(a).Sub(One).Neg().Sqr().Add(One)).Atn().Twice() }

// Acs is ACS a.
func (a Number) Acs() Number { return a.Asn().Sub(halfPi).Neg() }

// Ln is LN a.
func (a Number) Ln() Number {
	a = a.Floating()
	if a.Failed() || !a.IsPositive() {
		return failure(a, Invalid)
	}
	fraction, power := a.withExponent(bias), a.exponent()-bias
	if fraction <= fourFifths {
		fraction, power = a.withExponent(bias+1), power-1
	}
	d := fraction.Sub(Half).Sub(Half)
	return small(power).Mul(ln2).Add(d.Mul(chebyshev(d.Mul(fiveHalves).Sub(Half), lnSeries)))
}

// Exp is EXP a.
func (a Number) Exp() Number {
	power := a.Mul(overLn2)
	whole := power.Int()
	result := chebyshev(power.Sub(whole).Twice().Sub(One), expSeries)
	shift, negative, fits := whole.Round()
	switch {
	case result.Failed():
		return result
	case negative && fits && shift < result.exponent():
		return result.withExponent(result.exponent() - shift)
	case negative:
		return Zero
	case fits && result.exponent()+shift <= maxExponent:
		return result.withExponent(result.exponent() + shift)
	}
	return TooBig
}

// Pow is a↑b, which is Invalid for any a below 0.
func (a Number) Pow(b Number) Number {
	switch {
	case !a.IsZero() || b.Failed():
		return b.Mul(a.Ln()).Exp()
	case b.IsZero():
		return One
	case b.IsPositive():
		return Zero
	}
	return TooBig
}

// Sqr is SQR a.
func (a Number) Sqr() Number { return a.Pow(Half) }

// Fraction returns n/65536 in floating form, as RND does.
func Fraction(n uint16) Number { return normal(false, uint64(n), bias+mantissaBits-16) }
