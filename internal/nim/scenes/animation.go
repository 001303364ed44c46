package scenes

import "github.com/zxnim/zxnim/internal/nim/match"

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
	phase  phase
	wait   int // ticks until the phase's next step
	moves  int // shown in full
	pieces int // dealt so far, or taken so far by the move that is being shown
	die    int // the roll for who starts, or 0
	rolls  int // turns of the die still to come
}

func (a *animation) enter(p phase, ticks int) { a.phase, a.wait, a.pieces = p, ticks, 0 }

// face returns what the die shows: a jumble that ends on the roll.
func (a *animation) face() int { return (a.die-1+a.rolls*(a.rolls+3)/2)%6 + 1 }

// shown returns the position after the moves that have been shown.
func (b *board) shown() match.Position { return b.match().Before(b.show.moves) }

// shownSizes returns how many pieces of each pile are on the table at this moment.
func (b *board) shownSizes() []int {
	sizes := b.shown().Sizes()
	switch b.show.phase {
	case dealing:
		dealt := b.show.pieces
		for i := range sizes {
			sizes[i] = min(sizes[i], dealt)
			dealt -= sizes[i]
		}
	case taking:
		sizes[b.match().Move(b.show.moves).Pile] -= b.show.pieces
	default:
	}
	return sizes
}

func (b *board) showsDie() bool { return b.show.phase == tumbling || b.show.phase == landed }

func (b *board) showsResult() bool { return !b.Busy() && b.shown().Over() }

// startDealing starts the animation of a new game, with a roll of the die unless that is 0.
func (b *board) startDealing(die int) {
	b.show = animation{moves: b.match().Played(), die: die, rolls: tumbles}
	b.show.enter(dealing, dealTicks)
	if die != 0 {
		b.show.enter(tumbling, tumbleTicks)
	}
}

// Moving implements ui.Animator.
func (b *board) Moving() bool { return b.show.phase != idle }

// Busy implements ui.Animator. The result can be acted on while its tune plays.
func (b *board) Busy() bool { return b.Moving() && b.show.phase != ending }

// Hurry implements ui.Animator. It stops at the start of the result, so that nobody misses it.
func (b *board) Hurry() {
	if !b.Busy() {
		b.show.phase = idle
	}
	for b.Busy() {
		b.step()
	}
}

// Tick implements ui.Animator.
func (b *board) Tick() bool {
	if !b.Moving() {
		return false
	}
	b.show.wait--
	if b.show.wait > 0 {
		return b.show.phase == ending && b.show.wait%borderTicks == 0
	}
	b.step()
	return true
}

func (b *board) step() {
	switch show := &b.show; show.phase {
	case tumbling:
		b.app.Play(rattleTune(show.face()))
		show.wait = tumbleTicks
		show.rolls--
		if show.rolls == 0 {
			b.app.Say(b.rollWords())
			show.enter(landed, landedTicks)
		}
	case landed:
		show.enter(dealing, dealTicks)
	case dealing:
		if show.pieces == b.shown().Left() {
			b.catchUp()
			return
		}
		show.pieces++
		show.wait = dealTicks
		b.app.Play(dealTune(show.pieces))
	case thinking:
		show.enter(taking, 2*takeTicks)
	case taking:
		show.pieces++
		show.wait = takeTicks
		b.app.Play(takeTune(b.shown().Turn(), show.pieces))
		if show.pieces == b.match().Move(show.moves).Take {
			b.finishMove()
		}
	case ending, idle:
		show.phase = idle
	}
}

func (b *board) finishMove() {
	m, move := b.match(), b.show.moves
	b.show.moves++
	deed := m.Deed(move, m.Game.Taking)
	if b.explains(move) {
		deed += ", because " + m.Reason(move)
	}
	b.app.Say(deed + ". " + describePieces(m.Game, b.shown()))
	b.catchUp()
}

// catchUp starts to show whatever comes next: a move, the result, or nothing.
func (b *board) catchUp() {
	m, now := b.match(), b.shown()
	switch pending := b.show.moves < m.Played(); {
	case pending && match.IsAnswer(m.Move(b.show.moves)):
		b.app.Blip()
		b.finishMove()
	case pending && m.IsComputer(now.Turn()):
		b.show.enter(thinking, thinkTicks)
	case pending:
		b.show.enter(taking, takeTicks)
	case now.Over():
		b.startEnding()
		b.app.Say(b.turnOrResult())
		b.app.SayKeys()
	default:
		b.show.phase = idle
		b.app.Say(b.turnOrResult())
	}
}

func (b *board) startEnding() {
	tune := winTune
	if b.match().Lost() {
		tune = lossTune
	}
	b.app.Play(tune)
	b.show.enter(ending, (ticksOf(tune)/borderTicks+1)*borderTicks)
	b.app.ResetFocus()
}
