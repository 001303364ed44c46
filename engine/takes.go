package engine

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// LargestTake is the largest number that a [Takes] can hold.
const LargestTake = 9

// ErrNotInSet is the reason that a take is illegal if the game's [Takes] lack it.
var ErrNotInSet = errors.New("it is not in the take set")

// Takes is a take set: the numbers that a move may take from a pile. It holds 1, so
// that somebody always takes the last piece. Sets can be compared with ==. The zero
// Takes is no set, and forbids nothing.
type Takes struct {
	bits uint16 // bit n is set if n may be taken
}

// NewTakes returns the set of those numbers, which may be in any order. They must
// be 1 and any of 2 to [LargestTake], with none given twice.
func NewTakes(numbers ...int) (Takes, error) {
	var t Takes
	for _, n := range numbers {
		switch {
		case n < 1 || n > LargestTake:
			return Takes{}, fmt.Errorf("a set holds only numbers from 1 to %d, not %d", LargestTake, n)
		case t.bits>>n&1 == 1:
			return Takes{}, fmt.Errorf("%d is in the set twice", n)
		}
		t.bits |= 1 << n
	}
	if t.bits>>1&1 == 0 {
		return Takes{}, errors.New("a set must hold 1, so that somebody always takes the last")
	}
	return t, nil
}

// IsZero reports whether t is no set.
func (t Takes) IsZero() bool { return t.bits == 0 }

// Allows reports whether a move may take n from a pile that is large enough.
func (t Takes) Allows(n int) bool { return n >= 1 && (t.IsZero() || t.bits>>n&1 == 1) }

// List returns the numbers in the set, smallest first.
func (t Takes) List() []int { return t.upTo(LargestTake) }

// String returns the numbers in the set, like "1,3,4".
func (t Takes) String() string {
	var numbers []string
	for _, n := range t.List() {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return strings.Join(numbers, ",")
}

// upTo returns the numbers in the set that can be taken from a pile of that size.
func (t Takes) upTo(size int) []int {
	numbers := make([]int, 0, bits.OnesCount16(t.bits))
	for n := 1; n <= min(size, LargestTake); n++ {
		if t.bits>>n&1 == 1 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// largest returns the most that the set lets a move take from a pile of that size.
func (t Takes) largest(size int) int {
	within := t.bits & (2<<min(size, LargestTake) - 1)
	return max(0, bits.Len16(within)-1)
}
