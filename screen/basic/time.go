package basic

// Pause is PAUSE ticks: it waits that many fiftieths of a second, up to 65535, or
// until a key is pressed. PAUSE 0 waits only for a key.
//
// As in the ROM, a key that was pressed since the last PAUSE or INPUT ends it at
// the next tick. Pause(1) forgets such a key.
func (m *Machine) Pause(ticks int) {
	m.spend(pauseTime)
	m.word(ticks)
	m.nextTick()
	for waited := 1; !m.keys.Waiting() && waited != ticks; waited++ {
		if ticks == 0 {
			m.sleep()
		} else {
			m.nextTick()
		}
	}
	m.keys.Forget()
}

// Beep is BEEP seconds,pitch. It returns as the tone ends, and takes no other time,
// so one BEEP joins the next exactly. See [sound.Tune.Beep] for the limits.
func (m *Machine) Beep(seconds, pitch float64) {
	m.spend(0)
	if m.play(seconds, pitch) == 0 {
		m.spend(statementTime)
	}
}

// play sounds a tone from this very T-state, waits for its end, and returns its length.
func (m *Machine) play(seconds, pitch float64) (tStates int) {
	tStates, err := m.sound(m.clock, seconds, pitch)
	m.check(err)
	m.keys.Deafen()
	m.spend(tStates)
	m.keys.Listen(m.machine)
	return tStates
}
