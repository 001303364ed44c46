package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	version = 4
	maxSize = 1 << 20
)

// storedState is the stored form. Once released, a version's meaning is fixed: a
// change needs a new version, a migration, and a new sample in testdata.
type storedState struct {
	Version int                 `json:"version"`
	Muted   bool                `json:"muted,omitempty"`
	Games   []json.RawMessage   `json:"games,omitempty"` // read one by one, so that a bad one costs no more
	Scores  map[Family]tables   `json:"scores,omitempty"`
	Lessons map[Family]Lesson   `json:"lessons,omitempty"`
	Puzzles map[string]Progress `json:"puzzles,omitempty"`
	Worths  map[string]int      `json:"worths,omitempty"`
	Counted []string            `json:"counted,omitempty"`
}

// storedGame is a game of any version. Each has only added fields.
type storedGame struct {
	ID        string `json:"id"`                  // with every move, undone ones included
	Undone    int    `json:"undone,omitempty"`    // how many of the last moves are undone
	Restarted bool   `json:"restarted,omitempty"` // and then Restart was the latest step
	Helped    bool   `json:"helped,omitempty"`
	Taught    bool   `json:"taught,omitempty"`
	Counted   bool   `json:"counted,omitempty"`
	Puzzle    string `json:"puzzle,omitempty"`
	Day       string `json:"day,omitempty"`
	Key       string `json:"key"`
	Again     string `json:"again"` // as command-line options
}

// tables is one family's scores, by level.
type tables struct {
	Unaided map[match.Level]Score `json:"unaided,omitempty"`
	Helped  map[match.Level]Score `json:"helped,omitempty"`
}

// Encode returns the state as one line of JSON, without a line ending.
func (s State) Encode() []byte {
	stored := storedState{Version: version, Muted: s.Muted, Lessons: s.Lessons, Puzzles: s.Puzzles, Worths: s.Worths, Counted: s.counted, Scores: map[Family]tables{}}
	for _, game := range s.Games {
		stored.Games = append(stored.Games, game.encode())
	}
	for line, score := range s.Scores {
		t := stored.Scores[line.Family]
		if line.Helped {
			t.Helped = with(t.Helped, line.Level, score)
		} else {
			t.Unaided = with(t.Unaided, line.Level, score)
		}
		stored.Scores[line.Family] = t
	}
	data, _ := json.Marshal(stored) // it is all plain data
	return data
}

func (g Game) encode() json.RawMessage {
	m := g.Match
	if m.Restarted() {
		m, _ = m.Redo()
	}
	var day string
	if g.Day != 0 {
		day = g.Day.String()
	}
	data, _ := json.Marshal(storedGame{
		ID: m.Whole().FullID(), Undone: m.Whole().Played() - m.Played(), Restarted: g.Match.Restarted(), Day: day,
		Helped: g.Helped, Taught: g.Taught, Counted: g.Counted, Puzzle: g.Puzzle, Key: g.Key, Again: strings.Join(g.Again.Args(), " "),
	})
	return data
}

// Decode reads what Encode wrote, in this release or an earlier one. For a later
// release's state, its error wraps host.ErrNewerSave. A game that cannot be read is
// no error: see State.Unreadable.
func Decode(data []byte) (State, error) {
	text := files.DecodeText(data)
	var header struct {
		Version int `json:"version"`
	}
	err := json.Unmarshal([]byte(text), &header)
	switch {
	case header.Version > version:
		return State{}, fmt.Errorf("%w of zxnim", host.ErrNewerSave)
	case len(text) > maxSize:
		return State{}, fmt.Errorf("it is over the limit of %d bytes", maxSize)
	case strings.TrimSpace(text) == "":
		return State{}, errors.New("it is empty")
	case err != nil:
		return State{}, fmt.Errorf("it is not a zxnim save: %w", err)
	case header.Version < 1:
		return State{}, errors.New("it has no version")
	}
	stored, err := readVersion(header.Version, text)
	if err != nil {
		return State{}, err
	}
	return stored.decode()
}

// readJSON takes an unknown field for damage, as writing the value back would lose it.
func readJSON[T storedState | storedGame | stateV1 | stateV2](text string) (value T, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&value)
	return value, err
}

func (stored storedState) decode() (State, error) {
	s := State{Muted: stored.Muted, Puzzles: stored.Puzzles, Worths: stored.Worths, counted: stored.Counted}
	for _, text := range stored.Games {
		game, err := decodeGame(text)
		if err != nil {
			s.Unreadable = append(s.Unreadable, err)
			continue
		}
		s.Games = append(s.Games, game)
	}
	var errs []error
	for name, t := range stored.Scores {
		family, err := known("game", name, OnePile, Rows)
		errs = append(errs, err, s.fill(Line{Family: family}, t.Unaided), s.fill(Line{Family: family, Helped: true}, t.Helped))
	}
	for name, lesson := range stored.Lessons {
		family, err := known("lesson", name, OnePile, Rows, Worths)
		errs = append(errs, err)
		s.Lessons = with(s.Lessons, family, Lesson{Page: max(lesson.Page, 0), Furthest: max(lesson.Page, lesson.Furthest, 0)})
	}
	if err := errors.Join(errs...); err != nil {
		return State{}, err
	}
	return s, nil
}

func decodeGame(text json.RawMessage) (Game, error) {
	g, err := readJSON[storedGame](string(text))
	if err != nil {
		return Game{}, err
	}
	m, err := match.ParseID(g.ID)
	if err != nil {
		return Game{}, err
	}
	if g.Undone < 0 || g.Undone > m.Played() {
		return Game{}, fmt.Errorf("%d moves are undone, in a game of %d", g.Undone, m.Played())
	}
	m = m.Seek(m.Played() - g.Undone)
	if g.Restarted {
		m = m.Restart()
	}
	if g.Puzzle != "" && !puzzle.IsKey(g.Puzzle) {
		return Game{}, fmt.Errorf("there is no puzzle %.40q", g.Puzzle)
	}
	again, err := setup.Parse(strings.Fields(g.Again))
	if err != nil || g.Again == "" {
		again = guessAgain(m.Start)
	}
	again.Game, again.Level = m.Game, m.Level
	day, _ := host.ParseDate(g.Day) // a game is worth keeping without its date
	return Game{
		Match: m, Key: cmp.Or(g.Key, keyV1), Again: again.Terms(), Puzzle: g.Puzzle, Day: day,
		Helped: g.Helped, Taught: g.Taught, Counted: g.Counted,
	}, nil
}

func (s *State) fill(line Line, table map[match.Level]Score) (err error) {
	for name, score := range table {
		line.Level, err = known("level", name, match.ComputerLevels...)
		if err != nil {
			return err
		}
		if min(score.Wins, score.Losses, score.Streak, score.Best) < 0 {
			return fmt.Errorf("the score for %s is negative", name)
		}
		s.Scores = with(s.Scores, line, score)
	}
	return nil
}

// known reads a name in any letter case.
func known[T ~string](what string, name T, allowed ...T) (T, error) {
	if plain := T(strings.ToLower(strings.TrimSpace(string(name)))); slices.Contains(allowed, plain) {
		return plain, nil
	}
	return "", fmt.Errorf("there is no %s %.40q", what, name)
}
