package game

import (
	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
)

// choose starts a game of Sticks or Stones, asking for the level if need be.
func (g *Game) choose(game engine.Variant) {
	if g.options.Level == nil {
		g.open(&levelChoice{g, game})
		return
	}
	g.deal(game, *g.options.Level, g.options)
}

// deal starts a game with the next seed.
func (g *Game) deal(game engine.Variant, level match.Level, options setup.Options) {
	start, die := options.Deal(game, level, g.seed)
	g.seed++
	g.begin(save.Game{Match: match.New(start)}, die, options)
}

func (g *Game) resume() { g.openBoard(*g.saved.Game, setup.Options{}).jump(*g.saved.Game) }

// begin opens a game with its pieces being dealt. Again is for Play again.
func (g *Game) begin(game save.Game, die int, again setup.Options) {
	b := g.openBoard(game, again)
	b.deal(die)
	b.commit(game)
}
