package basic

import (
	"math"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/screen"
)

// Str is STR$ n: at most eight digits, in the ROM's forms, such as 42, 0.5, .05
// and 1.2345679E+8. A number beyond the ROM's range of about 1.7E+38 is written
// as Go writes it.
func Str[N ~int | ~float64](n N) string {
	number, ok := calc.FromFloat(float64(n))
	if !ok {
		return strconv.FormatFloat(float64(n), 'G', 8, 64)
	}
	return number.String()
}

// Num is a number as an item of PRINT or INPUT. See [Str].
func Num[N ~int | ~float64](n N) screen.Item { return screen.Text(Str(n)) }

// readNumber reads a typed number, or says where the line goes wrong.
//
// The ROM misreads a decimal in its last bits, so that its 0.5 would not equal Go's.
// The exact value is returned instead, unless PRINT or INT could show the difference.
func readNumber(line string) (n float64, stop int, ok bool) {
	number, stop, ok := calc.Read(line)
	if !ok {
		return 0, stop, false
	}
	n = number.Float()
	exact, _ := strconv.ParseFloat(strings.TrimLeft(strings.ReplaceAll(line, " ", ""), "+-"), 64)
	if exact = math.Copysign(exact, n); !isWhole(n) && !isWhole(exact) && Str(exact) == Str(n) {
		n = exact
	}
	return n, stop, true
}

func isWhole(n float64) bool { return n == math.Floor(n) }

// Rnd is RND: the next of the ROM's 65536 numbers from 0 to just under 1.
func (m *Machine) Rnd() float64 {
	m.spend(rndTime)
	m.seed = uint16(75*(int(m.seed)+1)%65537 - 1)
	return float64(m.seed) / 65536
}

// Randomize is RANDOMIZE seed, for a seed up to 65535. Until it is called, RND
// gives the same numbers in every run, as it does after power-on.
//
// A seed of 0 is the bare RANDOMIZE. The first takes the seed of the run, which
// --seed sets, and each later one adds the frame counter to that.
func (m *Machine) Randomize(seed int) {
	m.spend(statementTime)
	switch {
	case seed < 0 || seed > math.MaxUint16:
		m.check(screen.ErrOutOfRange)
	case seed > 0:
		m.seed = uint16(seed)
	case m.randomized:
		m.seed = m.chance + uint16(m.frames)
	default:
		m.seed, m.randomized = m.chance, true
	}
}
