package setup

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
)

// Option is one of the Options, by name.
type Option struct {
	Name   string
	Values string // what is allowed, as help shows it; "" for a switch
	Help   string
	set    func(value string) error
	get    func() string // "" when it is not set
}

// Switch reports whether the option is given without a value.
func (o Option) Switch() bool { return o.Values == "" }

// newOption returns the option that sets a field. An error from parse says what to use instead.
func newOption[T comparable](name, values, help string, field *T, parse func(text string) (T, error)) Option {
	return Option{
		Name: name, Values: values, Help: help,
		set: func(text string) (err error) {
			if *field, err = parse(text); err != nil {
				return fmt.Errorf("%s cannot be %.40q: %w", name, text, err)
			}
			return nil
		},
		get: func() string { return spell(*field, func(value T) string { return fmt.Sprint(value) }) },
	}
}

// spell returns a value's text, or "" for a zero value.
func spell[T comparable](value T, text func(T) string) string {
	var unset T
	if value == unset {
		return ""
	}
	return text(value)
}

func word[T ~string](name string, field *T, values []T, help string) Option {
	var words []string
	for _, value := range values {
		words = append(words, string(value))
	}
	return newOption(name, strings.Join(words, "|"), help, field, func(text string) (T, error) {
		if value := T(strings.ToLower(text)); slices.Contains(values, value) {
			return value, nil
		}
		return "", errors.New("use " + match.OneOf(words))
	})
}

func number(name string, field *int, lo, hi uint32, help string) Option {
	return Option{
		Name: name, Values: fmt.Sprintf("%d..%d", lo, hi), Help: help,
		set: flags.Number(name, lo, hi, func(n uint32) { *field = int(n) }).Set,
		get: func() string { return spell(*field, strconv.Itoa) },
	}
}

// PilesOf returns the value of the option piles that deals those rows.
func PilesOf(sizes []int) Piles { return Piles(match.JoinNumbers(sizes, ",")) }

// Sizes reads the rows, with commas, hyphens or spaces between them. It reports
// false for RandomPiles, and for rows beyond the limits.
func (p Piles) Sizes() (match.Sizes, bool) {
	return match.ParseSizes(splitList(strings.ReplaceAll(string(p), "-", ",")))
}

// splitList splits a list at its commas, or if it has none, at its spaces.
func splitList(text string) []string {
	if strings.Contains(text, ",") {
		return strings.Split(text, ",")
	}
	return strings.Fields(text)
}

func parseTakes(text string) (engine.Takes, error) {
	takes, err := match.ParseTakes(splitList(text))
	if err != nil {
		err = fmt.Errorf("%w; use 1 and any of 2 to 9, like 1,3,4", err)
	}
	return takes, err
}

func parsePiles(text string) (Piles, error) {
	if sizes, ok := Piles(text).Sizes(); ok {
		return PilesOf(sizes.List()), nil
	}
	if strings.EqualFold(text, string(RandomPiles)) {
		return RandomPiles, nil
	}
	return "", fmt.Errorf("use %d to %d sizes from 1 to %d, like 3,5,7, or random", match.FewestRows, match.MostRows, match.LongestRow)
}

func (o *Options) seedOption() Option {
	return Option{
		Name: "seed", Values: "0..4294967295", Help: "fixes every random draw",
		set: flags.Number("seed", 0, math.MaxUint32, func(n uint32) { o.Seed = &n }).Set,
		get: func() string { return spell(o.Seed, func(seed *uint32) string { return fmt.Sprint(*seed) }) },
	}
}

func (o *Options) idOption() Option {
	return Option{
		Name: "id", Values: "ID", Help: "the game to open, such as STICKS-22-5-L-X-Y-1985",
		set: func(value string) error {
			m, err := match.ParseID(value)
			if err == nil {
				o.ID = &m
			}
			return err
		},
		get: func() string { return spell(o.ID, (*match.Match).FullID) },
	}
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "", "true", "1", "yes", "on":
		return true, nil
	case "false", "0", "no", "off":
		return false, nil
	default:
		return false, errors.New("give it alone, or as true or false")
	}
}

const puzzleValues = "1 to 30, " + DailyPuzzle + ", or a date such as 2027-01-31"

func parsePuzzle(text string) (string, error) {
	if strings.EqualFold(text, DailyPuzzle) {
		return DailyPuzzle, nil
	}
	p, err := puzzle.Find(text)
	if err != nil {
		return "", errors.New("use " + puzzleValues)
	}
	return p.Key(), nil
}
