package basic

import (
	"math"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// heard returns the tones of a run, and the silence before each but the first, in T-states.
func (r *testRun) heard() (tones sound.Tune, gaps []int) {
	now, end := 0, 0
	for tick, out := range r.outputs {
		now = max(now, tick*sound.TickTStates) + out.Delay
		for _, tone := range out.Tune {
			length := tone.Cycles() * tone.Period()
			if tone.Hz() > 0 {
				tones, gaps, end = append(tones, tone), append(gaps, now-end), now+length
			}
			now += length
		}
	}
	return tones, gaps[1:]
}

func TestShortBeepsJoinExactly(t *testing.T) {
	for gap, between := range map[int]func(*Machine){0: func(*Machine) {}, statementTime: func(m *Machine) { m.Plot(0, 0) }} {
		var want sound.Tune
		tones, gaps := start(t, func(m *Machine) {
			for pitch := range 60 {
				seconds := 0.003 * float64(1+pitch%9)
				m.Beep(seconds, float64(pitch))
				equal(t, "the error", want.Beep(seconds, float64(pitch)), nil)
				between(m)
			}
		}).settle().heard()
		if !slices.Equal(tones, want) || slices.Min(gaps) != gap || slices.Max(gaps) != gap {
			t.Errorf("heard %v with gaps of %v; want %v with gaps of %d", tones, gaps, want, gap)
		}
	}
}

func TestBeepBlocksAndStopsTheFrameCounter(t *testing.T) {
	frames := -1
	r := start(t, func(m *Machine) { m.Poke(23672, 7); m.Beep(1, 9); frames = m.Peek(23672) }).settle()
	equal(t, "the number of ticks", len(r.outputs), 51)
	equal(t, "the frame counter", frames, 7)
}

func TestEveryLoopLetsTicksPass(t *testing.T) {
	for _, statement := range []func(*Machine){
		func(m *Machine) { m.Beep(0, 0) },
		func(m *Machine) { m.Line(1, 1) },
		func(m *Machine) { m.Usr('a') },
		func(m *Machine) { m.Print() },
		func(m *Machine) { m.Draw(0, 0) },
	} {
		calls := 0
		start(t, func(m *Machine) {
			for ; calls < 10_000; calls++ {
				statement(m)
			}
		}).wait(2)
		equal(t, "whether the loop is under way", 0 < calls && calls < 10_000, true)
	}
}

// The ROM's times are the cost of adding the statement to a FOR loop, in an emulator.
func TestPaceIsNearTheROMs(t *testing.T) {
	at := screen.At(5, 5)
	for _, c := range []struct {
		basic   string
		tStates float64
		code    func(*Machine)
	}{
		{`IF INKEY$="a" THEN STOP`, 8982, func(m *Machine) { m.Inkey() }},
		{`PRINT AT x,x;"a";`, 17562, func(m *Machine) { m.Print(at, screen.Text("a")) }},
		{`PRINT AT x,x;a$; (21 letters)`, 51349, func(m *Machine) { m.Print(at, screen.Text("aaaaaaaaaaaaaaaaaaaaa")) }},
		{`PLOT x,x`, 11122, func(m *Machine) { m.Plot(5, 5) }},
		{`PLOT x,x: DRAW 201,100`, 155487, func(m *Machine) { m.Plot(5, 5); m.Draw(201, 100) }},
		{`CIRCLE 100,88,5`, 1321800, func(m *Machine) { m.Circle(100, 88, 5) }},
		{`CIRCLE 100,88,80`, 3448809, func(m *Machine) { m.Circle(100, 88, 80) }},
		{`PLOT 50,80: DRAW 100,0,3`, 2410850, func(m *Machine) { m.Plot(50, 80); m.Arc(100, 0, 3) }},
		{`CLS`, 167605, (*Machine).Cls},
		{`LET x=RND`, 51966, func(m *Machine) { m.Rnd() }},
		{`POKE 30000,x`, 9161, func(m *Machine) { m.Poke(30000, 5) }},
	} {
		var tStates int64
		start(t, func(m *Machine) { c.code(m); m.Beep(0.001, 60); tStates = m.machine.Clock() - 3500 }).settle()
		ratio := float64(tStates) / c.tStates
		t.Logf("%.2f times the ROM's: %s", ratio, c.basic)
		if math.Abs(ratio-1) > 0.2 {
			t.Errorf("%s takes %d T-states, and %.0f in the ROM", c.basic, tStates, c.tStates)
		}
	}
}
