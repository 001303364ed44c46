package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/screen/host"
)

const (
	version = 1
	maxSize = 64 << 10
)

// ErrNewer is Decode's error for a state that a later release wrote.
var ErrNewer = fmt.Errorf("%w of zxnim", host.ErrNewerSave)

// stateV1 is the stored form. Once released, a version's meaning is fixed: a
// change needs a new version, a migration, and a new sample in testdata.
type stateV1 struct {
	Version int              `json:"version"`
	Muted   bool             `json:"muted,omitempty"`
	Game    *gameV1          `json:"game,omitempty"`
	Unaided map[string]Score `json:"unaided,omitempty"`
	Helped  map[string]Score `json:"helped,omitempty"`
}

type gameV1 struct {
	ID      string `json:"id"`               // with every move, undone ones included
	Undone  int    `json:"undone,omitempty"` // how many of the last moves are undone
	Helped  bool   `json:"helped,omitempty"`
	Counted bool   `json:"counted,omitempty"`
}

// Encode returns the state as one line of JSON, without a line ending.
func (s State) Encode() []byte {
	stored := stateV1{Version: version, Muted: s.Muted, Unaided: s.Unaided.byName(), Helped: s.Helped.byName()}
	if g := s.Game; g != nil {
		stored.Game = &gameV1{g.Whole().FullID(), g.Whole().Played() - g.Played(), g.Helped, g.Counted}
	}
	data, _ := json.Marshal(stored) // plain data always encodes
	return data
}

// Decode reads what Encode wrote, in this release or an earlier one.
func Decode(data []byte) (State, error) {
	data = []byte(files.DecodeText(data))
	var header struct{ Version int }
	err := json.Unmarshal(data, &header)
	switch {
	case header.Version > version:
		return State{}, ErrNewer
	case len(data) > maxSize:
		return State{}, fmt.Errorf("it is over the limit of %d bytes", maxSize)
	case err != nil:
		return State{}, fmt.Errorf("it is not a zxnim save: %w", err)
	case header.Version < 1:
		return State{}, errors.New("it has no version")
	}

	// An unknown field is damage: writing the state back would lose it.
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var stored stateV1
	if err := decoder.Decode(&stored); err != nil {
		return State{}, err
	}
	s := State{Muted: stored.Muted}
	if s.Game, err = stored.Game.decode(); err != nil {
		return State{}, err
	}
	if err := errors.Join(s.Unaided.fill(stored.Unaided), s.Helped.fill(stored.Helped)); err != nil {
		return State{}, err
	}
	return s, nil
}

func (g *gameV1) decode() (*Game, error) {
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
	return &Game{m.Seek(m.Played() - g.Undone), g.Helped, g.Counted}, nil
}

func (s *Scores) byName() map[string]Score {
	named := map[string]Score{}
	for level, score := range s {
		if score != (Score{}) {
			named[match.LevelNames[level]] = score
		}
	}
	return named
}

func (s *Scores) fill(named map[string]Score) error {
	for name, score := range named {
		level := slices.Index(match.LevelNames[:len(s)], strings.ToLower(strings.TrimSpace(name)))
		if level < 0 {
			return fmt.Errorf("there is no level %.40q to score", name)
		}
		if min(score.Wins, score.Losses, score.Streak, score.Best) < 0 {
			return fmt.Errorf("the score for %s is negative", name)
		}
		s[level] = score
	}
	return nil
}
