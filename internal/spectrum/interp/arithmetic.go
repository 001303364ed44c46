package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// operate applies an operator to two numbers.
func (it *Interpreter) operate(operator byte, a, b calc.Number) calc.Number {
	switch operator {
	case '+':
		return it.add(a, b)
	case '-':
		return it.add(a, b.Neg())
	case '*':
		if !(a | b).IsSmall() && !a.IsZero() && !b.IsZero() {
			it.m.Charge(longMultiplyTime)
		}
		return a.Mul(b)
	case '/':
		if !a.IsZero() {
			it.m.Charge(divideTime)
		}
		return a.Div(b)
	case token.Arrow:
		if !a.IsZero() {
			it.m.Charge(powerTime)
		}
		return a.Pow(b)
	case token.And:
		if b.IsZero() {
			return calc.Zero
		}
		return a
	case token.Or:
		if b.IsZero() {
			return a
		}
		return calc.One
	}
	return it.compare(operator, a, b)
}

func (it *Interpreter) add(a, b calc.Number) calc.Number {
	if !(a | b).IsSmall() {
		it.m.Charge(longAddTime)
	}
	return a.Add(b)
}

// compare subtracts, as the ROM does, so it rounds and can overflow.
func (it *Interpreter) compare(operator byte, a, b calc.Number) calc.Number {
	if operator == '<' || operator == token.AtLeast {
		a, b = b, a
	}
	difference := it.add(a, b.Neg())
	if difference.Failed() {
		return difference
	}
	switch operator {
	case '=':
		return calc.FromBool(difference.IsZero())
	case token.Unequal:
		return calc.FromBool(!difference.IsZero())
	case '<', '>':
		return calc.FromBool(difference.IsPositive())
	default:
		return calc.FromBool(!difference.IsPositive())
	}
}

// calculate applies a function that needs nothing but a number.
func (it *Interpreter) calculate(keyword byte, n calc.Number) calc.Number {
	if n.IsZero() || keyword == token.Int && n.IsSmall() {
		it.m.Charge(int(timesAtZero[keyword]))
	} else {
		it.m.Charge(int(functionTimes[keyword]))
	}
	return mathematics[keyword](n)
}

// mathematics holds the functions that need nothing but a number.
var mathematics = [256]func(calc.Number) calc.Number{
	token.Sin: calc.Number.Sin, token.Cos: calc.Number.Cos, token.Tan: calc.Number.Tan,
	token.Asn: calc.Number.Asn, token.Acs: calc.Number.Acs, token.Atn: calc.Number.Atn,
	token.Ln: calc.Number.Ln, token.Exp: calc.Number.Exp, token.Sqr: calc.Number.Sqr,
	token.Int: calc.Number.Int, token.Sgn: calc.Number.Sgn, token.Abs: calc.Number.Abs,
	token.Not: func(n calc.Number) calc.Number { return calc.FromBool(n.IsZero()) },
}
