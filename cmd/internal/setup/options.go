// Package setup reads the game options, which the command line, scripts and
// links all share, and deals the game that they ask for.
package setup

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
)

// First says who has the first move.
type First int

// The first two are in the order of engine.Player.
const (
	YouFirst First = iota
	OpponentFirst
	Toss
)

// Last says what taking the last piece does.
type Last int

// The values of the option last.
const (
	LastLoses Last = iota
	LastWins
)

// Options are the choices made ahead of a game. A nil one is asked for or drawn.
type Options struct {
	Game  *engine.Variant
	Level *match.Level
	First *First
	Last  *Last
	Pile  *int
	Max   *int
	Seed  *uint32
	ID    *match.Match
}

// Option is one of the Options, by name.
type Option struct {
	Name   string
	Values string // what is allowed, as help shows it
	Help   string
	set    func(value string) error
	get    func() string // "" when it is not set
}

// List returns every option, each reading and writing o.
func (o *Options) List() []Option {
	return []Option{
		word("game", &o.Game, match.GameNames, "the game to play, skipping the title"),
		word("level", &o.Level, match.LevelNames, "the opponent"),
		word("first", &o.First, []string{"you", "computer", "toss"}, "who moves first"),
		word("last", &o.Last, []string{"loses", "wins"}, "what taking the last one does"),
		number("pile", &o.Pile, match.SmallestPile, match.LargestPile, "the size of the pile"),
		number("max", &o.Max, match.SmallestMax, match.LargestMax, "the most that a move may take"),
		number("seed", &o.Seed, 0, math.MaxUint32, "fixes every random draw"),
		{Name: "id", Values: "ID", Help: "the game to open, such as STICKS-22-5-L-X-Y-1985", set: o.setID, get: o.id},
	}
}

// Set gives an option its value. Letter case and surrounding spaces do not matter.
func (o *Options) Set(name, value string) error {
	var names []string
	for _, option := range o.List() {
		if strings.EqualFold(option.Name, strings.TrimSpace(name)) {
			return option.set(strings.TrimSpace(value))
		}
		names = append(names, option.Name)
	}
	return fmt.Errorf("unknown option %.40q: use %s", name, oneOf(names))
}

// Parse reads options from command-line words, such as "--game", "stones", "--pile=11".
func Parse(args []string) (Options, error) {
	var o Options
	for len(args) > 0 {
		flag, isFlag := strings.CutPrefix(args[0], "--")
		if !isFlag {
			return Options{}, fmt.Errorf("start takes options like --game stones, not %.40q", args[0])
		}
		args = args[1:]
		name, value, hasValue := strings.Cut(flag, "=")
		if !hasValue && len(args) > 0 {
			value, args = args[0], args[1:]
		}
		if err := o.Set(name, value); err != nil {
			return Options{}, err
		}
	}
	return o, o.Check()
}

// Args returns the options that are set, as command-line words.
func (o Options) Args() []string {
	var args []string
	for _, option := range o.List() {
		if value := option.get(); value != "" {
			args = append(args, "--"+option.Name, value)
		}
	}
	return args
}

// Check refuses options that contradict each other.
func (o Options) Check() error {
	if args := o.Args(); o.ID != nil && args[0] != "--id" {
		return fmt.Errorf("id settles the whole game, so it cannot be used with %s", strings.TrimPrefix(args[0], "--"))
	}
	return nil
}

// Over returns o, with base's choices wherever o has none.
func (o Options) Over(base Options) Options {
	return Options{
		cmp.Or(o.Game, base.Game), cmp.Or(o.Level, base.Level), cmp.Or(o.First, base.First), cmp.Or(o.Last, base.Last),
		cmp.Or(o.Pile, base.Pile), cmp.Or(o.Max, base.Max), cmp.Or(o.Seed, base.Seed), cmp.Or(o.ID, base.ID),
	}
}

func (o *Options) setID(value string) error {
	m, err := match.ParseID(value)
	if err == nil {
		o.ID = &m
	}
	return err
}

func (o *Options) id() string {
	if o.ID == nil {
		return ""
	}
	return o.ID.FullID()
}

func word[T ~int](name string, field **T, words []string, help string) Option {
	return Option{
		Name: name, Values: strings.Join(words, "|"), Help: help,
		set: func(value string) error {
			i := slices.Index(words, strings.ToLower(value))
			if i < 0 {
				return fmt.Errorf("%s cannot be %.40q: use %s", name, value, oneOf(words))
			}
			*field = new(T(i))
			return nil
		},
		get: func() string {
			if *field == nil {
				return ""
			}
			return words[**field]
		},
	}
}

func number[T int | uint32](name string, field **T, lo, hi int64, help string) Option {
	return Option{
		Name: name, Values: fmt.Sprintf("%d..%d", lo, hi), Help: help,
		set: func(value string) error {
			n, err := ParseNumber(name, value, lo, hi)
			if err == nil {
				*field = new(T(n))
			}
			return err
		},
		get: func() string {
			if *field == nil {
				return ""
			}
			return strconv.FormatInt(int64(**field), 10)
		},
	}
}

// ParseNumber reads the value of a named option that is a whole number from lo to hi.
func ParseNumber(name, value string, lo, hi int64) (int64, error) {
	n, err := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
	if err != nil || n < lo || n > hi {
		return 0, fmt.Errorf("%s cannot be %.40q: use a whole number from %d to %d", name, value, lo, hi)
	}
	return n, nil
}

func oneOf(words []string) string {
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}
