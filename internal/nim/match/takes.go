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
// or 4, leave 0 or 2 more than a multiple of 7." For any other game it returns "".
func Pattern(p Position) string {
	pile, onePile := Pieces(p).(OnePile)
	if !onePile || TakesOf(p).IsZero() {
		return ""
	}
	return fmt.Sprintf("With %s, leave %s.", Choices(TakesOf(p).List()), safeWords(pile.Rules()))
}

// Abridge returns an explanation of a position, and then shorter and shorter ways to
// say it. Only one that ends in a [Pattern] has any.
func Abridge(text string, p Position) []string {
	pattern := Pattern(p)
	lead, found := strings.CutSuffix(text, pattern)
	if pattern == "" || !found {
		return []string{text}
	}
	short := "Leave " + safeWords(Pieces(p).(OnePile).Rules()) + "."
	return []string{text, lead + short, short}
}

func safeWords(rules engine.Rules) string {
	pattern := rules.Takes.Pattern(rules.LastWins)
	counts := multiples(pattern.Remainders, pattern.Period)
	if pattern.From > 0 {
		counts = fmt.Sprintf("%s; from %d up, %s", OneOf(spell(SafeCounts(rules, pattern.From-1))), pattern.From, counts)
	}
	return counts
}

// SafeCounts returns the counts up to a limit that it wins to leave in one pile with a take set.
func SafeCounts(rules engine.Rules, limit int) (counts []int) {
	for n := range limit + 1 {
		if rules.Takes.Safe(n, rules.LastWins) {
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
func leavesSafe(after OnePile) string {
	left, pattern := after.Left(), after.Rules().Takes.Pattern(after.Rules().LastWins)
	if left < max(pattern.From, pattern.Period) {
		return fmt.Sprintf("%d: a safe count", left)
	}
	return fmt.Sprintf("%d: %s", left, multiples([]int{left % pattern.Period}, pattern.Period))
}

// leavesWorth is Leaves for rows with a take set.
func leavesWorth(after SeveralPiles) string {
	worths := after.Worths()
	switch {
	case after.AtTheTwist():
		return "worths " + AllOf(worths) + ": an odd number of 1s"
	case slices.Max(worths) == 0:
		return "every row worth 0"
	case len(worths) == 2:
		return "two rows of equal worth"
	default:
		return "worths " + AllOf(worths) + ": every bundle has a partner"
	}
}
