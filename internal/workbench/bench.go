package workbench

import (
	"encoding/json"
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// Page is where a Bench shows its Spectrum.
type Page interface {
	// Replace starts an app in place of the last. No two ids share a saved state.
	Replace(app host.App, id string) error
	// Wake is called when the run has been changed between ticks.
	Wake()
	// Show is given the run's [Status], as JSON.
	Show(status string)
}

// Bench answers the calls of assets/web/workbench/core.js.
type Bench struct {
	page     Page
	outliner listing.Outliner
	run      *run // nil while the Spectrum is off
	stops    []uint16
	speed    float64
}

// New returns a bench whose Spectrum is off.
func New(page Page) *Bench { return &Bench{page: page, speed: 1} }

// Answer takes a call's argument as JSON, and returns its result and its error in the same way.
func (b *Bench) Answer(name, argument string) string {
	switch name {
	case "stock":
		return reply(NewStock(), nil)
	case "check":
		return answer(argument, func(text string) (Checked, error) { return b.Check(text), nil })
	case "open":
		return answer(argument, Open)
	case "tape":
		return answer(argument, Program.Tape)
	case "run":
		return act(argument, b.start)
	case "switchOff":
		b.run = nil
		b.show(Status{State: off, Line: listing.NoLine})
		return reply("", b.page.Replace(SwitchedOff(), "off"))
	case "stopAt":
		return act(argument, b.stopAt)
	case "hurry":
		return act(argument, b.hurry)
	case "pause":
		return reply("", b.change(func(r *run) error { r.Pause(); return nil }))
	case "resume":
		return act(argument, func(step bool) error { return b.change(func(r *run) error { r.Resume(step); return nil }) })
	case "command":
		return act(argument, func(command string) error { return b.change(func(r *run) error { return r.Do(command) }) })
	}
	return reply("", fmt.Errorf("the workbench has no call %q", name))
}

func answer[Argument, Result any](text string, call func(Argument) (Result, error)) string {
	var argument Argument
	if err := json.Unmarshal([]byte(text), &argument); err != nil {
		return reply("", err)
	}
	return reply(call(argument))
}

func act[Argument any](text string, call func(Argument) error) string {
	return answer(text, func(argument Argument) (string, error) { return "", call(argument) })
}

func reply[Result any](result Result, err error) string {
	text, _ := json.Marshal(result) // ours are plain data
	if err != nil {
		text, _ = json.Marshal(err.Error())
		return `{"error":` + string(text) + "}"
	}
	return `{"result":` + string(text) + "}"
}

func (b *Bench) show(s Status) {
	text, _ := json.Marshal(s) // plain data
	b.page.Show(string(text))
}

const invitation = `10 BORDER 0: PAPER 0: BRIGHT 1: CLS
20 PRINT AT 10,6; INK 7;"Press "; INK 6;"Run"; INK 7;" to begin."
30 FOR c=1 TO 7: PRINT AT 12,2+3*c; INK c;"\''\''\''";: NEXT c
40 PAUSE 0: GO TO 40`

// SwitchedOff returns the app that a Spectrum shows until a program is run.
func SwitchedOff() host.App {
	app, _ := basic.Load("workbench", []byte(invitation)) // a test runs it
	return app
}

// request asks for a run.
type request struct {
	Program Program `json:"program"`
	ID      string  `json:"id"`
	Played  bool    `json:"played"` // from a link, with no workbench around it
	Step    bool    `json:"step"`   // pause at the first statement
}

func (b *Bench) start(r request) error {
	source, err := r.Program.source()
	if err != nil {
		return err
	}
	return b.page.Replace(session.App(source, func(_ host.Env, o session.Options) (host.Program, error) {
		o.Published = r.Played
		source.Name = "the listing" // where the Spectrum sends someone to change a line, since there is no file
		b.run = &run{Inspector: session.Inspect(session.OfBASIC(source, o)), show: b.show}
		if !r.Played {
			b.run.Stops = b.stops
			b.run.SetSpeed(b.speed)
		}
		b.run.Resume(r.Step)
		return b.run, nil
	}), r.ID)
}

func (b *Bench) stopAt(lines []uint16) error {
	b.stops = lines
	return b.change(func(r *run) error { r.Stops = lines; return nil })
}

func (b *Bench) hurry(fast bool) error {
	const fastSpeed = 20
	b.speed = 1
	if fast {
		b.speed = fastSpeed
	}
	return b.change(func(r *run) error { r.SetSpeed(b.speed); return nil })
}

func (b *Bench) change(action func(*run) error) error {
	if b.run == nil {
		return nil
	}
	b.page.Wake()
	return action(b.run)
}
