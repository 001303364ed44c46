package machine

// WithCapsLock returns a key's code as CAPS LOCK leaves it.
func (m *Machine) WithCapsLock(code byte) byte {
	if 'a' <= code && code <= 'z' && m.is(capsLock) {
		return code &^ 0x20
	}
	return code
}

// FlagKey notes that a key has been pressed, and puts its code in LAST K unless that is 0.
func (m *Machine) FlagKey(code byte) {
	m.set(keyFlagged, true)
	if code != 0 {
		m.memory[LastK] = code
	}
}

// TakeKeyFlag reports whether a key has been pressed that ends a PAUSE, and forgets it.
// One from before a CLS, an INPUT or a PRINT #0 does not count.
func (m *Machine) TakeKeyFlag() bool {
	flagged := m.KeyFlagged()
	m.set(keyFlagged, false)
	return flagged
}

// KeyFlagged is TakeKeyFlag without the forgetting.
func (m *Machine) KeyFlagged() bool { return m.is(keyFlagged) }
