package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// warning says whether the scene that starts a game has shown what it would replace.
type warning bool

const (
	warned   warning = true
	unwarned warning = false
)

// replacement is the line that a scene which starts games shows, if doing so would
// replace an unfinished one.
func (a *app) replacement() string {
	if !a.saved.Game.Unfinished() {
		return ""
	}
	return "Replaces your unfinished game."
}

// choose starts a game with the run's options, asking for the level if need be.
func (a *app) choose(game match.Game) {
	options := a.options
	if options.Game = game; options.Level == "" {
		a.Open(&levelChoice{a, options})
		return
	}
	a.deal(options, unwarned)
}

func (a *app) nextSeed() uint32 {
	a.seed++
	return a.seed - 1
}

// newRecord wraps a match that is about to be played.
func (a *app) newRecord(m match.Match, again setup.Options) save.Game {
	a.games++
	return save.Game{Match: m, Key: fmt.Sprintf("%x-%d", a.runID, a.games), Again: again.Terms()}
}

// deal starts the options' game, with the next seed.
func (a *app) deal(options setup.Options, w warning) {
	start, die := options.Terms().Deal(a.nextSeed())
	a.begin(a.newRecord(match.New(start), options), die, w)
}

// openID starts a game that somebody else chose, so it counts as helped. If its
// moves leave nothing to play for, it does not count at all.
func (a *app) openID(m match.Match) {
	record := a.newRecord(m, setup.Like(m.Start))
	record.Helped, record.Counted = true, m.Played() > 0 && m.Decided()
	a.begin(record, 0, unwarned)
}

// begin opens a game with its pieces being dealt. If it would replace a game with
// moves in it, and the player has not been warned, it is saved only once they play.
func (a *app) begin(record save.Game, die int, w warning) {
	b := a.openBoard(record)
	b.startDealing(die)
	b.update(record)
	if record.Match.Now().Over() { // there is nothing to deal
		b.startEnding()
	}
	if w == warned || !b.endangers() {
		b.keep()
	}
}

// resume opens a game where it was left.
func (a *app) resume(record save.Game) *board {
	b := a.openBoard(record)
	b.jump(record)
	return b
}
