package basic

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// console is a machine with its keys and its speaker: all that a Go function and a
// listing have in common, and all that a host sees of either.
type console struct {
	screen  *screen.Screen
	machine *machine.Machine // the same thing, from the inside
	keys    machine.Keyboard
	arrows  arrows
	editor  machine.Editor
	speech  speech
	notice  notice

	output  host.Output // of this tick
	tuneEnd int         // when its tune ends, in T-states from the start of the tick
	settled bool
	prompt  host.Prompt
	failure error // the report that it has stopped with, if that is a failure
}

func newConsole() *console {
	s := screen.New()
	return &console{screen: s, machine: (*machine.Machine)(s), arrows: cursorKeys}
}

// sound adds a tone to this tick's tune, so many T-states after the tick began. It
// returns the tone's length, which is 0 if BEEP would make no sound.
func (c *console) sound(at int, seconds, pitch float64) (tStates int, err error) {
	var room [1]sound.Tone
	tone := sound.Tune(room[:0])
	err = tone.Beep(seconds, pitch)
	tStates = int(tone.TStates())
	if tStates == 0 {
		return 0, err
	}
	if len(c.output.Tune) == 0 {
		c.output.Delay = at
	} else {
		c.output.Tune.Rest(at - c.tuneEnd)
	}
	c.output.Tune, c.tuneEnd = append(c.output.Tune, tone...), at+tStates
	return tStates, nil
}

// editorSound is one of the editor's two. Each lasts one cycle more than a system variable says.
type editorSound struct {
	variable  uint16
	pitch, hz float64
}

var (
	keyClick = editorSound{machine.Pip, 34.339, sound.ClockHz / 1836.0}
	rasp     = editorSound{machine.Rasp, -24.3497, sound.ClockHz / 54636.0} // for a line that does not fit
)

func (s editorSound) on(m *machine.Machine) (seconds, pitch float64) {
	return (float64(m.Peek(s.variable)) + 1) / s.hz, s.pitch
}
