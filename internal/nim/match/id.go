package match

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/engine"
)

// An ID is GAME-PILE-MAX-LAST-LEVEL-FIRST-SEED, then -MOVES if there are any. Rows
// has a digit for each row in place of PILE-MAX. A take set, as T and its digits,
// stands in place of MAX, or after the rows. People keep IDs, so no letter may ever
// change its meaning.
const (
	exampleID     = "STICKS-22-5-L-X-Y-1985"
	exampleRowsID = "ROWS-357-L-X-A-1985"
	takesMark     = "T"
	maxIDSize     = 200
)

// code is how an ID spells each value of one of its parts.
type code[T comparable] map[T]string

var (
	gameCode   = code[Game]{Sticks: "STICKS", Stones: "STONES", Rows: "ROWS"}
	lastCode   = code[bool]{false: "L", true: "W"}
	levelCode  = code[Level]{Easy: "E", Novice: "N", Expert: "X", Hard: "H", Human: "P"}
	firstCode  = code[First]{YouFirst: "Y", OpponentFirst: "C", Ask: "A"}
	answerCode = code[Move]{GoFirst: "Y", GoSecond: "C"}
)

func (c code[T]) find(text string) (found T, ok bool) {
	for value, spelling := range c {
		if strings.EqualFold(spelling, text) {
			return value, true
		}
	}
	return found, false
}

// ID names the start. It is at most 28 characters long, or with a take set, 37.
func (s Start) ID() string {
	pieces := JoinNumbers(s.Sizes.List(), "")
	if !s.Takes.IsZero() {
		pieces += "-" + takesMark + JoinNumbers(s.Takes.List(), "")
	} else if s.Game != Rows {
		pieces += "-" + strconv.Itoa(s.Max)
	}
	return fmt.Sprintf("%s-%s-%s-%s-%s-%d",
		gameCode[s.Game], pieces, lastCode[s.LastWins], levelCode[s.Level], firstCode[s.First], s.Seed)
}

// Notation spells a move as an ID does: "3", "B3" in Rows, and "Y" or "C" for who starts.
func (s Start) Notation(m Move) string {
	switch {
	case IsAnswer(m):
		return answerCode[m]
	case s.Game == Rows:
		return RowName(m.Pile) + strconv.Itoa(m.Take)
	default:
		return strconv.Itoa(m.Take)
	}
}

// Moves spells the moves that stand, with a separator between them.
func (m Match) Moves(separator string) string {
	moves := make([]string, m.played)
	for i := range moves {
		moves[i] = m.Notation(m.Move(i))
	}
	return strings.Join(moves, separator)
}

// FullID names the start and the moves that stand.
func (m Match) FullID() string { return strings.TrimSuffix(m.ID()+"-"+m.Moves(""), "-") }

// ParseID reads an ID or a FullID, in any letter case, ignoring spaces around
// its parts. An error names the part that is wrong.
func ParseID(id string) (Match, error) {
	if len(id) > maxIDSize {
		return Match{}, fmt.Errorf("a game ID has at most %d characters, like %s", maxIDSize, exampleID)
	}
	r := idReader{parts: strings.Split(id, "-"), example: exampleID}
	m := New(r.start())
	switch {
	case r.err != nil:
	case len(r.parts) > 1:
		r.err = fmt.Errorf("%q is one part too many: only the moves follow the seed", strings.TrimSpace(r.parts[1]))
	case len(r.parts) == 1:
		m, r.err = m.replay([]rune(strings.ToUpper(strings.TrimSpace(r.parts[0]))))
	}
	if r.err != nil {
		return Match{}, fmt.Errorf("game ID %q: %w", strings.TrimSpace(id), r.err)
	}
	return m, nil
}

func (m Match) replay(moves []rune) (Match, error) {
	for len(moves) > 0 {
		var move Move
		var ok bool
		size, allowed := 1, "the moves must be digits"
		switch {
		case m.Now().Asking:
			move, ok = answerCode.find(string(moves[0]))
			allowed = "it must say who starts, Y (you) or C (computer)"
		case m.Game == Rows:
			size, allowed = min(2, len(moves)), "a move is a row and a number, like B3"
			move, ok = ParseRowMove(string(moves[:size]))
		default:
			move.Take, ok = int(moves[0]-'0'), '0' <= moves[0] && moves[0] <= '9'
		}
		if !ok {
			return m, fmt.Errorf("move %d is %q; %s", m.played+1, string(moves[:size]), allowed)
		}
		var err error
		m, err = m.Play(move)
		if err != nil {
			return m, fmt.Errorf("move %d: %w", m.played+1, err)
		}
		moves = moves[size:]
	}
	return m, nil
}

// idReader takes the parts of an ID in turn, and keeps the first error.
type idReader struct {
	parts   []string
	example string
	err     error
}

func (r *idReader) start() (s Start) {
	s.Game = read(r, "game", "STICKS, STONES or ROWS", gameCode.find)
	if s.Game == Rows {
		r.example = exampleRowsID
		s.Sizes = read(r, "list of rows", "2 to 4 digits from 1 to 9", func(part string) (Sizes, bool) {
			return ParseSizes(strings.Split(part, ""))
		})
	} else {
		s.Sizes[0] = int(r.number("pile", SmallestPile, LargestPile))
	}
	s.Takes = r.takes()
	if s.Takes.IsZero() && s.Game != Rows {
		s.Max = int(r.number("maximum", SmallestMax, LargestMax))
	}
	s.LastWins = read(r, "last-one rule", "L (loses) or W (wins)", lastCode.find)
	s.Level = read(r, "level", "E (easy), N (novice), X (expert), H (hard) or P (two players)", levelCode.find)
	s.First = read(r, "first player", "Y (you), C (computer) or A (ask)", firstCode.find)
	s.Seed = uint32(r.number("seed", 0, math.MaxUint32))
	return s
}

// takes reads a take set, if the next part is one.
func (r *idReader) takes() engine.Takes {
	if r.err != nil || len(r.parts) == 0 {
		return engine.Takes{}
	}
	part := strings.TrimSpace(r.parts[0])
	digits, isSet := strings.CutPrefix(strings.ToUpper(part), takesMark)
	if !isSet {
		return engine.Takes{}
	}
	r.parts = r.parts[1:]
	takes, err := ParseTakes(strings.Split(digits, ""))
	if err != nil {
		r.err = fmt.Errorf("the take set is %q; %w", part, err)
	}
	return takes
}

func read[T comparable](r *idReader, name, allowed string, parse func(part string) (T, bool)) (value T) {
	if r.err != nil {
		return value
	}
	if len(r.parts) == 0 {
		r.err = fmt.Errorf("the %s is missing; a whole ID is like %s", name, r.example)
		return value
	}
	part := strings.TrimSpace(r.parts[0])
	value, ok := parse(part)
	r.parts = r.parts[1:]
	if !ok {
		r.err = fmt.Errorf("the %s is %q; it must be %s", name, part, allowed)
	}
	return value
}

func (r *idReader) number(name string, lo, hi uint64) uint64 {
	return read(r, name, fmt.Sprintf("%d to %d", lo, hi), func(part string) (uint64, bool) {
		n, err := strconv.ParseUint(part, 10, 64)
		return n, err == nil && lo <= n && n <= hi
	})
}
