package save

import (
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// stateV1 is the stored form of version 1, which knew only games with one pile.
type stateV1 struct {
	Version int     `json:"version"`
	Muted   bool    `json:"muted"`
	Game    *gameV1 `json:"game"`
	tables
}

type gameV1 struct {
	ID      string `json:"id"`               // with every move, undone ones included
	Undone  int    `json:"undone,omitempty"` // how many of the last moves are undone
	Helped  bool   `json:"helped,omitempty"`
	Counted bool   `json:"counted,omitempty"`
}

func (old stateV1) migrate() stateV2 {
	s := stateV2{Muted: old.Muted, Scores: map[Family]tables{OnePile: old.tables}}
	if old.Game != nil {
		s.Game = &gameV2{gameV1: *old.Game, Key: "v1"}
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
