package save

import (
	"encoding/json"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// readVersion reads the stored form of any version, as that of the current one.
func readVersion(version int, text string) (storedState, error) {
	switch version {
	case 1:
		old, err := readJSON[stateV1](text)
		return old.migrate().migrate(), err
	case 2:
		old, err := readJSON[stateV2](text)
		return old.migrate(), err
	default: // version 3 only lacks some fields
		return readJSON[storedState](text)
	}
}

// keyV1 is the key of a game that has none, as in version 1.
const keyV1 = "v1"

// stateV1 knows only games with one pile.
type stateV1 struct {
	Version int              `json:"version"`
	Muted   bool             `json:"muted"`
	Game    *json.RawMessage `json:"game"`
	tables
}

func (old stateV1) migrate() stateV2 {
	return stateV2{Muted: old.Muted, Game: old.Game, Scores: map[Family]tables{OnePile: old.tables}}
}

// stateV2 has one game, and one page for each lesson.
type stateV2 struct {
	Version int               `json:"version"`
	Muted   bool              `json:"muted"`
	Game    *json.RawMessage  `json:"game"`
	Scores  map[Family]tables `json:"scores"`
	Lessons map[Family]int    `json:"lessons"`
	Counted []string          `json:"counted"`
}

func (old stateV2) migrate() storedState {
	s := storedState{Muted: old.Muted, Scores: old.Scores, Counted: old.Counted}
	if old.Game != nil {
		s.Games = []json.RawMessage{*old.Game}
	}
	for family, page := range old.Lessons {
		s.Lessons = with(s.Lessons, family, Lesson{Page: page, Furthest: page})
	}
	return s
}

// guessAgain supplies what version 1 did not keep. A start that its own seed deals
// is followed by a fresh deal. Any other was chosen, and so is kept.
func guessAgain(start match.Start) setup.Options {
	fresh := setup.Options{Game: start.Game, Level: start.Level, Last: setup.Like(start).Last}
	if dealt, _ := fresh.Deal(start.Seed); dealt == start {
		return fresh
	}
	return setup.Like(start)
}
