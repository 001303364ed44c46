package setup

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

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
func (o Option) Switch() bool { return o.Name != "" && o.Values == "" }

func word[T ~string](name string, field *T, values []T, help string) Option {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = string(value)
	}
	return Option{
		Name: name, Values: strings.Join(words, "|"), Help: help,
		set: func(value string) error {
			if !slices.Contains(words, strings.ToLower(value)) {
				return fmt.Errorf("%s cannot be %.40q: use %s", name, value, match.OneOf(words))
			}
			*field = T(strings.ToLower(value))
			return nil
		},
		get: func() string { return string(*field) },
	}
}

func number(name string, field *int, lo, hi uint32, help string) Option {
	return Option{
		Name: name, Values: fmt.Sprintf("%d..%d", lo, hi), Help: help,
		set: flags.Number(name, lo, hi, func(n uint32) { *field = int(n) }).Set,
		get: func() string { return strings.TrimPrefix(strconv.Itoa(*field), "0") },
	}
}

// PilesOf returns the value of the option piles that deals those rows.
func PilesOf(sizes []int) Piles { return Piles(match.JoinSizes(sizes, ",")) }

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

func (o *Options) takesOption() Option {
	return Option{
		Name: "takes", Values: "SET", Help: "the only numbers that a move may take, such as 1,3,4",
		set: func(value string) error {
			takes, err := match.ParseTakes(splitList(value))
			if err != nil {
				return fmt.Errorf("takes cannot be %.40q: %w; use 1 and any of 2 to 9, like 1,3,4", value, err)
			}
			o.Takes = takes
			return nil
		},
		get: func() string { return o.Takes.String() },
	}
}

func (o *Options) pilesOption() Option {
	return Option{
		Name: "piles", Values: "SIZES", Help: "the rows of Rows, such as 1,3,5,7, or random",
		set: func(value string) error {
			switch sizes, ok := Piles(value).Sizes(); {
			case ok:
				o.Piles = PilesOf(sizes.List())
			case strings.EqualFold(value, string(RandomPiles)):
				o.Piles = RandomPiles
			default:
				return fmt.Errorf("piles cannot be %.40q: use %d to %d sizes from 1 to %d, like 3,5,7, or random",
					value, match.FewestRows, match.MostRows, match.LongestRow)
			}
			return nil
		},
		get: func() string { return string(o.Piles) },
	}
}

func (o *Options) seedOption() Option {
	return Option{
		Name: "seed", Values: "0..4294967295", Help: "fixes every random draw",
		set: flags.Number("seed", 0, math.MaxUint32, func(n uint32) { o.Seed = &n }).Set,
		get: func() string {
			if o.Seed == nil {
				return ""
			}
			return strconv.FormatUint(uint64(*o.Seed), 10)
		},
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
		get: func() string {
			if o.ID == nil {
				return ""
			}
			return o.ID.FullID()
		},
	}
}

func (o *Options) classroomOption() Option {
	return Option{
		Name: "classroom", Help: "hide the hints, the lessons and the method, and word a loss kindly",
		set: func(value string) error {
			switch strings.ToLower(value) {
			case "", "true", "1", "yes", "on":
				o.Classroom = true
			case "false", "0", "no", "off":
				o.Classroom = false
			default:
				return fmt.Errorf("classroom cannot be %.40q: give it alone, or as true or false", value)
			}
			return nil
		},
		get: func() string {
			if !o.Classroom {
				return ""
			}
			return "true"
		},
	}
}

func (o *Options) puzzleOption() Option {
	allowed := fmt.Sprintf("1 to %d, %s, or a date such as 2027-01-31", len(puzzle.Ladder()), DailyPuzzle)
	return Option{
		Name: "puzzle", Values: "PUZZLE", Help: "the puzzle to open: " + allowed,
		set: func(value string) error {
			if strings.EqualFold(value, DailyPuzzle) {
				o.Puzzle = DailyPuzzle
				return nil
			}
			p, err := puzzle.Find(value)
			if err != nil {
				return fmt.Errorf("puzzle cannot be %.40q: use %s", value, allowed)
			}
			o.Puzzle = p.Key()
			return nil
		},
		get: func() string { return o.Puzzle },
	}
}
