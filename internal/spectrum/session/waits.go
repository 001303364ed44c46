package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/screen/host"
)

// Run makes a session the computer's driver.
func (s *Session) Run(until int64) (idle bool) {
	if s.interruptDue && !s.paused && s.CodeHasInterrupt() {
		s.code.Interrupt()
	}
	s.interruptDue = false
	for s.Clock() < until {
		if s.sounding {
			s.sounding = false
			s.EnableInterrupts()
			s.Keys.Scan(s.Machine)
		}
		switch {
		case s.isIdle():
			return true
		case s.code.Running():
			s.runCode(until)
		case s.state == interp.Pausing || s.waitsForKey():
			s.SetClock(until)
		case s.state == interp.Busy:
			s.enter(s.language.Run(until))
		case s.state == interp.Stopped && !s.reported:
			s.reported = true
			s.language.report()
		default:
			fresh := s.Keys.Fresh()
			if key, ok := s.Keys.Next(); ok {
				s.press(key, fresh)
			}
		}
	}
	return false
}

// isIdle reports whether nothing more can happen without a key.
func (s *Session) isIdle() bool {
	switch {
	case s.paused:
		return true
	case s.Keys.HasQueue():
		return false
	case s.code.Running():
		return s.code.AwaitsKey()
	}
	return s.waitsForKey() && !s.CodeHasInterrupt()
}

// waitsForKey reports whether the language has nothing to do without one.
func (s *Session) waitsForKey() bool {
	switch s.state {
	case interp.Busy:
		return false
	case interp.Pausing:
		return s.pause <= 0 && !s.KeyFlagged()
	case interp.Stopped:
		return s.reported && !s.Keys.Waiting()
	default:
		return !s.Keys.Waiting()
	}
}

// Interrupt counts a frame, and may end a PAUSE. A routine that machine code has left running
// under BASIC waits for the next Run, so that a tick's event does not find it in the way.
func (s *Session) Interrupt() {
	enabled := s.CPU.IFF1
	switch {
	case s.code.Running():
		s.code.Interrupt()
	case s.CodeHasInterrupt():
		s.interruptDue = true
	case enabled:
		s.CountFrames(1)
	}
	if !enabled || s.state != interp.Pausing {
		return
	}
	s.pause--
	if pressed := s.TakeKeyFlag(); pressed || s.pause == 0 {
		s.Keys.Forget()
		s.state = interp.Busy
	}
}

// enter does what the language's new state calls for.
func (s *Session) enter(state interp.State) {
	s.state = state
	switch state {
	case interp.Busy:
	case interp.Sounding:
		s.state = interp.Busy
		s.sound(s.language.Need().Tone)
	case interp.Pausing:
		s.pause = s.language.Need().Frames
	case interp.Scrolling:
		s.Keys.Forget()
	case interp.Asking:
		s.ask(s.language.Need().Question)
	case interp.Calling:
		s.state = interp.Busy
		s.code.Call(s.language.Need().Call)
	case interp.Stopped:
		s.prompt, s.reported = host.NoPrompt, false
		s.EnableInterrupts()
	}
}

// resume finds out what the language is doing, now that it has been given something.
func (s *Session) resume() {
	s.prompt = host.NoPrompt
	s.enter(s.language.Run(s.Clock()))
}

// sound plays a tone whose time has just been charged.
func (s *Session) sound(tone interp.Tone) {
	s.Speaker.Tone(s.Clock()-int64(tone.TStates), tone.Seconds, tone.Pitch)
	s.DisableInterrupts()
	s.sounding = true
}

// press takes a key for which the program is waiting.
func (s *Session) press(key byte, fresh bool) {
	switch {
	case s.state == interp.Scrolling:
		s.AcceptKey()
		s.language.Scroll(key)
		s.resume()
	case s.prompt != host.NoPrompt:
		s.edit(key)
	default:
		s.language.pressAfterReport(key, fresh)
	}
}
