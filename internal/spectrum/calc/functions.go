package calc

var (
	overTwoPi  = Number{0xA2F9836E, -2}
	ln2        = Number{0xB17217F8, 0}
	overLn2    = Number{0xB8AA3B29, 1}
	fourFifths = Number{0xCCCCCCCD, 0}
	fiveHalves = Number{0xA0000000, 2}

	// Chebyshev coefficients, highest order first.
	sinSeries = []Number{
		{-0xE6000000, -28}, {0x9F0B0000, -20}, {-0x8F38EE00, -13}, {0x9563BB23, -7},
		{-0x920DCDED, -2}, {0xA35D1BEA, 1},
	}
	expSeries = []Number{
		{0xB6000000, -29}, {0xE5660000, -24}, {0xF8654000, -19}, {0xE032C900, -14},
		{0xA1F7AF24, -9}, {0xAFB0B014, -5}, {0xFEBB9458, -2}, {0xBA7EF8CF, 1},
	}
	lnSeries = []Number{
		{-0xAC000000, -31}, {0x89000000, -28}, {-0xDAA50000, -26}, {0xB0C50000, -23},
		{-0x90AA0000, -20}, {0xF06F6100, -18}, {-0xCBDA9600, -15}, {0xB19FB400, -12},
		{-0xA0FE5CFC, -9}, {0x9B43CA36, -6}, {-0xA79C7E5E, -3}, {0xEE238093, 0},
	}
)

// chebyshev sums a series at z, by Clenshaw's recurrence.
func chebyshev(z Number, series []Number) Number {
	var sum, previous, older Number
	for _, coefficient := range series {
		sum, previous, older = sum.Mul(z.Twice()).Sub(previous).Add(coefficient), sum, previous
	}
	return sum.Sub(older)
}

// quarterTurns reduces an angle to the one from -1 to 1 quarter turns that has
// the same sine. Reflected reports that its cosine has the other sign.
func (a Number) quarterTurns() (v Number, reflected bool) {
	turns := a.Mul(overTwoPi)
	v = turns.Sub(turns.Add(Half).floor()).Twice().Twice()
	beyond := v.Abs().Sub(One)
	switch {
	case beyond.mantissa <= 0:
		return v, false
	case v.isNegative():
		return beyond.Sub(One), true
	default:
		return beyond.Sub(One).Neg(), true
	}
}

func sinOfQuarterTurns(w Number) Number {
	return w.Mul(chebyshev(w.Mul(w).Twice().Sub(One), sinSeries))
}

// Sin is SIN a.
func (a Number) Sin() Number {
	v, _ := a.quarterTurns()
	return sinOfQuarterTurns(v)
}

// Cos is COS a.
func (a Number) Cos() Number {
	v, reflected := a.quarterTurns()
	w := v.Abs().Sub(One)
	if !reflected {
		w = w.Neg()
	}
	return sinOfQuarterTurns(w)
}

// Sqrt is EXP (0.5*LN a), for a positive number.
func (a Number) Sqrt() Number { return Half.Mul(a.ln()).exp() }

func (a Number) ln() Number {
	fraction, power := Number{a.mantissa, 0}, a.exponent
	if fraction.mantissa <= fourFifths.mantissa {
		fraction, power = fraction.Twice(), power-1
	}
	d := fraction.Sub(Half).Sub(Half)
	return FromInt(power).Mul(ln2).Add(d.Mul(chebyshev(d.Mul(fiveHalves).Sub(Half), lnSeries)))
}

func (a Number) exp() Number {
	power := a.Mul(overLn2)
	whole := power.floor()
	result := chebyshev(power.Sub(whole).Twice().Sub(One), expSeries)
	result.exponent += whole.int()
	return result
}
