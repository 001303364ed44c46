package scenes

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
)

// describePieces says what is left, for a screen reader.
func describePieces(game match.Game, p match.Position) string {
	if game != match.Rows {
		return game.Count(p.Left()) + " left."
	}
	var rows []string
	for row, size := range p.Sizes() {
		rows = append(rows, fmt.Sprintf("%s has %d", match.RowName(row), size))
	}
	return "Row " + strings.Join(rows, ", ") + "."
}

// describeMethod says which groups, bundles or safe counts are marked, for a screen reader.
func describeMethod(game match.Game, p match.Position) string {
	switch {
	case p.HasRows() && p.HasSet():
		return "The rows are worth " + match.AllOf(p.Worths()) + ". " + describeBundles(p)
	case p.HasRows():
		return describeBundles(p)
	case p.HasSet():
		return "The safe counts are " + match.JoinNumbers(p.SafeCounts(p.Left()), ", ") + "."
	}
	split := p.Split()
	var parts []string
	if split.Last > 0 {
		parts = append(parts, "the last "+game.Noun(1))
	}
	if split.Groups > 0 {
		parts = append(parts, match.Groups(split))
	}
	if len(parts) == 0 {
		return ""
	}
	return fmt.Sprintf("Marked: %s, with %d spare.", strings.Join(parts, " and "), split.Spare)
}

// describeScale reads out the worths that stand over the gems.
func describeScale(start match.Start, longest int) string {
	return "From the empty row up, the worths are " + match.JoinNumbers(worthsUpTo(start, longest), ", ") + "."
}

func describeBundles(p match.Position) (text string) {
	if p.AtTheTwist() {
		return ""
	}
	for row, size := range p.Worths() {
		if size > 0 {
			text += fmt.Sprintf("Row %s is %s. ", match.RowName(row), match.JoinNumbers(bundles(size), " and "))
		}
	}
	if p.Unpaired() == 0 {
		return text + "Every bundle has a partner."
	}
	return text + "With no partner: " + match.JoinNumbers(bundles(p.Unpaired()), " and ") + "."
}

// bundles splits a number into bundles of 8, 4, 2 and 1.
func bundles(n int) (sizes []int) {
	for size := 8; size > 0; size /= 2 {
		if n&size != 0 {
			sizes = append(sizes, size)
		}
	}
	return sizes
}
