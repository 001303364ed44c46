package scenes

import (
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// note is a length in ticks, and a pitch in semitones above middle C.
type note struct {
	ticks int
	pitch float64
}

// rest is the pitch of silence.
const rest = -100

var (
	titleTune = compose(
		note{6, 0}, note{6, 7}, note{6, 12}, note{6, 7}, note{6, 15}, note{6, 14}, note{10, 12}, note{2, rest},
		note{6, -2}, note{6, 5}, note{6, 10}, note{6, 5}, note{6, 14}, note{6, 12}, note{10, 10}, note{2, rest},
		note{6, 8}, note{6, 12}, note{6, 11}, note{6, 14}, note{20, 12})
	winTune = compose(
		note{5, 7}, note{5, 12}, note{5, 16}, note{10, 19}, note{2, rest}, note{5, 9}, note{5, 14}, note{5, 17},
		note{10, 21}, note{2, rest}, note{5, 23}, note{5, 19}, note{5, 23}, note{28, 24})
	lossTune = compose(
		note{14, 3}, note{2, rest}, note{14, -1}, note{2, rest}, note{14, 0}, note{2, rest},
		note{8, -4}, note{8, -5}, note{8, -9}, note{32, -12})

	refusalTune = compose(note{5, -17}, note{3, rest}, note{5, -17})
	selectTune  = compose(note{1, 19})
	hintTune    = compose(note{3, 19}, note{5, 26})
	historyTune = compose(note{2, 12}, note{2, 5})
	rightTune   = compose(note{4, 12}, note{4, 16}, note{8, 19})
)

func rattleTune(face int) sound.Tune { return compose(note{1, float64(3*face - 12)}) }
func dealTune(piece int) sound.Tune  { return compose(note{1, float64(piece - 6)}) }

// takeTune is the blip for the nth piece of a move: rising for one side, falling for the other.
func takeTune(mover engine.Player, n int) sound.Tune {
	if mover == match.You {
		return compose(note{3, float64(10 + 2*n)})
	}
	return compose(note{3, float64(9 - 2*n)})
}

func compose(notes ...note) (tune sound.Tune) {
	for _, n := range notes {
		var err error
		if n.pitch == rest {
			err = tune.Pause(n.ticks)
		} else {
			err = tune.Beep(float64(n.ticks)/screen.TicksPerSecond, n.pitch)
		}
		if err != nil {
			panic("scenes: a note is out of range")
		}
	}
	return tune
}

// ticksOf returns how many ticks pass before a tune has ended.
func ticksOf(tune sound.Tune) int {
	return int((tune.TStates() + sound.TickTStates - 1) / sound.TickTStates)
}
