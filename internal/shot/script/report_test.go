package script

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// outcome plays a script to the closing of its program.
func outcome(p *Player, text string) error {
	s, err := Parse(p.App, "s.zxs", text)
	if err != nil {
		return err
	}
	return cmp.Or(p.Play(s), p.Close())
}

func TestAFailingReportFailsUnlessItIsExpected(t *testing.T) {
	app := basic.App("ends", func(m *basic.Machine) {
		m.Print(screen.Text("Score 0"))
		switch m.InputNumber() {
		case 1:
			m.Plot(300, 0)
		case 2:
			m.Stop()
		}
	})
	const ok, wreck, stop = "type 0\nkey enter\nsettle\n", "type 1\nkey enter\nsettle\n", "type 2\nkey enter\nsettle\n"
	for text, wantPass := range map[string]bool{
		ok + "expect Score 0":                           true,
		stop + "expect Score 0":                         true,
		wreck + "expect B Integer out of range":         true,
		wreck + "snap a\nwait 99\nexpect b integer OUT": true,
		wreck + "expect Score 0":                        false,
		wreck + "until B Integer out of range":          true,
		wreck + "start\nsettle\nexpect Score 0":         false,
	} {
		err := outcome(&Player{App: app}, "settle\n"+text)
		if wantPass && err != nil {
			t.Errorf("%q: %v", text, err)
		}
		if !wantPass {
			testrig.InOrder(t, fmt.Sprint(err), "s.zxs:", "the program stopped: report_test.go:", `expect "B Integer out of range"`)
		}
		if !wantPass && (!errors.Is(err, screen.ErrOutOfRange) || strings.Count(err.Error(), "s.zxs") != 1) {
			t.Errorf("%q: %v", text, err)
		}
	}
	err := outcome(&Player{App: app}, "settle\n"+wreck+`expect "B Integer out of range, 1:1"`)
	testrig.Contains(t, fmt.Sprint(err), "s.zxs:5: expected")
}

// unruly is a toy that calls a function at the key !.
type unruly struct {
	host.Program
	misbehave func()
}

func (u unruly) Tick(e host.Event) host.Output {
	if e.Pressed() == '!' {
		u.misbehave()
	}
	return u.Program.Tick(e)
}

func unrulyApp(misbehave func()) host.App {
	return host.App{New: func(env host.Env) (host.Program, error) {
		toy, err := testrig.Toy().New(env)
		return unruly{toy, misbehave}, err
	}}
}

func TestATickThatNeverReturnsIsGivenUp(t *testing.T) {
	app := unrulyApp(func() { <-t.Context().Done() })
	err := outcome(&Player{App: app, Patience: 20 * time.Millisecond}, "type !")
	if !errors.Is(err, errStuck) || !strings.HasPrefix(err.Error(), "s.zxs:1: the program is stuck: it has not returned for 20ms") {
		t.Error(err)
	}
}

func TestAPanicInAnAwaitedTickIsAFailure(t *testing.T) {
	err := outcome(&Player{App: unrulyApp(func() { panic("boom") }), Patience: time.Hour}, "type +!")
	testrig.InOrder(t, fmt.Sprint(err), "s.zxs:1: panic: boom", "report_test.go")
}

// Patience should add about a microsecond to a tick.
func BenchmarkPatience(b *testing.B) {
	for _, patience := range []time.Duration{0, time.Hour} {
		b.Run(patience.String(), func(b *testing.B) {
			p := &Player{App: testrig.Toy(), Patience: patience, Limit: 1 << 30}
			for b.Loop() {
				if err := p.Send(host.Event{Kind: host.Press, Key: 'a'}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
