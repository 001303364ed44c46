package engine

import "math/rand/v2"

// Each decision draws from its own stream, so fixing one of them leaves the
// others as they were. Stored seeds depend on these numbers: never change them.
const (
	streamPile uint64 = iota
	streamMax
	streamToss
	streamDealKind
	streamDealPiles

	// The number of moves made is added to each of these.
	streamMoves      uint64 = 1 << 32
	streamPileChoice uint64 = 2 << 32
	streamPileTake   uint64 = 3 << 32
)

// draw returns a uniform number from lo to hi. PCG's output is specified, but
// rand.IntN's use of it is not, so the range is reduced here.
func draw(seed, stream uint64, lo, hi int) int {
	source := rand.NewPCG(seed, stream)
	n := uint64(hi-lo) + 1
	biased := -n % n // 2⁶⁴ mod n: the values that would favour low results
	for {
		if v := source.Uint64(); v >= biased {
			return lo + int(v%n)
		}
	}
}
