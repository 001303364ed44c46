package basic

import (
	"math"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen"
)

// Str is STR$ n: at most eight digits, in the ROM's forms, such as 42, 0.5, .05
// and 1.2345679E+8. A number beyond the ROM's range of about 1.7E+38 is written
// as Go writes it.
func Str[N ~int | ~float64](n N) string {
	number := calc.FromFloat(float64(n))
	if number.Failed() {
		return strconv.FormatFloat(float64(n), 'G', 8, 64)
	}
	return number.String()
}

// Num is a number as an item of PRINT or INPUT. See [Str].
func Num[N ~int | ~float64](n N) screen.Item { return screen.Text(Str(n)) }

// asTyped returns a plain number exactly as it was typed, unless PRINT or INT could show the
// difference. The ROM misreads a decimal in its last bits, so that its 0.5 would not equal Go's.
func asTyped(n float64, typed string) float64 {
	exact, err := strconv.ParseFloat(strings.ReplaceAll(typed, " ", ""), 64)
	if err == nil && !isWhole(n) && !isWhole(exact) && Str(exact) == Str(n) {
		return exact
	}
	return n
}

func isWhole(n float64) bool { return n == math.Floor(n) }

// Rnd is RND: the next of the ROM's 65536 numbers from 0 to just under 1.
func (m *Machine) Rnd() float64 {
	m.spend(rndTime)
	return m.machine.Rnd().Float()
}

// Randomize is RANDOMIZE seed, for a seed up to 65535. Until it is called, RND
// gives the same numbers in every run, as it does after power-on.
//
// A seed of 0 is the bare RANDOMIZE. The first takes the seed of the run, which
// --seed sets, and each later one adds the frame counter to that.
func (m *Machine) Randomize(seed int) {
	m.spend(statementTime)
	word := m.word(seed)
	switch {
	case word > 0:
	case m.randomized:
		word = m.seed + m.machine.Word(machine.Frames)
	default:
		word, m.randomized = m.seed, true
	}
	m.machine.SetWord(machine.Seed, word)
}
