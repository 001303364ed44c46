package machine

// channel is where printing goes.
type channel byte

const (
	lowerChannel   channel = iota // K, the keyboard and the lower screen
	upperChannel                  // S
	stringChannel                 // R, which only the ROM itself uses
	printerChannel                // P
	channels
)

// The streams that statements use unless they are told otherwise.
const (
	SystemStream  = -2 // the upper screen, for the ROM's own messages
	LowerStream   = 1
	UpperStream   = 2
	PrinterStream = 3
	Streams       = 16
)

// firstChannels are the channels of the streams from -3 to 3, which cannot be closed.
var firstChannels = [...]channel{lowerChannel, upperChannel, stringChannel, lowerChannel, lowerChannel, upperChannel, printerChannel}

// channelSize is the size of a channel's record. STRMS holds one more than its offset.
const channelSize = 5

func streamAddress(stream int) int { return strms + 2*(stream+3) }

func (m *Machine) attach(stream int, c channel) {
	m.SetWord(streamAddress(stream), 1+channelSize*uint16(c))
}

// A channel's record begins with the address of the routine that prints on it. Loaders POKE
// that, so that the names of their files do not spoil a picture.
const printRoutine = 0x09F4

func (c channel) address() int { return channelsStart + channelSize*int(c) }

func (m *Machine) isConnected() bool { return m.Word(m.channel.address()) == printRoutine }

func (m *Machine) connect(c channel) {
	m.SetWord(c.address(), printRoutine)
	m.operands[c] = 0
}

// Select sends what is printed next to a stream, in that stream's usual colours.
func (m *Machine) Select(stream int) Report {
	if stream >= Streams {
		return InvalidStream
	}
	c := (m.Word(streamAddress(stream)) - 1) / channelSize
	if c >= uint16(channels) {
		return InvalidStream
	}
	m.use(channel(c))
	return None
}

// Reselect is what STR$ does to a PRINT: the temporary colours are lost.
func (m *Machine) Reselect() { m.use(m.channel) }

// CheckInput says why a stream cannot be read. As with STR$, the temporary colours are lost.
func (m *Machine) CheckInput(stream int) Report {
	defer m.use(m.channel)
	r := m.Select(stream)
	if r == None && !m.CanInput() {
		return InvalidDevice
	}
	return r
}

func (m *Machine) use(c channel) {
	m.channel = c
	m.set(keyboardOpen, c == lowerChannel)
	m.set(toPrinter, c == printerChannel)
	if c == lowerChannel {
		m.set(keyFlagged, false)
	}
	if c != printerChannel {
		m.set(toLower, c == lowerChannel)
		m.ResetColours()
	}
}

// CanInput reports whether the selected stream has the keyboard.
func (m *Machine) CanInput() bool { return m.channel == lowerChannel }

// Open is OPEN #stream,name.
func (m *Machine) Open(stream byte, name []byte) Report {
	switch {
	case stream >= Streams:
		return InvalidStream
	case len(name) != 1:
		return InvalidFileName
	}
	switch name[0] &^ 0x20 {
	case 'K':
		m.attach(int(stream), lowerChannel)
	case 'S':
		m.attach(int(stream), upperChannel)
	case 'P':
		m.attach(int(stream), printerChannel)
	default:
		return InvalidFileName
	}
	return None
}

// Close is CLOSE #stream.
func (m *Machine) Close(stream byte) Report {
	switch {
	case stream >= Streams:
		return InvalidStream
	case stream <= PrinterStream:
		m.attach(int(stream), firstChannels[stream+3])
	default:
		m.SetWord(streamAddress(int(stream)), 0)
	}
	return None
}
