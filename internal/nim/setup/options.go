// Package setup reads the game options, which the command line, scripts and
// links all share, and deals the game that they ask for.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/nim/match"
)

// Original is the value of the option game that runs the 1985 program.
const Original match.Game = "1985"

// DailyPuzzle is the value of the option puzzle for that of the player's own day.
const DailyPuzzle = "daily"

// Last says what taking the last piece does.
type Last string

// The values of the option last.
const (
	LastLoses Last = "loses"
	LastWins  Last = "wins"
)

// Piles is the sizes of the rows, such as "3,5,7", or else RandomPiles.
type Piles string

// The deals of Rows that the game offers by name.
const (
	FirstPiles   Piles = "3,5,7"
	ClassicPiles Piles = "1,3,5,7"
	RandomPiles  Piles = "random"
)

// Options are the choices made ahead of a game. One that is zero is asked for or drawn.
type Options struct {
	Game      match.Game
	Level     match.Level
	First     match.First
	Last      Last
	Pile      int
	Max       int
	Piles     Piles
	Takes     engine.Takes
	Seed      *uint32
	ID        *match.Match
	Puzzle    string // a puzzle's key, or DailyPuzzle
	Classroom bool
}

// The values of the options that are one of a few words.
var (
	games  = []match.Game{match.Sticks, match.Stones, match.Rows, Original}
	Levels = append(slices.Clone(match.ComputerLevels), match.Human)
	Firsts = []match.First{match.YouFirst, match.OpponentFirst, match.Toss, match.Ask}
	Lasts  = []Last{LastLoses, LastWins}
)

// List returns every option, each reading and writing o.
func (o *Options) List() []Option {
	return []Option{
		word("game", &o.Game, games, "the game to play, skipping the title"),
		word("level", &o.Level, Levels, "the opponent"),
		word("first", &o.First, Firsts, "who moves first"),
		word("last", &o.Last, Lasts, "what taking the last one does"),
		number("pile", &o.Pile, match.SmallestPile, match.LargestPile, "the size of the pile"),
		number("max", &o.Max, match.SmallestMax, match.LargestMax, "the most that a move may take"),
		newOption("piles", "SIZES", "the rows of Rows, such as 1,3,5,7, or random", &o.Piles, parsePiles),
		newOption("takes", "SET", "the only numbers that a move may take, such as 1,3,4", &o.Takes, parseTakes),
		o.seedOption(),
		o.idOption(),
		newOption("puzzle", "PUZZLE", "the puzzle to open: "+puzzleValues, &o.Puzzle, parsePuzzle),
		newOption("classroom", "", "hide the hints, the lessons and the method, and word a loss kindly", &o.Classroom, parseSwitch),
	}
}

// Set gives an option its value. Letter case and surrounding spaces do not matter.
func (o *Options) Set(name, value string) error {
	for _, option := range o.List() {
		if strings.EqualFold(option.Name, strings.TrimSpace(name)) {
			return option.set(strings.TrimSpace(value))
		}
	}
	return o.unknown(name)
}

// Names returns the name of every option.
func (o *Options) Names() (names []string) {
	for _, option := range o.List() {
		names = append(names, option.Name)
	}
	return names
}

func (o *Options) unknown(name string) error {
	return fmt.Errorf("unknown option %.40q: use %s", name, match.OneOf(o.Names()))
}

// Parse reads options from command-line words, such as "--game", "stones", "--pile=11".
// It does not Check them.
func Parse(args []string) (Options, error) {
	var o Options
	var known []flags.Flag
	for _, option := range o.List() {
		known = append(known, flags.Flag{Name: option.Name, Switch: option.Switch(), Set: func(value string) error {
			return option.set(strings.TrimSpace(value))
		}})
	}
	rest, err := flags.Take(args, known...)
	if err != nil {
		return Options{}, err
	}
	if len(rest) == 0 {
		return o, nil
	}
	flag, _, _ := strings.Cut(rest[0], "=")
	if name, isFlag := strings.CutPrefix(flag, "--"); isFlag {
		return Options{}, o.unknown(name)
	}
	return Options{}, fmt.Errorf("start takes options like --game stones, not %.40q", rest[0])
}

// Args returns the options that are set, as command-line words.
func (o Options) Args() (args []string) {
	for _, option := range o.List() {
		switch value := option.get(); {
		case value == "":
		case option.Switch():
			args = append(args, "--"+option.Name)
		default:
			args = append(args, "--"+option.Name, value)
		}
	}
	return args
}

// Check refuses, by name, an option that does not fit the others.
func (o Options) Check() error {
	for _, option := range o.List() {
		if option.get() == "" {
			continue
		}
		among := func(names ...string) bool { return slices.Contains(names, option.Name) }
		switch {
		case o.ID != nil && !among("id", "classroom"):
			return fmt.Errorf("id settles the whole game, so it cannot be used with %s", option.Name)
		case o.Puzzle != "" && !among("puzzle", "seed", "classroom"):
			return fmt.Errorf("puzzle settles the whole game, so it cannot be used with %s", option.Name)
		case o.Game == Original && !among("game", "seed"):
			return fmt.Errorf("the 1985 program runs as it was written, so it cannot be used with %s", option.Name)
		case !o.Takes.IsZero() && among("max"):
			return errors.New("takes lists every number that a move may take, so it cannot be used with max")
		case o.Game == match.Rows && among("pile", "max"):
			return fmt.Errorf("rows has several piles and no maximum, so it cannot be used with %s: use piles, like 3,5,7", option.Name)
		case o.Game != match.Rows && o.Game != "" && among("piles"):
			return fmt.Errorf("%s has one pile, so it cannot be used with piles: use pile, or the game rows", o.Game)
		case o.Piles != "" && among("pile", "max"):
			return fmt.Errorf("piles is for the game rows, so it cannot be used with %s", option.Name)
		}
	}
	if o.Game == Original && o.Seed != nil && (*o.Seed < 1 || *o.Seed > math.MaxUint16) {
		return fmt.Errorf("seed cannot be %d in the 1985 program: RANDOMIZE takes 1 to %d", *o.Seed, math.MaxUint16)
	}
	return nil
}

// Over returns o, with base's choices wherever o has none. An ID or a puzzle leaves
// no room for any of them but the classroom.
func (o Options) Over(base Options) Options {
	if o.ID != nil || o.Puzzle != "" {
		base = Options{Classroom: base.Classroom}
	}
	if o.Max != 0 || !o.Takes.IsZero() { // either one replaces the other
		base.Max, base.Takes = 0, engine.Takes{}
	}
	return Options{
		Game: cmp.Or(o.Game, base.Game), Level: cmp.Or(o.Level, base.Level), First: cmp.Or(o.First, base.First),
		Last: cmp.Or(o.Last, base.Last), Pile: cmp.Or(o.Pile, base.Pile), Max: cmp.Or(o.Max, base.Max),
		Piles: cmp.Or(o.Piles, base.Piles), Takes: cmp.Or(o.Takes, base.Takes), Seed: cmp.Or(o.Seed, base.Seed), ID: cmp.Or(o.ID, base.ID),
		Puzzle: cmp.Or(o.Puzzle, base.Puzzle), Classroom: o.Classroom || base.Classroom,
	}
}
