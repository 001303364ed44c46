package workbench

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen/host"
)

// fakePage runs what a bench gives it, and keeps each id's saved state.
type fakePage struct {
	t      *testing.T
	bench  *Bench
	runner *host.Runner
	id     string
	saves  map[string][]byte
	status Status
}

func newPage(t *testing.T) *fakePage {
	p := &fakePage{t: t, saves: map[string][]byte{}}
	p.bench = New(p)
	return p
}

func (p *fakePage) Replace(app host.App, id string) (err error) {
	p.id = id
	p.runner, err = host.Start(app, host.Env{Seed: 1, Browser: true, Saved: p.saves[id]})
	return err
}

func (p *fakePage) Wake() {}

func (p *fakePage) Show(status string) {
	p.status = Status{}
	if err := json.Unmarshal([]byte(status), &p.status); err != nil {
		p.t.Fatal(err)
	}
}

func (p *fakePage) tick(e host.Event) {
	if out := p.runner.Tick(e); out.Save != nil {
		p.saves[p.id] = out.Save(p.saves[p.id])
	}
}

// settle ticks until the run waits, or for ten seconds.
func (p *fakePage) settle() {
	for i := 0; i == 0 || i < 500 && !p.runner.Settled(); i++ {
		p.tick(host.Event{})
	}
}

func (p *fakePage) try(name string, argument any) (refusal string) {
	text, _ := json.Marshal(argument)
	var answer struct{ Error string }
	if err := json.Unmarshal([]byte(p.bench.Answer(name, string(text))), &answer); err != nil {
		p.t.Fatal(err)
	}
	if p.runner != nil {
		p.settle()
	}
	return answer.Error
}

func (p *fakePage) call(name string, argument any) *fakePage {
	p.t.Helper()
	if refusal := p.try(name, argument); refusal != "" {
		p.t.Fatal(refusal)
	}
	return p
}

func (p *fakePage) start(text string, step bool) *fakePage {
	p.t.Helper()
	return p.call("run", request{Program: Program{Name: "test", Text: text}, ID: "1", Step: step})
}

func (p *fakePage) press(keys ...host.Key) *fakePage {
	for _, key := range keys {
		p.tick(host.Event{Kind: host.Press, Key: key})
		p.settle()
	}
	return p
}

// shows checks the message, and then the variables.
func (p *fakePage) shows(want string) *fakePage {
	p.t.Helper()
	got := p.status.Message
	for _, v := range p.status.Variables {
		got += " " + v.Name + "=" + v.Value
	}
	if got != want {
		p.t.Fatalf("the status is\n%s, not\n%s", got, want)
	}
	return p
}

func (p *fakePage) prints(want string) {
	p.t.Helper()
	if got := p.runner.Program().Screen().Text(); !strings.Contains(got, want) {
		p.t.Fatalf("the screen lacks %q:\n%s", want, got)
	}
}

const counting = "10 LET a=1: GO SUB 40\n20 LET a=a*10\n30 STOP\n40 FOR i=1 TO 2\n50 LET a=a+1: NEXT i: RETURN"

func TestStepsGoByStatement(t *testing.T) {
	p := newPage(t).start(counting, true).shows("Paused at 10:1.")
	p.call("resume", true).shows("Paused at 10:2. a=1")
	p.call("resume", true).shows("Paused at 40:1. a=1")
	p.call("resume", true).shows("Paused at 50:1. a=1 i=1 (TO 2)")
	p.call("resume", false).shows("9 STOP statement, 30:1 a=30 i=3 (TO 2)")
	if p.status.Line != 30 || p.status.Failed {
		t.Errorf("%+v", p.status)
	}
}

func TestAMarkedLineStopsEachTime(t *testing.T) {
	p := newPage(t).call("stopAt", []int{50}).start(counting, false).shows("Paused at 50:1. a=1 i=1 (TO 2)")
	p.call("resume", false).shows("Paused at 50:1. a=2 i=2 (TO 2)")
	p.call("stopAt", []int{20}).call("resume", false).shows("Paused at 20:1. a=3 i=3 (TO 2)")
	p.press(host.Reset).shows("Paused at 20:1. a=3 i=3 (TO 2)")
	p.press(host.Esc).shows("L BREAK into program, 50:3 a=3 i=3 (TO 2)")
}

func TestACommandLeavesTheProgramPaused(t *testing.T) {
	p := newPage(t).call("stopAt", []int{50}).start(counting, false)
	p.call("command", "let a=100: print a+1").shows("Paused at 50:1. a=100 i=1 (TO 2)").prints("101")
	p.call("command", "print nothing").shows("Paused at 50:1. a=100 i=1 (TO 2)").prints("2 Variable not found")
	for _, wrong := range []string{"", "10 STOP", "print +", "print é"} {
		if p.try("command", wrong) == "" {
			t.Errorf("%q was taken", wrong)
		}
	}
	p.call("resume", true).shows("Paused at 50:2. a=101 i=1 (TO 2)")
	p.call("stopAt", []int{}).call("command", "go to 20").shows("9 STOP statement, 30:1 a=1010 i=1 (TO 2)")
}

func TestACommandThatEndsAnotherPausesNothingNew(t *testing.T) {
	p := newPage(t).start("10 LET a=1", false).shows("0 OK, 10:1 a=1")
	p.call("command", "input z").call("command", "let a=2").shows("0 OK, 0:1 a=2")
	p = newPage(t).start("10 LET a=1\n20 LET b=a", true).call("resume", true).shows("Paused at 20:1. a=1")
	p.call("command", "input z").call("command", "let a=2").shows("Paused at 20:1. a=2")
	p.call("resume", false).shows("0 OK, 20:1 a=2 b=2")
}

func TestPausingInsideAStatement(t *testing.T) {
	p := newPage(t).start("10 INPUT a: PAUSE 0: LET b=a", false).shows("Waiting for a key.")
	p.call("pause", nil).shows("Paused at 10:1.")
	p.call("command", "let c=1").call("resume", true).shows("Waiting for a key. c=1")
	p.press('7', host.Enter).shows("Paused at 10:2. a=7 c=1")
	p.call("resume", false).call("pause", nil).shows("Paused at 10:2. a=7 c=1")
	p.call("resume", false).press(' ').shows("0 OK, 10:3 a=7 b=7 c=1")
}

func TestMachineCodeIsPausedAndTimedWithItsLine(t *testing.T) {
	p := newPage(t).start("10 POKE 4e4,24: POKE 40001,254\n20 RANDOMIZE USR 4e4", false).shows("Running.")
	if p.call("pause", nil).shows("Paused at 20:1."); p.status.Shares[20] < 0.99 {
		t.Errorf("the shares are %v", p.status.Shares)
	}
	if p.try("command", "print 1") == "" {
		t.Error("a command ended the machine code")
	}
	p.shows("Paused at 20:1.")
	for range 2 {
		p.tick(host.Event{Kind: host.Press, Key: host.Esc})
	}
	p.call("command", "print PEEK 40001").prints("254")
}

func TestTimeStandsStillWhilePaused(t *testing.T) {
	p := newPage(t).call("stopAt", []int{20}).start("10 LET t=PEEK 23672\n20 PRINT \"still\" AND PEEK 23672-t<3", false)
	for range 50 {
		p.tick(host.Event{})
	}
	p.press('x').call("resume", false).prints("still")
}

func TestSharesLeaveOutWaitingForKeys(t *testing.T) {
	p := newPage(t).start("10 PAUSE 0\n20 BEEP 1,0\n30 PAUSE 150\n40 STOP\n50 REM", false)
	for range 200 {
		p.tick(host.Event{})
	}
	shares := p.press(' ').status.Shares
	for line, want := range map[int]float64{10: 0, 20: 0.25, 30: 0.75, 40: 0} {
		if got, ran := shares[line]; !ran || math.Abs(got-want) > 0.01 || len(shares) != 4 {
			t.Errorf("line %d has %v, not %v, in %v", line, got, want, shares)
		}
	}
}

func TestFastIsTwentyTimesTheSpeed(t *testing.T) {
	const wait = "10 PAUSE 9000"
	newPage(t).start(wait, false).shows("Running.").call("hurry", true).shows("0 OK, 10:1").start(wait, false).shows("0 OK, 10:1")
}

func TestVariablesOfEachKind(t *testing.T) {
	newPage(t).start(`10 DIM a(2,2): LET a(2,1)=1/3: DIM n$(2,3): LET n$(1)="ab": LET e$="": LET b$="\a£": LET long name=-5: FOR i=9 TO 1 STEP -2`, false).
		shows(`0 OK, 10:8 i=9 (TO 1 STEP -2) longname=-5 b$="\a£" e$="" a(2,2)=0, 0, 0.33333333, 0 n$(2,3)="ab ", "   "`)
	for _, v := range newPage(t).start("10 DIM a(4000): DIM b$(9000)", false).status.Variables {
		if len(v.Value) > 2*longestValue || !strings.Contains(v.Value, "…") {
			t.Errorf("%s is %s", v.Name, v.Value)
		}
	}
}

func TestPokedVariablesAreShownWithoutAPanic(t *testing.T) {
	for first := 0; first < 256; first += 8 {
		newPage(t).start(fmt.Sprintf("10 POKE 23627,250: POKE 23628,255: POKE 23641,255: POKE 23642,255: POKE 65530,%d: POKE 65531,9: POKE 65533,200", first+1), false)
	}
}

func TestNoProgramReadsAnothersSaves(t *testing.T) {
	const saver, loader = `10 DIM h(1): LET h(1)=42: SAVE "h" DATA h()`, `10 LOAD "h" DATA h(): PRINT h(1)`
	p := newPage(t)
	for _, c := range []struct {
		text, id string
		fails    bool
	}{{saver, "1", false}, {loader, "1", false}, {loader, "2", true}} {
		if p.call("run", request{Program: Program{Name: "same", Text: c.text}, ID: c.id}); p.status.Failed != c.fails {
			t.Errorf("%+v: %s", c, p.status.Message)
		}
	}
}

func TestSwitchingOff(t *testing.T) {
	newPage(t).start(counting, true).call("switchOff", nil).call("resume", false).shows("").prints("Press Run")
}

func TestANumberedLineOnTheSpectrumIsSentToTheListing(t *testing.T) {
	p := newPage(t).start("10 PRINT 1", false).press([]host.Key("20 STOP")...)
	p.tick(host.Event{Kind: host.Press, Key: host.Enter}) // settling would outlast the message
	p.prints("edit the listing.")
}
