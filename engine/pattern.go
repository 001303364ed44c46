package engine

import (
	"math/bits"
	"slices"
	"sync"
)

// Worth returns the size of the pile without a take set that plays like a pile of n
// with this one: its Grundy value. That is the smallest worth that no move from it
// leaves. With no set, it is n. It takes the same time for any n, and is 0 for n below 0.
func (t Takes) Worth(n int) int {
	n = max(n, 0)
	if t.IsZero() {
		return n
	}
	c := t.cycle()
	if n >= c.from {
		n = c.from + (n-c.from)%(len(c.worths)-c.from)
	}
	return int(c.worths[n])
}

// cycle is the worth of every pile: worths[from:] repeats for ever.
type cycle struct {
	worths []uint8
	from   int
}

// cycles holds the cycle of every set, by its numbers from 2 up.
var cycles = sync.OnceValue(func() []cycle {
	all := make([]cycle, 1<<(LargestTake-1))
	for i := range all {
		all[i] = findCycle(Takes{uint16(i)<<2 | 1<<1})
	}
	return all
})

func (t Takes) cycle() cycle { return cycles()[t.bits>>2] }

// findCycle works out worths until the latest LargestTake of them, which decide all
// that follow, have been seen together before.
func findCycle(t Takes) cycle {
	var worths []uint8
	seen := map[[LargestTake]uint8]int{}
	for n := 0; ; n++ {
		if n >= LargestTake {
			latest := [LargestTake]uint8(worths[n-LargestTake:])
			if earlier, repeats := seen[latest]; repeats {
				return cycle{worths: worths, from: earlier}
			}
			seen[latest] = n
		}
		var left uint16 // a bit for each worth that a move leaves
		for _, take := range t.upTo(n) {
			left |= 1 << worths[n-take]
		}
		worths = append(worths, uint8(bits.TrailingZeros16(^left)))
	}
}

// Safe reports whether leaving a single pile of n wins against perfect play.
func (t Takes) Safe(n int, lastWins bool) bool {
	if lastWins {
		return t.Worth(n) == 0
	}
	return t.Worth(n) == 1
}

// Pattern describes the safe sizes of a single pile. From From upwards, a size is safe
// if dividing it by Period leaves one of the Remainders. Both numbers are as small as
// they can be. For most sets From is 0, and the pattern has no exceptions.
type Pattern struct {
	From       int
	Period     int
	Remainders []int // smallest first
}

// Pattern returns the pattern that [Takes.Safe] follows, or the zero Pattern for no set.
func (t Takes) Pattern(lastWins bool) Pattern {
	if t.IsZero() {
		return Pattern{}
	}
	c := t.cycle()
	p := Pattern{From: c.from, Period: 1}
	repeats := func(n int) bool { return t.Safe(n, lastWins) == t.Safe(n+p.Period, lastWins) }
	repeatsThroughout := func() bool {
		for n := c.from; n < len(c.worths); n++ {
			if !repeats(n) {
				return false
			}
		}
		return true
	}
	for !repeatsThroughout() {
		p.Period++
	}
	for p.From > 0 && repeats(p.From-1) {
		p.From--
	}
	for n := p.From; n < p.From+p.Period; n++ {
		if t.Safe(n, lastWins) {
			p.Remainders = append(p.Remainders, n%p.Period)
		}
	}
	slices.Sort(p.Remainders)
	return p
}
