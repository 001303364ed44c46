package machine

// A channel is where printing goes. Its record holds the address of the routine that prints on it,
// that of the routine that reads it, and its letter. Programs change these, and add records of their own.
const (
	lowerChannel   = iota // K, the keyboard and the lower screen
	upperChannel          // S
	stringChannel         // R, which only the ROM itself uses
	printerChannel        // P

	channelLetters = "KSRP"
	channelSize    = 5
)

// The ROM's routines that a record can name.
const (
	PrintRoutine = 0x09F4
	KeyRoutine   = 0x10A8
	// While a control code awaits its operands, one of these stands in for PrintRoutine.
	FirstOperandRoutine = 0x0A6D
	LastOperandRoutine  = 0x0A87
	NoInputRoutine      = 0x15C4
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
var firstChannels = [...]uint16{lowerChannel, upperChannel, stringChannel, lowerChannel, lowerChannel, upperChannel, printerChannel}

func streamAddress(stream int) int { return strms + 2*(stream+3) }

// attach leads a stream to a channel. STRMS holds one more than the offset of its record.
func (m *Machine) attach(stream int, channel uint16) {
	m.SetWord(streamAddress(stream), 1+channelSize*channel)
}

func (m *Machine) makeChannels() {
	m.SetWord(Chans, channelsStart)
	for i, letter := range []byte(channelLetters) {
		record := channelsStart + channelSize*i
		m.SetWord(record, PrintRoutine)
		m.SetWord(record+2, NoInputRoutine)
		m.memory[record+4] = letter
	}
	m.SetWord(channelsStart+2, KeyRoutine)
	m.memory[programStart-1] = VarsEnd
	for stream := -3; stream <= 3; stream++ {
		m.attach(stream, firstChannels[stream+3])
	}
}

// Routine returns the address of the routine that prints on the selected channel.
func (m *Machine) Routine() uint16 { return m.PeekWord(m.Word(CurChl)) }

// SetRoutine changes it.
func (m *Machine) SetRoutine(address uint16) { m.PokeWord(m.Word(CurChl), address) }

// Select sends what is printed next to a stream, in that stream's usual colours.
func (m *Machine) Select(stream int) Report {
	if stream >= Streams || m.Word(streamAddress(stream)) == 0 {
		return InvalidStream
	}
	m.SelectRecord(m.Word(Chans) + m.Word(streamAddress(stream)) - 1)
	return None
}

// Reselect is what STR$ does to a PRINT: the temporary colours are lost.
func (m *Machine) Reselect() { m.SelectRecord(m.Word(CurChl)) }

// CheckInput says why a stream cannot be read. As with STR$, the temporary colours are lost.
func (m *Machine) CheckInput(stream int) Report {
	defer m.SelectRecord(m.Word(CurChl))
	r := m.Select(stream)
	if r == None && !m.CanInput() {
		return InvalidDevice
	}
	return r
}

func (m *Machine) use(channel uint16) { m.SelectRecord(m.Word(Chans) + channelSize*channel) }

// SelectRecord selects the channel whose record is at an address.
func (m *Machine) SelectRecord(record uint16) {
	m.SetWord(CurChl, record)
	m.SelectLetter(m.memory[record+4])
}

// SelectLetter sets the flags and the colours for a kind of channel.
func (m *Machine) SelectLetter(letter byte) {
	m.set(keyboardOpen, letter == 'K')
	switch letter {
	case 'K':
		m.set(keyFlagged, false)
		fallthrough
	case 'S':
		m.set(toPrinter, false)
		m.set(toLower, letter == 'K')
		m.ResetColours()
	case 'P':
		m.set(toPrinter, true)
	}
}

// CanInput reports whether the selected stream has the keyboard.
func (m *Machine) CanInput() bool { return m.is(keyboardOpen) }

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
