package match

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/engine"
)

// An ID is GAME-PILE-MAX-LAST-LEVEL-FIRST-SEED, then -MOVES if there are any.
// People keep IDs, so no letter may ever change its meaning.
const (
	exampleID = "STICKS-22-5-L-X-Y-1985"
	maxIDSize = 200

	lastLetters  = "LW"    // loses, wins
	levelLetters = "ENXHP" // by Level; P is a second person
	firstLetters = "YC"    // by engine.Player: you, computer
)

// ID names the start. It is at most 28 characters long.
func (s Start) ID() string {
	p, last := s.Position, 0
	if p.Rules().LastWins {
		last = 1
	}
	return fmt.Sprintf("%s-%d-%d-%c-%c-%c-%d", strings.ToUpper(GameNames[s.Game]), p.Left(), p.Rules().Max,
		lastLetters[last], levelLetters[s.Level], firstLetters[p.Turn()], s.Seed)
}

// FullID names the start and the moves that stand.
func (m Match) FullID() string {
	if m.played == 0 {
		return m.ID()
	}
	return m.ID() + "-" + m.Moves()
}

// ParseID reads an ID or a FullID, in any letter case, ignoring spaces around
// its parts. An error names the part that is wrong.
func ParseID(id string) (Match, error) {
	if len(id) > maxIDSize {
		return Match{}, fmt.Errorf("a game ID has at most %d characters, like %s", maxIDSize, exampleID)
	}
	parts := strings.Split(id, "-")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	m, err := parseParts(parts)
	if err != nil {
		return Match{}, fmt.Errorf("game ID %q: %w", strings.TrimSpace(id), err)
	}
	return m, nil
}

func parseParts(parts []string) (Match, error) {
	r := idReader{parts: parts}
	game := r.choice("game", GameNames, "STICKS or STONES")
	pile := r.number("pile", SmallestPile, LargestPile)
	most := r.number("maximum", SmallestMax, LargestMax)
	last := r.letter("last-one rule", lastLetters, "L (loses) or W (wins)")
	level := r.letter("level", levelLetters, "E (easy), N (novice), X (expert), H (hard) or P (two players)")
	first := r.letter("first player", firstLetters, "Y (you) or C (computer)")
	seed := r.number("seed", 0, math.MaxUint32)
	if r.err != nil {
		return Match{}, r.err
	}
	if len(r.parts) > 1 {
		return Match{}, fmt.Errorf("%q is one part too many: only the moves follow the seed", r.parts[1])
	}
	position, err := engine.NewPosition(int(pile), engine.Rules{Max: int(most), LastWins: last == 1}, engine.Player(first))
	if err != nil {
		return Match{}, err
	}

	m := New(Start{Game: engine.Variant(game), Level: Level(level), Position: position, Seed: uint32(seed)})
	for _, digit := range strings.Join(r.parts, "") {
		if digit < '0' || digit > '9' {
			return Match{}, fmt.Errorf("move %d is %q; the moves must be digits", m.played+1, digit)
		}
		if m, err = m.Play(int(digit - '0')); err != nil {
			return Match{}, fmt.Errorf("move %d: %w", m.played+1, err)
		}
	}
	return m, nil
}

// idReader takes the parts of an ID in turn, and keeps the first error.
type idReader struct {
	parts []string
	err   error
}

func (r *idReader) take(name, allowed string, accept func(part string) bool) {
	switch {
	case r.err != nil:
	case len(r.parts) == 0:
		r.err = fmt.Errorf("the %s is missing; a whole ID is like %s", name, exampleID)
	case !accept(r.parts[0]):
		r.err = fmt.Errorf("the %s is %q; it must be %s", name, r.parts[0], allowed)
	default:
		r.parts = r.parts[1:]
	}
}

func (r *idReader) choice(name string, choices []string, allowed string) (index int) {
	r.take(name, allowed, func(part string) bool {
		index = slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, part) })
		return index >= 0
	})
	return index
}

func (r *idReader) letter(name, letters, allowed string) int {
	return r.choice(name, strings.Split(letters, ""), allowed)
}

func (r *idReader) number(name string, lo, hi uint64) (n uint64) {
	r.take(name, fmt.Sprintf("%d to %d", lo, hi), func(part string) bool {
		var err error
		n, err = strconv.ParseUint(part, 10, 64)
		return err == nil && lo <= n && n <= hi
	})
	return n
}
