package save

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/plainjson"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	version = 2
	maxSize = 64 << 10
)

// stateV2 is the stored form. Once released, a version's meaning is fixed: a
// change needs a new version, a migration, and a new sample in testdata.
type stateV2 struct {
	Version int               `json:"version"`
	Muted   bool              `json:"muted,omitempty"`
	Game    *gameV2           `json:"game,omitempty"`
	Scores  map[Family]tables `json:"scores,omitempty"`
	Lessons map[Family]int    `json:"lessons,omitempty"`
	Counted []string          `json:"counted,omitempty"`
}

type gameV2 struct {
	gameV1
	Key   string `json:"key"`
	Again string `json:"again"` // as command-line options
}

// tables is one family's scores, by level.
type tables struct {
	Unaided map[match.Level]Score `json:"unaided,omitempty"`
	Helped  map[match.Level]Score `json:"helped,omitempty"`
}

// Encode returns the state as one line of JSON, without a line ending.
func (s State) Encode() []byte {
	stored := stateV2{Version: version, Muted: s.Muted, Lessons: s.Lessons, Counted: s.counted, Scores: map[Family]tables{}}
	if g := s.Game; g != nil {
		whole := g.Match.Whole()
		stored.Game = &gameV2{
			gameV1{whole.FullID(), whole.Played() - g.Match.Played(), g.Helped, g.Counted},
			g.Key, strings.Join(g.Again.Args(), " "),
		}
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
	return plainjson.Marshal(stored)
}

// Decode reads what Encode wrote, in this release or an earlier one. For a later
// release's state, its error wraps host.ErrNewerSave.
func Decode(data []byte) (State, error) {
	text := files.DecodeText(data)
	var header struct {
		Version int `json:"version"`
	}
	err := plainjson.Unmarshal(text, &header, plainjson.Ignore)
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

	// An unknown field is damage: writing the state back would lose it.
	var stored stateV2
	if header.Version == 1 {
		var old stateV1
		err = plainjson.Unmarshal(text, &old, plainjson.Refuse)
		stored = old.migrate()
	} else {
		err = plainjson.Unmarshal(text, &stored, plainjson.Refuse)
	}
	if err != nil {
		return State{}, err
	}
	return stored.decode()
}

func (stored stateV2) decode() (State, error) {
	game, err := stored.Game.decode()
	s := State{Muted: stored.Muted, Game: game, counted: stored.Counted}
	for name, t := range stored.Scores {
		family, familyErr := known("game", name, OnePile, Rows)
		err = errors.Join(err, familyErr, s.fill(Line{Family: family}, t.Unaided), s.fill(Line{Family: family, Helped: true}, t.Helped))
	}
	for name, page := range stored.Lessons {
		family, familyErr := known("lesson", name, OnePile, Rows)
		s.Lessons, err = with(s.Lessons, family, max(page, 0)), errors.Join(err, familyErr)
	}
	if err != nil {
		return State{}, err
	}
	return s, nil
}

func (g *gameV2) decode() (*Game, error) {
	if g == nil {
		return nil, nil
	}
	m, err := match.ParseID(g.ID)
	if err != nil {
		return nil, err
	}
	if g.Undone < 0 || g.Undone > m.Played() {
		return nil, fmt.Errorf("%d moves are undone, in a game of %d", g.Undone, m.Played())
	}
	again, err := setup.Parse(strings.Fields(g.Again))
	if err != nil {
		return nil, fmt.Errorf("the options for playing again: %w", err)
	}
	if g.Again == "" {
		again = guessAgain(m.Start)
	}
	again.Game, again.Level = m.Game, m.Level
	return &Game{Match: m.Seek(m.Played() - g.Undone), Key: g.Key, Again: again.Terms(), Helped: g.Helped, Counted: g.Counted}, nil
}

func (s *State) fill(line Line, table map[match.Level]Score) (err error) {
	for name, score := range table {
		if line.Level, err = known("level", name, match.ComputerLevels...); err != nil {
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
