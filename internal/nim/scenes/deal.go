package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// choose starts a game with the run's options, asking for the level if need be.
func (a *app) choose(game match.Game) {
	options := a.options
	options.Game = game
	if options.Level == "" {
		a.Open(&levelChoice{a, options})
		return
	}
	a.deal(options)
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
func (a *app) deal(options setup.Options) {
	start, die := options.Terms().Deal(a.nextSeed())
	a.begin(a.newRecord(match.New(start), options), die)
}

// playAgain starts the game that follows another. After a lesson's game it is helped, as that was.
func (a *app) playAgain(last save.Game) {
	start, die := last.Again.Deal(a.nextSeed())
	record := a.newRecord(match.New(start), last.Again)
	record.Helped, record.Taught = last.Taught, last.Taught
	a.begin(record, die)
}

// openID starts a game that somebody else chose, so it counts as helped. If its
// moves leave nothing to play for, it does not count at all.
func (a *app) openID(m match.Match) {
	record := a.newRecord(m, setup.Like(m.Start))
	record.Helped, record.Counted = true, m.Played() > 0 && m.Decided()
	a.beginOnce(record, 0)
}

// openOptions starts the game that the run's options deal. Only with a seed do they name one game.
func (a *app) openOptions() {
	if a.options.Seed == nil {
		a.deal(a.options)
		return
	}
	start, die := a.options.Terms().Deal(a.nextSeed())
	a.beginOnce(a.newRecord(match.New(start), a.options), die)
}

// beginOnce is begin for a game that a link names, which goes on where it was left if it is unfinished.
func (a *app) beginOnce(record save.Game, die int) {
	begun, found := a.saved.Following(record.Match)
	if !found {
		a.begin(record, die)
		return
	}
	a.resume(begun)
	if begun.Match.Played() > record.Match.Reply().Played() {
		a.Tell("This game is as you left it. The Menu can restart it.")
	}
}

// begin opens a game with its pieces being dealt, after a roll of the die unless that is 0.
func (a *app) begin(record save.Game, die int) {
	b := a.openBoard(record)
	b.startDealing(die)
	b.update(record)
	if record.Match.Now().Over() { // there is nothing to deal
		b.startEnding()
	}
}

// resume opens a game where it was left, and makes it the latest.
func (a *app) resume(record save.Game) { a.openBoard(record).jump(record) }
