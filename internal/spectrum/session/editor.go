package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

func (s *Session) ask(q interp.Question) {
	if q.Polled {
		s.Keys.Forget()
	}
	s.gather()
	if q.Type == syntax.String {
		s.beginLine(host.TextPrompt, q.Quoted())
	} else {
		s.beginLine(host.NumberPrompt, false)
	}
}

func (s *Session) beginLine(kind host.Prompt, quoted bool) {
	s.prompt = kind
	s.editor.Begin(quoted)
	s.showLine()
}

// showLine takes no time, and nor does a key's click. The ROM's editor is slower than a
// script's typing, and would lose keys. Only a line that does not fit holds them up.
func (s *Session) showLine() {
	before := s.Clock()
	fits := s.editor.Show(s.Machine)
	s.SetClock(before)
	if !fits {
		tone := rasp.on(s.Machine)
		s.Charge(tone.TStates)
		s.sound(tone)
	}
}

func (s *Session) edit(key byte) {
	click := keyClick.on(s.Machine)
	s.Speaker.Tone(s.Clock(), click.Seconds, click.Pitch)
	switch {
	case key == token.Down && s.state == interp.Asking && s.language.Need().Question.DownStops:
		s.language.Break()
		s.resume()
	case key != token.Enter:
		s.editor.Press(key)
		s.showLine()
	default:
		if mistake := s.language.enterLine(s.editor.Line()); mistake != nil {
			s.say("That will not do: " + mistake.Why + ".")
			s.editor.Mark(mistake.At)
			s.showLine()
		}
	}
}

// answered goes on with the program, now that an INPUT has its line.
func (s *Session) answered() {
	s.editor.Finish(s.Machine)
	s.resume()
}

// tokenise turns the keywords of a typed line, which are spelled out, into tokens.
func tokenise(typed []byte) []byte { return listing.Tokenise(TextOf(typed...)) }

// inTyped moves a mistake from its place among the tokens to its place in what was typed.
func inTyped(mistake *syntax.Error, typed []byte) *syntax.Error {
	at := len(typed)
	for len(tokenise(typed[:at])) > mistake.At {
		at--
	}
	mistake.At = at
	return mistake
}

// editorSound is one of the editor's two. Each lasts one cycle more than a system variable says.
type editorSound struct {
	variable uint16
	pitch    float64
	period   int
}

var (
	keyClick = editorSound{machine.Pip, 34.339, 1836}
	rasp     = editorSound{machine.Rasp, -24.3497, 54636} // for a line that does not fit
)

func (e editorSound) on(m *machine.Machine) interp.Tone {
	tStates := (int(m.Peek(e.variable)) + 1) * e.period
	return interp.Tone{Seconds: float64(tStates) / sound.ClockHz, Pitch: e.pitch, TStates: tStates}
}
