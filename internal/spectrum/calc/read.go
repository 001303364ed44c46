package calc

// maxPower is the largest exponent that is read. All from 64 up overflow on the way.
const maxPower = 127

// Read reads the decimal number at the start of text, as the routine at 2C9B does,
// and returns the index at which it stopped. The number is Invalid if text does not
// start with one, and TooBig if it is beyond the range.
func Read(text []byte) (n Number, stop int) {
	r := reader{text: text}
	n = r.decimal()
	return n, r.at
}

// reader allows spaces where the ROM does, which is everywhere but after a digit
// of a whole number.
type reader struct {
	text []byte
	at   int
}

func (r *reader) char() byte {
	if r.at == len(r.text) {
		return 0
	}
	return r.text[r.at]
}

func (r *reader) onDigit() bool { return '0' <= r.char() && r.char() <= '9' }
func (r *reader) digit() Number { return FromWord(uint16(r.char() - '0')) }

func (r *reader) next() {
	r.at++
	for r.char() == ' ' {
		r.at++
	}
}

func (r *reader) decimal() Number {
	hasDigits := r.onDigit()
	n := r.whole()
	if r.char() == '.' && !n.Failed() {
		r.next()
		for place := One; r.onDigit(); {
			place, hasDigits = place.Div(ten), true
			n = n.Add(r.digit().Mul(place))
			r.next()
		}
	}
	switch {
	case !hasDigits:
		return Invalid
	case n.Failed() || r.char() != 'E' && r.char() != 'e':
		return n
	}
	return r.withPower(n)
}

// whole stops early if the number grows too big.
func (r *reader) whole() (n Number) {
	for ; r.onDigit(); r.at++ {
		n = r.digit().Add(n.Mul(ten))
		if n.Failed() {
			break
		}
	}
	return n
}

// withPower reads the E and what follows it.
func (r *reader) withPower(n Number) Number {
	r.next()
	sign := 1
	if r.char() == '-' {
		sign = -1
	}
	if r.char() == '-' || r.char() == '+' {
		r.next()
	}
	if !r.onDigit() {
		return Invalid
	}
	power, _, fits := r.whole().Round()
	if !fits || power > maxPower {
		return TooBig
	}
	return n.scaled(sign * power)
}
