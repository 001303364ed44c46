package basic

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// nextLine returns the number of the line after its caller's.
func nextLine() int {
	_, _, line, _ := runtime.Caller(1)
	return line + 1
}

func TestReports(t *testing.T) {
	for want, code := range map[string]func(*Machine){
		"0 OK, 0:1":                    func(*Machine) {},
		"0 OK, 20:3":                   func(m *Machine) { m.Line(20, 3) },
		"9 STOP statement, 0:1":        func(m *Machine) { m.Stop(); m.Line(1, 1) },
		"K Invalid colour, 1:1":        func(m *Machine) { m.Line(1, 1); m.Ink(10) },
		"5 Out of screen, 2:1":         func(m *Machine) { m.Line(2, 1); m.Print(screen.At(22, 0)) },
		"B Integer out of range, 3:1":  func(m *Machine) { m.Line(3, 1); m.Beep(11, 0) },
		"B Integer out of range, 4:1":  func(m *Machine) { m.Line(4, 1); m.Pause(-1) },
		"B Integer out of range, 5:1":  func(m *Machine) { m.Line(5, 1); m.Poke(16384, 256) },
		"B Integer out of range, 6:1":  func(m *Machine) { m.Line(6, 1); m.Peek(65536) },
		"B Integer out of range, 7:1":  func(m *Machine) { m.Line(7, 1); m.Randomize(65536) },
		"B Integer out of range, 8:1":  func(m *Machine) { m.Line(8, 1); m.Point(0, 176) },
		"B Integer out of range, 9:1":  func(m *Machine) { m.Line(9, 1); m.Draw(math.MinInt, math.MaxInt) },
		"B Integer out of range, 10:1": func(m *Machine) { m.Line(10, 1); m.Circle(0, 0, math.MaxInt) },
		"A Invalid argument, 11:1":     func(m *Machine) { m.Line(11, 1); m.Usr('v') },
		"C Nonsense in BASIC, 12:1":    func(m *Machine) { m.Line(12, 1); m.InputLine(nil) },
		"6 Number too big, 13:1":       func(m *Machine) { m.Line(13, 1); m.Arc(1, 1, math.NaN()) },
	} {
		equal(t, "the report", lowerScreen(start(t, code).settle().Program), want)
	}
}

func TestAFailureNamesItsLineAndStays(t *testing.T) {
	var line, runs int
	r := start(t, func(m *Machine) {
		defer m.Cls()
		defer func() { _ = recover() }()
		runs++
		m.Print(screen.Text("kept"))
		line = nextLine()
		m.Plot(0, 200)
		t.Error("PLOT returned")
	}).settle().typing("a").wait(9)
	equal(t, "the report", lowerScreen(r.Program), fmt.Sprintf("B Integer out of range, %d:1", line))
	equal(t, "the error", r.Err().Error(), fmt.Sprintf("program_test.go:%d: B Integer out of range", line))
	equal(t, "errors.Is", errors.Is(r.Err(), screen.ErrOutOfRange), true)
	equal(t, "the number of runs", runs, 1)
	testrig.Contains(t, r.Screen().Text(), "kept")
}

func TestAPanicNamesItsPlace(t *testing.T) {
	var line int
	for want, code := range map[string]func(*Machine){
		"index out of range": func(m *Machine) {
			line = nextLine()
			m.Print([]screen.Item{}[m.Peek(0)])
		},
		"negative Repeat count": func(m *Machine) {
			line = nextLine()
			m.Print(screen.Text(strings.Repeat("I", m.Peek(0)-1)))
		},
	} {
		p := New(1, code)
		err := p.Tick(host.Event{}).Err
		testrig.Contains(t, fmt.Sprint(err), fmt.Sprintf("program_test.go:%d", line), "panic: ", want)
		equal(t, "the next tick's error", p.Tick(host.Event{}).Err, err)
		equal(t, "the error of Close", p.Close(), nil)
	}
}

func TestAFreshKeyRunsItAgain(t *testing.T) {
	runs := 0
	r := start(t, func(m *Machine) { runs++; m.Print(Num(runs)); m.Pause(0); m.Stop() }).settle()
	r.send(hold(host.Left)).settle().send(hold(host.Left), release(host.Left), tap(host.Esc)).settle()
	equal(t, "the number of runs after a repeat", runs, 1)
	r.typing("a").settle()
	equal(t, "the screen", strings.TrimSpace(r.Screen().Text()), "2")
}

// A bubble has a clock of its own, and fails if a goroutine is left in it.
func TestCloseLeavesNoGoroutine(t *testing.T) {
	for name, code := range map[string]func(*Machine){
		"INPUT":   func(m *Machine) { m.InputNumber() },
		"PAUSE":   func(m *Machine) { m.Pause(0) },
		"BEEP":    func(m *Machine) { m.Beep(10, 0) },
		"STOP":    func(m *Machine) { m.Stop() },
		"failure": func(m *Machine) { m.Ink(-1) },
		"recover": func(m *Machine) {
			for {
				func() {
					defer func() { _ = recover() }()
					m.Inkey()
				}()
			}
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			unwound := false
			r := start(t, func(m *Machine) {
				defer func() { unwound = true }()
				defer m.Pause(0)
				code(m)
			}).wait(3)
			equal(t, name+": the error of Close", r.Close(), nil)
			equal(t, name+": whether deferred calls were made", unwound, true)
			equal(t, name+": whether a later tick fails", r.Tick(host.Event{}).Err != nil, true)
			New(1, code) // never ticked, so it needs no closing
		})
	}
}

func TestAProgramMayThinkForAsLongAsItLikes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, func(m *Machine) {
			time.Sleep(time.Hour)
			m.Print(screen.Text("42"))
		}).settle()
		testrig.Contains(t, r.Screen().Text(), "42", "0 OK")
	})
}

func TestApp(t *testing.T) {
	var first float64
	app := App("Dice", func(m *Machine) { m.Randomize(0); first = m.Rnd() }, KeyLeft, "z", " ")
	equal(t, "the keys", slices.Equal(app.Keys, []host.Key{host.Left, 'z', ' '}), true)
	_, err := app.New(host.Env{Args: []string{"--level"}})
	equal(t, "the error", fmt.Sprint(err), `Dice has no option "--level"`)

	for seed, want := range map[uint32]float64{1: 149, 65535: 65461, 65536: 149, 0: 149} {
		p, _ := app.New(host.Env{Seed: seed})
		p.Tick(host.Event{})
		equal(t, fmt.Sprint("65536*RND for seed ", seed), first*65536, want)
		equal(t, "the error of Close", p.(*Program).Close(), nil)
	}
}

func TestSpeech(t *testing.T) {
	r := start(t, func(m *Machine) {
		m.Print(screen.At(20, 0), screen.Text("▌ Hello ▐\n"))
		m.InputNumber(screen.Text("Age?"))
		for score := range 30 {
			m.Print(screen.At(21, 0), screen.Text("Score "), Num(score))
		}
		m.Pause(20)
		m.Print(screen.Text("\nBye"))
	}).settle().typing("\n7\n").settle()
	var said []string
	for _, out := range r.outputs {
		if out.Say != "" {
			said = append(said, out.Say)
		}
	}
	equal(t, "what was said", strings.Join(said, "|"), "Hello\nAge?|That will not do: a number, a string or a variable should come here.|Score 29|Bye\n0 OK, 0:1")
}

func BenchmarkPollingTick(b *testing.B) {
	p := New(1, func(m *Machine) {
		for {
			m.Inkey()
		}
	})
	defer p.Close()
	for b.Loop() {
		p.Tick(host.Event{})
	}
}
