package basic

import (
	"math"
	"strconv"
	"testing"
)

func TestStr(t *testing.T) {
	for n, want := range map[float64]string{
		0: "0", 42: "42", -7.25: "-7.25", 0.5: "0.5", 0.05: ".05", 1.0 / 3: "0.33333333", math.Pi: "3.1415927",
		0.00001: ".00001", 0.000001: "1E-6", 99999999: "99999999", 1e8: "1E+8", 123456789: "1.2345679E+8",
		0.1 + 0.2: "0.3", 1e-50: "0", 1e100: "1E+100", math.Inf(-1): "-Inf",
	} {
		equal(t, "STR$", Str(n), want)
	}
	equal(t, "STR$", Str(-12), "-12")
}

func TestATypedNumberEqualsGos(t *testing.T) {
	for line, want := range map[string]float64{"0.5": 0.5, ".1": 0.1, "- 3.14": -3.14, "2.": 2, "1e3": 1000, "--7": 7} {
		equal(t, line, inputNumber(t, line), want)
	}
}

func TestInputNumberWorksOutAnExpression(t *testing.T) {
	for line, want := range map[string]float64{"1+1": 2, "(2)*-3": -6, "sqr 16": 4, `LEN "abc"`: 3} {
		equal(t, line, inputNumber(t, line), want)
	}
}

// inputNumber returns NaN if the line is refused.
func inputNumber(t *testing.T, line string) float64 {
	n := math.NaN()
	start(t, func(m *Machine) { n = m.InputNumber(); m.Pause(0) }).typing(line + "\n").settle()
	return n
}

func FuzzInputNumber(f *testing.F) {
	for _, line := range []string{"", "-1.5e+3", "1e-39", ".", "9e38", "1 2", "£", "usr 0", `val "fn a()"`} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		n := inputNumber(t, line[:min(len(line), 100)])
		if shown, err := strconv.ParseFloat(Str(n), 64); err != nil || math.Abs(shown-n) > math.Abs(n)/1e7 {
			t.Errorf("%v is shown as %s", n, Str(n))
		}
	})
}

func TestRnd(t *testing.T) {
	start(t, func(m *Machine) {
		for _, want := range []string{".0011291504", ".08581543", "0.43719482"} { // as after power-on
			equal(t, "RND", Str(m.Rnd()), want)
		}
		m.Randomize(1)
		equal(t, "RND", Str(m.Rnd()), ".0022735596")
		equal(t, "the seed", m.Peek(23670), 149)
		m.Poke(23670, 0)
		equal(t, "RND", Str(m.Rnd()), ".0011291504")
	}).settle()
}
