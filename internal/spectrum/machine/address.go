package machine

// The parts of memory.
const (
	FontStart     = 15616 // the one part of the ROM that is here
	DisplayStart  = 16384 // also the start of RAM
	attrStart     = 22528
	printerBuffer = 23296
	PixelsSize    = attrStart - DisplayStart
	DisplaySize   = printerBuffer - DisplayStart
	channelsStart = 23734
	programStart  = 23755
	udgStart      = 65368
	MemorySize    = 65536
)

// The system variables, under the names that the Spectrum's manual gives them.
// Those of two bytes have the low one first.
const (
	KState  = 23552 // a key that is down, or NoKey
	KState2 = 23556 // the same; this one is used first
	LastK   = 23560 // the latest key
	RepDel  = 23561 // frames before a key repeats
	RepPer  = 23562 // frames between repeats
	DefAdd  = 23563 // the parameters of the FN that is being worked out
	TVData  = 23566 // a control code, and its first operand
	strms   = 23568 // the channel of each stream, from -3
	Chars   = 23606 // 256 below the font
	Rasp    = 23608 // the length of the warning buzz
	Pip     = 23609 // the length of a key's click
	ErrNr   = 23610 // one less than the report's number
	Flags   = 23611
	TVFlag  = 23612
	ErrSP   = 23613 // where the address lies to which an error returns
	Mode    = 23617 // which cursor
	NewPPC  = 23618 // the line to jump to
	NSPPC   = 23620 // the statement to jump to, or 255
	PPC     = 23621 // the line that is running
	SubPPC  = 23623 // the statement within it
	BordCR  = 23624 // the colours of the lower screen
	EPPC    = 23625 // the line that LIST marks
	Vars    = 23627
	Dest    = 23629 // the variable that is being assigned
	Chans   = 23631
	CurChl  = 23633 // the record of the selected channel
	Prog    = 23635
	NxtLin  = 23637 // the line after the one that is running
	DatAdd  = 23639 // the end of the last item that was READ
	ELine   = 23641 // just past the variables
	KCur    = 23643
	ChAdd   = 23645 // the next character to be read
	XPtr    = 23647
	WorkSp  = 23649
	StkBot  = 23651
	StkEnd  = 23653
	BReg    = 23655 // the calculator's B
	Mem     = 23656 // where its six memories are
	flags2  = 23658
	DfSz    = 23659 // the height of the lower screen
	OldPPC  = 23662 // the line for CONTINUE
	OSPPC   = 23664 // the statement for CONTINUE
	FlagX   = 23665
	StrLen  = 23666 // the length of the string at DEST
	Seed    = 23670
	Frames  = 23672 // three bytes
	UDG     = 23675
	coords  = 23677 // the last point plotted
	pPosn   = 23679 // the printer's column
	prCC    = 23680 // the printer's address
	echoE   = 23682 // the end of the line being typed
	dfCC    = 23684 // the address of the upper print position
	dfCCL   = 23686 // and of the lower
	sPosn   = 23688 // the upper print position
	sPosnL  = 23690 // and the lower
	ScrCt   = 23692 // one more than the scrolls before the next question
	attrP   = 23693 // the permanent colours
	AttrT   = 23695 // the temporary colours
	maskT   = 23696 // which of their bits are transparent
	pFlag   = 23697 // OVER, INVERSE, INK 9 and PAPER 9: temporary in the even bits, permanent in the odd
	MemBot  = 23698 // the usual place of the calculator's memories
	RAMTop  = 23730
	PRAMT   = 23732 // the last byte of RAM
)

// NoKey is what the ROM notes when none is down.
const NoKey = 255

// flag is one bit of a system variable.
type flag struct {
	address uint16
	bit     byte
}

var (
	afterSpace    = flag{Flags, 0x01} // so a keyword needs no space before it
	toPrinter     = flag{Flags, 0x02}
	keyFlagged    = flag{Flags, 0x20} // a key has been pressed since the lower screen was last selected
	toLower       = flag{TVFlag, 0x01}
	clearAtKey    = flag{TVFlag, 0x20} // the next key clears the lower screen
	printerUsed   = flag{flags2, 0x02}
	capsLock      = flag{flags2, 0x08}
	keyboardOpen  = flag{flags2, 0x10}
	overOn        = flag{pFlag, 0x01}
	inverseOn     = flag{pFlag, 0x04}
	contrastInk   = flag{pFlag, 0x10}
	contrastPaper = flag{pFlag, 0x40}
)

func (m *Machine) is(f flag) bool { return m.memory[f.address]&f.bit != 0 }

func (m *Machine) set(f flag, on bool) {
	m.memory[f.address] &^= f.bit
	if on {
		m.memory[f.address] |= f.bit
	}
}
