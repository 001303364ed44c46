package game

import (
	"fmt"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/screen"
)

// phase is what the board is in the middle of showing.
type phase int

const (
	idle     phase = iota
	tumbling       // the die is rolling
	landed         // the die shows who starts
	dealing        // the pieces arrive
	thinking       // the computer pauses
	taking         // the pieces of a move leave
	ending         // the result's tune and border
)

// The pace of the animation, in ticks.
const (
	tumbleTicks = 5
	landedTicks = 70
	dealTicks   = 1
	thinkTicks  = 50
	takeTicks   = 8
	borderTicks = 18 // a colour: fewer than three changes a second

	tumbles = 9
)

// animation is how much of the game the player has been shown so far.
type animation struct {
	phase   phase
	wait    int    // ticks until the phase's next step
	moves   int    // shown in full
	left    int    // pieces on show
	die     int    // the roll for who starts
	rolls   int    // turns of the die still to come
	opening string // says who starts
}

func (a *animation) busy() bool { return a.phase != idle }

func (a *animation) enter(p phase, ticks int) { a.phase, a.wait = p, ticks }

// face returns what the die shows: a jumble that ends on the roll.
func (a *animation) face() int { return (a.die-1+a.rolls*(a.rolls+3)/2)%6 + 1 }

// shown returns the position after the moves that have been shown.
func (b *board) shown() engine.Position { return b.game.Before(b.moves) }

func (b *board) showsResult() bool { return (b.phase == idle || b.phase == ending) && b.shown().Over() }

// showAt stops the animation, with that many moves shown.
func (b *board) showAt(moves int) {
	b.phase, b.moves = idle, moves
	b.left = b.shown().Left()
}

// deal starts the animation of a new game, with a roll of the die unless that is 0.
func (b *board) deal(die int) {
	b.moves, b.left, b.die = b.game.Played(), 0, die
	b.enter(dealing, dealTicks)
	if die != 0 {
		b.opening = fmt.Sprintf("A roll of %d: %s", die, b.opening)
		b.rolls = tumbles
		b.enter(tumbling, tumbleTicks)
	}
}

// tick reports whether the animation took a step.
func (b *board) tick() bool {
	if !b.busy() {
		return false
	}
	if b.wait--; b.wait > 0 {
		return false
	}
	b.step()
	return true
}

// hurry skips to the player's turn. It stops at the start of the result, so that
// nobody misses it.
func (b *board) hurry() {
	b.step()
	for b.busy() && b.phase != ending {
		b.step()
	}
}

func (b *board) step() {
	switch b.phase {
	case tumbling:
		b.g.play(rattleTune(b.face()))
		b.wait = tumbleTicks
		if b.rolls--; b.rolls == 0 {
			b.g.say(b.opening)
			b.enter(landed, landedTicks)
		}
	case landed:
		b.enter(dealing, dealTicks)
	case dealing:
		if b.left == b.shown().Left() {
			b.catchUp()
			return
		}
		b.left++
		b.wait = dealTicks
		b.g.play(dealTune(b.left))
	case thinking:
		b.enter(taking, 2*takeTicks)
	case taking:
		b.takeOne()
	case ending:
		b.phase = idle
		b.g.play(nil)
	case idle:
	}
}

func (b *board) takeOne() {
	mover, after := b.shown().Turn(), b.game.Before(b.moves+1)
	b.left--
	b.wait = takeTicks
	b.g.play(takeTune(mover, b.shown().Left()-b.left))
	if b.left == after.Left() {
		b.g.say(fmt.Sprintf("%s took %d. %s left.", b.game.Name(mover), b.game.Move(b.moves), b.game.Count(b.left)))
		b.moves++
		b.catchUp()
	}
}

// catchUp starts to show whatever comes next: a move, the result, or nothing.
func (b *board) catchUp() {
	switch now := b.shown(); {
	case b.moves < b.game.Played() && b.game.IsComputer(now.Turn()):
		b.enter(thinking, thinkTicks)
	case b.moves < b.game.Played():
		b.enter(taking, takeTicks)
	case now.Over():
		tune := winTune
		if b.lost() {
			tune = lossTune
		}
		b.g.play(tune)
		b.enter(ending, (ticksOf(tune)/borderTicks+1)*borderTicks)
		b.g.top().focus = 0
		b.g.say(b.outlook() + " " + listControls(b.controls()))
	default:
		b.phase = idle
		b.g.say(b.outlook())
	}
}

// lost reports whether the computer has won.
func (b *board) lost() bool {
	winner, over := b.game.Now().Winner()
	return over && winner != match.You && b.game.Level != match.Human
}

// border returns the border's colour: a rainbow for a win, and a slow red pulse for a loss.
func (b *board) border() screen.Color {
	switch beat := (b.wait - 1) / borderTicks; {
	case b.phase != ending || b.g.Still:
		return borderColor
	case b.lost():
		return [...]screen.Color{screen.Black, screen.Red}[beat/2%2]
	default:
		return [...]screen.Color{screen.Cyan, screen.Green, screen.Yellow, screen.Magenta}[beat%4]
	}
}
