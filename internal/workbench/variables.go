package workbench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
)

// longestValue is about how many characters of a value are shown.
const longestValue = 200

// Variable is a variable in words.
type Variable struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// byName puts strings after numbers, and arrays last. In memory, a string moves to the end each time that it is set.
func byName(a, b Variable) int {
	rank := func(v Variable) int { return strings.Count(v.Name, "$") + 2*strings.Count(v.Name, "(") }
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name))
}

func describe(v interp.Variable) Variable {
	name, size, format := v.Name, calc.Size, func(stored []byte) string { return calc.Load(stored).String() }
	if v.IsString {
		size, format = len(v.Value), quote
	}
	if len(v.Sizes) > 0 {
		name += "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(v.Sizes), "[]"), " ", ",") + ")"
		if v.IsString {
			size = v.Sizes[len(v.Sizes)-1]
		}
	}
	if size == 0 {
		return Variable{name, `""`}
	}
	var items []string
	length := 0
	for item := range slices.Chunk(v.Value[:len(v.Value)/size*size], size) {
		if length > longestValue {
			items = append(items, "…")
			break
		}
		items = append(items, format(item))
		length += len(items[len(items)-1]) + len(", ")
	}
	if isLoop := len(v.Sizes) == 0 && len(items) == 3; isLoop {
		return Variable{name, items[0] + " (TO " + items[1] + strings.TrimSuffix(" STEP "+items[2], " STEP 1") + ")"}
	}
	return Variable{name, strings.Join(items, ", ")}
}

// quote writes a string as a listing would.
func quote(text []byte) string {
	end := `"`
	if len(text) > longestValue {
		text, end = text[:longestValue], "…"
	}
	return `"` + strings.ReplaceAll(listing.Spell(text), "`", "£") + end
}
