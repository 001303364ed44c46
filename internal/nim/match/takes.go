package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/engine"
)

// ParseTakes reads the numbers of a take set, or says what is wrong with them.
func ParseTakes(parts []string) (engine.Takes, error) {
	numbers := make([]int, len(parts))
	for i, part := range parts {
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil {
			return engine.Takes{}, fmt.Errorf("%.12q is not a whole number", strings.TrimSpace(part))
		}
		numbers[i] = n
	}
	return engine.NewTakes(numbers...)
}

// Pattern says which counts to leave in a game with one pile and a take set: "With 1, 3
// or 4, leave 0 or 2 more than a multiple of 7." For any other game it returns nil.
func Pattern(p Position) Wordings {
	if p.HasRows() || !p.HasSet() {
		return nil
	}
	pattern := p.Takes().Pattern(p.LastWins())
	counts := multiples(pattern.Remainders, pattern.Period) + "."
	if pattern.From > 0 {
		counts = fmt.Sprintf("%s; from %d up, %s", OneOf(spell(p.SafeCounts(pattern.From-1))), pattern.From, counts)
	}
	return Wordings{{"With " + Choices(p.Takes().List()) + ",", "leave " + counts}, {"Leave " + counts}}
}

// SafeCounts returns the counts up to a limit that it wins to leave in one pile with a take set.
func (p Position) SafeCounts(limit int) (counts []int) {
	for n := range limit + 1 {
		if p.Takes().Safe(n, p.LastWins()) {
			counts = append(counts, n)
		}
	}
	return counts
}

// multiples words the numbers that have those remainders.
func multiples(remainders []int, period int) string {
	none := slices.Equal(remainders, []int{0})
	switch {
	case period == 2 && none:
		return "an even number"
	case period == 2:
		return "an odd number"
	case none:
		return fmt.Sprintf("a multiple of %d", period)
	default:
		return fmt.Sprintf("%s more than a multiple of %d", OneOf(spell(remainders)), period)
	}
}

// leavesSafe is Leaves for one pile with a take set.
func leavesSafe(after Position) Clauses {
	left, pattern := after.Left(), after.Takes().Pattern(after.LastWins())
	if left < max(pattern.From, pattern.Period) {
		return counted(after, "a safe count")
	}
	return counted(after, multiples([]int{left % pattern.Period}, pattern.Period))
}

// leavesWorth is Leaves for rows with a take set.
func leavesWorth(after Position) Clauses {
	worths := after.Worths()
	switch {
	case after.AtTheTwist():
		return Clauses{"worths " + AllOf(worths) + ":", "an odd number of 1s"}
	case slices.Max(worths) == 0:
		return Clauses{"every row worth 0"}
	case len(worths) == 2:
		return Clauses{"two rows of equal worth"}
	default:
		return Clauses{"worths " + AllOf(worths) + ":", "every bundle has a partner"}
	}
}
