package computer

// JoystickPort is where a Kempston joystick is read.
const JoystickPort = 31

// The bits of the even ports, besides the border's and the keys'.
const (
	speakerBit = 0x10 // written
	tapeBit    = 0x40 // read
)

// In is IN port. An even port reads the rows of keys whose bits are 0 in its high byte.
func (c *Computer) In(port uint16) byte {
	switch {
	case port&1 == 0 && c.EarlyKeyboard:
		return ^c.Keys.rows(byte(port >> 8))
	case port&1 == 0:
		return ^c.Keys.rows(byte(port>>8)) &^ tapeBit
	case byte(port) == JoystickPort:
		return c.Keys.stick()
	}
	return 255 // nothing is there
}

// Out is OUT port,value. An even port sets the border and moves the speaker.
func (c *Computer) Out(port uint16, value byte) {
	if port&1 == 0 {
		c.ShowBorder(value)
		c.Speaker.Move(c.Clock(), value&speakerBit != 0)
	}
}

// Inkey is INKEY$: the code of the one key that is down, or 0 if none is or several are.
func (c *Computer) Inkey() byte { return c.WithCapsLock(c.Keys.code()) }

// Typed is INKEY$ #0: the first key that is waiting, or 0.
func (c *Computer) Typed() byte {
	code, _ := c.Keys.Next()
	return code
}
