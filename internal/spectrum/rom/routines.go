package rom

import (
	"cmp"
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// routine is an entry of the ROM. Its time is in T-states, besides what the machine and the interpreter charge.
type routine struct {
	time int
	run  func(*Processor) machine.Report
}

// The entries that other routines lead to.
const (
	printCode    = 0x0010
	returnEI     = 0x03F6
	endOfTape    = 0x053F
	awaitScroll  = 0x0CB2
	waitKey      = 0x15DE
	leaveChannel = 0x15FE
	pauseOn      = 0x1F3E
	stackBC      = 0x2D2B
	nextLiteral  = 0x3362
	backToBASIC  = 0x3365

	// These have no like in the ROM.
	catchUp     = spareStart + 2
	deliverNext = spareStart + 4
	readsVector = spareStart + 6
)

// routines has each entry by its address. The names are those of the ROM's published disassembly.
var routines = map[uint16]routine{
	0x0000: {10, always((*Processor).reset)},                   // START
	0x11B7: {10, always((*Processor).new)},                     // NEW
	0x0008: {150, always((*Processor).errorFromCode)},          // ERROR-1
	0x0055: {130, always(func(p *Processor) { p.raise(p.L) })}, // ERROR-3
	0x0C86: {150, fails(machine.OutOfScreen)},
	0x1C8A: {150, fails(machine.Nonsense)},
	0x1E9F: {150, fails(machine.OutOfRange)},
	0x24F9: {150, fails(machine.OutOfRange)},
	0x1F15: {150, fails(machine.OutOfMemory)},
	0x15C4: {150, fails(machine.InvalidDevice)},
	0x0052: {10, nothing}, // a RET, which code calls to learn its own address
	0x007C: {10, nothing},
	0x0555: {10, nothing},
	0x096F: {10, nothing},
	0x006F: {4, always((*Processor).jumpToHL)},
	0x162C: {4, always((*Processor).jumpToHL)},

	// The ways back to BASIC.
	backToBASIC:             {400, always(func(p *Processor) { p.leave(p.basic.Return(p.SP)) })},
	interp.StatementRoutine: {100, always((*Processor).nextStatement)},                   // STMT-RET
	0x1B7D:                  {100, always((*Processor).nextStatement)},                   // STMT-R-1
	interp.ReportRoutine:    {100, always((*Processor).report)},                          // MAIN-4
	0x12A2:                  {100, always((*Processor).toPrompt)},                        // MAIN-EXEC
	0x12A9:                  {100, always((*Processor).toPrompt)},                        // MAIN-1
	0x1E67:                  {100, (*Processor).goTo},                                    // GO-TO
	0x1E73:                  {45, always(func(p *Processor) { p.setJump(p.HL(), p.D) })}, // GO-TO-2
	catchUp:                 {10, always((*Processor).payOwed)},
	readsVector:             {10, always(func(p *Processor) { p.refuse("took an IM 2 vector from the ROM") })},

	// Keys, time and sound.
	0x0038:   {890, always((*Processor).interrupt)},                            // MASK-INT
	0x003A:   {870, always((*Processor).interruptPushed)},                      // the same, with AF and HL on the stack
	0x028E:   {470, always((*Processor).scanKeys)},                             // KEY-SCAN
	0x02BF:   {700, always(func(p *Processor) { p.c.Keys.Scan(p.c.Machine) })}, // KEYBOARD
	0x031E:   {80, always((*Processor).testKey)},                               // K-TEST
	0x0333:   {90, always((*Processor).decodeKey)},                             // K-DECODE
	0x10A8:   {70, always((*Processor).takeKey)},                               // KEY-INPUT
	0x15D4:   {200, always((*Processor).awaitKey)},                             // WAIT-KEY
	waitKey:  {200, always((*Processor).awaitKey)},                             // WAIT-KEY1
	0x15E6:   {200, always((*Processor).takeKey)},                              // INPUT-AD
	0x1F3A:   {20, (*Processor).pauseFromStack},                                // PAUSE
	0x1F3D:   {4, always((*Processor).pause)},                                  // PAUSE-1
	pauseOn:  {70, always((*Processor).countPause)},
	0x1F54:   {45, always((*Processor).testBreak)}, // BREAK-KEY
	0x03B5:   {130, always((*Processor).beeper)},   // BEEPER
	0x03F8:   {50_000, (*Processor).beep},          // BEEP
	returnEI: {14, always(func(p *Processor) { p.c.EnableInterrupts() })},

	// Printing.
	printCode:                   {100, (*Processor).print},                                                // PRINT-A-1
	0x15F2:                      {90, (*Processor).print},                                                 // PRINT-A-2
	0x15EF:                      {100, func(p *Processor) machine.Report { return p.c.Print('0' + p.A) }}, // OUT-CODE
	leaveChannel:                {24, always(func(p *Processor) { p.SetHL(p.Pop()); p.Exx() })},
	deliverNext:                 {10, always((*Processor).deliverOne)},
	awaitScroll:                 {200, (*Processor).answerScroll},
	machine.PrintRoutine:        {10, (*Processor).printOut},                                                           // PRINT-OUT
	machine.FirstOperandRoutine: {10, (*Processor).printOut},                                                           // PO-TV-2
	machine.LastOperandRoutine:  {10, (*Processor).printOut},                                                           // PO-CONT
	0x0A4F:                      {10, (*Processor).newline},                                                            // PO-ENTER
	0x0A7D:                      {65, always(func(p *Processor) { p.c.Poke(machine.TVData, p.A); p.changeRoutine() })}, // PO-TV-1
	0x0A80:                      {50, always((*Processor).changeRoutine)},                                              // PO-CHANGE
	0x0A9B:                      {400, func(p *Processor) machine.Report { return p.fetched(p.c.At(p.B, p.C)) }},
	0x0AD9:                      {10, (*Processor).printCharacter},                                                           // PO-ABLE
	0x0ADC:                      {100, always((*Processor).storeCursor)},                                                     // PO-STORE
	0x0B03:                      {90, always((*Processor).fetchCursor)},                                                      // PO-FETCH
	0x0C0A:                      {300, (*Processor).printMessage},                                                            // PO-MSG
	0x0C10:                      {100, func(p *Processor) machine.Report { return p.c.PrintCharacter(p.A + 0xA5) }},          // PO-TOKENS
	0x0C55:                      {350, func(p *Processor) machine.Report { return p.fetched(p.c.MakeRoom(p.position())) }},   // PO-SCR
	0x0DD9:                      {280, always(func(p *Processor) { p.c.MoveTo(p.position()); p.fetchCursor() })},             // CL-SET
	0x1601:                      {500, (*Processor).openChannel},                                                             // CHAN-OPEN
	0x1615:                      {400, always(func(p *Processor) { p.c.SelectRecord(p.HL()) })},                              // CHAN-FLAG
	0x1634:                      {230, always(func(p *Processor) { p.c.SelectLetter('K') })},                                 // CHAN-K
	0x1642:                      {180, always(func(p *Processor) { p.c.SelectLetter('S') })},                                 // CHAN-S
	0x192A:                      {200, (*Processor).printDigit},                                                              // OUT-SP-NO
	0x1A1B:                      {900, (*Processor).printNumber},                                                             // OUT-NUM-1
	0x1A28:                      {900, (*Processor).printLineNumber},                                                         // OUT-NUM-2
	0x1A30:                      {900, (*Processor).printPushedNumber},                                                       // OUT-NUM-3
	0x1FF5:                      {170, (*Processor).printEnter},                                                              // PRINT-CR
	0x200A:                      {300, func(p *Processor) machine.Report { return p.c.PrintAll(token.AtControl, p.C, p.B) }}, // the end of AT
	0x1FF8:                      {120, (*Processor).printEnter},
	0x203C:                      {25, (*Processor).printString}, // PR-STRING
	0x2DE3:                      {100, (*Processor).printFloat}, // PRINT-FP

	// The screen.
	0x0B38: {450, always((*Processor).makeBlock)},                                    // PO-GR-1
	0x0BDB: {190, always((*Processor).paint)},                                        // PO-ATTR
	0x0CD0: {2000, always((*Processor).scrollAll)},                                   // USR 3280
	0x0CD2: {2000, always((*Processor).scrollAll)},                                   // PO-SCR-3
	0x0D4D: {150, always(func(p *Processor) { p.c.ResetColours() })},                 // TEMPS
	0x0D6B: {2000, always(func(p *Processor) { p.c.Cls(); p.fetchCursor() })},        // CLS
	0x0D6E: {1000, always(func(p *Processor) { p.c.ClearLower(); p.fetchCursor() })}, // CLS-LOWER
	0x0DAF: {1000, always((*Processor).clearAll)},                                    // CL-ALL
	0x0DFE: {10, always(func(p *Processor) { p.B = 23; p.scroll() })},                // CL-SC-ALL
	0x0DFF: {10, always((*Processor).scroll)},                                        // USR 3583
	0x0E00: {10, always((*Processor).scroll)},                                        // CL-SCROLL
	0x0E44: {10, always((*Processor).clearRows)},                                     // CL-LINE
	0x0E9B: {70, always(func(p *Processor) { p.A = 24 - p.B; p.rowAddress() })},      // CL-ADDR
	0x0E9E: {60, always((*Processor).rowAddress)},
	0x0EAC: {7700, nothing}, // COPY, with no printer
	0x1CAD: {90, always(func(p *Processor) { p.c.KeepColours() })},
	0x2211: {300, func(p *Processor) machine.Report { return p.c.Colour(p.A, p.D) }}, // CO-TEMP-5
	0x2294: {70, (*Processor).borderFromStack},                                       // BORDER
	0x2297: {70, func(p *Processor) machine.Report { return p.border(p.A) }},
	0x229B: {60, always((*Processor).forceBorder)},
	0x22AA: {130, func(p *Processor) machine.Report { p.A = 175; return p.pixelBelow() }}, // PIXEL-ADD
	0x22AC: {125, (*Processor).pixelBelow},
	0x22B0: {110, always((*Processor).pixelAddress)},
	0x22B1: {105, always((*Processor).pixelAddress)},
	0x22CB: {100, then((*Processor).popPair, (*Processor).point)}, // POINT-SUB
	0x22CE: {250, (*Processor).point},
	0x22DC: {100, then((*Processor).popPair, (*Processor).plotAndReset)}, // PLOT
	0x22DF: {100, (*Processor).plotAndReset},
	0x22E5: {10, (*Processor).plot}, // PLOT-SUB
	0x232D: {7000, (*Processor).circle},
	0x2394: {10_000, (*Processor).arc},
	0x2477: {150, func(p *Processor) machine.Report { return p.c.Draw(p.popTwo()) }}, // LINE-DRAW
	0x24B7: {100, then((*Processor).popPair, (*Processor).line)},                     // DRAW-LINE
	0x24BA: {100, (*Processor).line},
	0x247D: {100, (*Processor).countChords},                           // CD-PRMS1
	0x2535: {100, then((*Processor).popPair, (*Processor).recognise)}, // S-SCRN$-S
	0x2538: {100, (*Processor).recognise},
	0x2580: {100, then((*Processor).popPair, (*Processor).attribute)}, // S-ATTR-S
	0x2583: {100, (*Processor).attribute},

	// The calculator and its stack.
	0x0028:      {150, always((*Processor).calculate)}, // FP-CALC
	0x335B:      {140, always((*Processor).calculate)}, // CALCULATE
	nextLiteral: {250, (*Processor).literal},
	0x16BF:      {120, always(func(p *Processor) { p.c.SetWord(machine.StkBot, p.c.Word(machine.WorkSp)); p.emptyCalculator() })}, // SET-WORK
	0x16C5:      {90, always((*Processor).emptyCalculator)},                                                                       // SET-STK
	0x1E94:      {1200, (*Processor).findByte},                                                                                    // FIND-INT1
	0x1E99:      {1100, (*Processor).findWord},                                                                                    // FIND-INT2
	0x2307:      {2400, (*Processor).popPair},                                                                                     // STK-TO-BC
	0x2314:      {1200, (*Processor).popSigned},                                                                                   // STK-TO-A
	0x2AB1:      {350, func(p *Processor) machine.Report { p.A = 0; return p.stackString() }},                                     // STK-ST-0
	0x2AB2:      {350, (*Processor).stackString},                                                                                  // STK-STO-$
	0x2AB6:      {330, (*Processor).stackRegisters},                                                                               // STK-STORE
	0x2BF1:      {110, always((*Processor).fetchRegisters)},                                                                       // STK-FETCH
	0x2D28:      {750, func(p *Processor) machine.Report { return p.stackWord(uint16(p.A)) }},                                     // STACK-A
	stackBC:     {740, func(p *Processor) machine.Report { p.IY = machine.ErrNr; return p.stackWord(p.BC()) }},                    // STACK-BC
	0x2DA2:      {1100, always((*Processor).toWord)},                                                                              // FP-TO-BC
	0x2DD5:      {1170, always((*Processor).toByte)},                                                                              // FP-TO-A
	0x33B4:      {380, (*Processor).stackNumber},                                                                                  // STACK-NUM
	0x35BF:      {50, always((*Processor).pointAtTop)},                                                                            // STK-PNTRS
	0x33C0:      {330, always((*Processor).copyNumber)},                                                                           // MOVE-FP
	0x343C:      {290, always((*Processor).exchangeAt)},                                                                           // EXCHANGE
	0x300F:      {100, inPlace(0x03)},                                                                                             // SUBTRACT
	0x3014:      {100, inPlace(0x0F)},                                                                                             // ADDITION
	0x30CA:      {100, inPlace(0x04)},                                                                                             // MULTIPLY
	0x31AF:      {100, inPlace(0x05)},                                                                                             // DIVISION
	0x346E:      {100, inPlace(0x1B)},                                                                                             // NEGATE
	0x346A:      {100, inPlace(0x2A)},                                                                                             // ABS
	0x3492:      {100, inPlace(0x29)},                                                                                             // SGN
	0x36AF:      {100, inPlace(0x27)},                                                                                             // INT
	0x35D0:      {3400, (*Processor).stackCharacter},                                                                              // the end of CHR$
	0x1E52:      {50, always(func(p *Processor) { p.c.SetWord(machine.Seed, cmp.Or(p.BC(), p.c.Word(machine.Frames))) })},         // RANDOMIZE
	0x34E9:      {110, always((*Processor).testZero)},                                                                             // TEST-ZERO

	// Memory and the tape.
	0x0030:    {3000, (*Processor).reserve},                                                                  // BC-SPACES
	0x1652:    {2800, func(p *Processor) machine.Report { p.SetBC(1); return p.makeRoom() }},                 // ONE-SPACE
	0x1655:    {2800, (*Processor).makeRoom},                                                                 // MAKE-ROOM
	0x16B0:    {200, always((*Processor).emptyWorkSpace)},                                                    // SET-MIN
	0x19E5:    {2800, always(func(p *Processor) { p.SetBC(p.HL() - p.DE()); p.SetHL(p.DE()); p.reclaim() })}, // RECLAIM-1
	0x19E8:    {2700, always((*Processor).reclaim)},                                                          // RECLAIM-2
	0x1F05:    {90, (*Processor).testRoom},                                                                   // TEST-ROOM
	0x1F1A:    {130, (*Processor).freeMemory},                                                                // FREE-MEM, or USR 7962
	0x04C2:    {100, always(func(p *Processor) { p.Push(endOfTape); p.saveBytes(p.A, p.IX, p.DE()) })},       // SA-BYTES
	0x0970:    {100, always((*Processor).saveFile)},                                                          // SA-CONTRL
	0x04C6:    {100, always(func(p *Processor) { p.saveBytes(p.A, p.IX, p.DE()) })},
	0x0556:    {100, always(func(p *Processor) { p.Push(endOfTape); p.AltAF = p.AF(); p.loadOrStop() })}, // LD-BYTES
	0x0802:    {120, (*Processor).loadBlock},                                                             // LD-BLOCK
	0x0562:    {100, always((*Processor).loadOrStop)},
	loadTrap:  {100, always((*Processor).loadOrStop)},                                            // LD-BREAK
	0x056C:    {100, always((*Processor).loadOrStop)},                                            // LD-START
	endOfTape: {100, always(func(p *Processor) { p.c.RestoreBorder(); p.c.EnableInterrupts() })}, // SA/LD-RET

	// Reading a line of BASIC.
	0x0018: {60, always(func(p *Processor) { p.readFrom(p.c.Word(machine.ChAdd)) })},    // GET-CHAR
	0x0020: {120, always((*Processor).nextChar)},                                        // NEXT-CHAR
	0x0074: {55, always(func(p *Processor) { p.pointAt(p.c.Word(machine.ChAdd) + 1) })}, // CH-ADD+1
	0x0077: {40, always(func(p *Processor) { p.pointAt(p.HL() + 1) })},                  // TEMP-PTR1
	0x0078: {35, always(func(p *Processor) { p.pointAt(p.HL()) })},                      // TEMP-PTR2
	0x0091: {26, always(func(p *Processor) { p.c.SetWord(machine.ChAdd, p.HL()) })},
	0x196E: {60, always((*Processor).findLine)},                                             // LINE-ADDR
	0x19B8: {150, always((*Processor).nextOne)},                                             // NEXT-ONE
	0x1C79: {200, then(always((*Processor).nextChar), (*Processor).scanTwo)},                // NEXT-2NUM
	0x1C7A: {100, (*Processor).scanTwo},                                                     // EXPT-2NUM
	0x1C82: {50, (*Processor).scanNumber},                                                   // EXPT-1NUM
	0x1C8C: {50, (*Processor).scanString},                                                   // EXPT-EXP
	0x24FB: {50, (*Processor).scan},                                                         // SCANNING
	0x2530: {30, always(func(p *Processor) { p.setFlag(zero, p.isChecking()) })},            // SYNTAX-Z
	0x28B2: {1000, (*Processor).findVariable},                                               // LOOK-VARS
	0x2D1B: {35, always(func(p *Processor) { p.setFlag(carry, !token.IsDigit(p.A)) })},      // NUMERIC
	0x2C8D: {50, always(func(p *Processor) { p.setFlag(carry, token.IsLetter(p.A)) })},      // ALPHA
	0x2ACC: {1300, func(p *Processor) machine.Report { p.A = 0; return p.scanSubscript() }}, // INT-EXP1
	0x2ACD: {1300, (*Processor).scanSubscript},                                              // INT-EXP2
	0x2B31: {900, always((*Processor).fillVariable)},                                        // the end of LET, for a new number
}

// always makes a routine of something that cannot fail.
func always(do func(*Processor)) func(*Processor) machine.Report {
	return func(p *Processor) machine.Report {
		do(p)
		return machine.None
	}
}

func fails(r machine.Report) func(*Processor) machine.Report {
	return func(*Processor) machine.Report { return r }
}

var nothing = fails(machine.None)

func then(first, second func(*Processor) machine.Report) func(*Processor) machine.Report {
	return func(p *Processor) machine.Report {
		if r := first(p); r != machine.None {
			return r
		}
		return second(p)
	}
}

func (p *Processor) jumpToHL() { p.jump(p.HL()) }

func (p *Processor) payOwed() { p.c.Charge(int(p.Pop()) | int(p.Pop()&0x7FFF)<<16) }

func (p *Processor) errorFromCode() {
	p.c.SetWord(machine.XPtr, p.c.Word(machine.ChAdd))
	p.raise(p.c.Peek(p.Pop()))
}

func (p *Processor) reset() { p.wipe(true) }
func (p *Processor) new()   { p.wipe(false) }

func (p *Processor) wipe(all bool) {
	p.basic.Wipe(all)
	p.c.ResetInterrupts()
	p.leave(true)
}

func (p *Processor) nextStatement() {
	p.leave(true)
	p.basic.NextStatement(p.SP)
}

func (p *Processor) report() {
	number := p.c.Peek(machine.ErrNr)
	r := machine.ReportOf(number)
	if r == machine.None {
		p.refuse(fmt.Sprintf("raised error %d at 8 (0008h), which no report has", number))
		return
	}
	p.basic.Stop(r, "")
	p.leave(true)
}

func (p *Processor) toPrompt() {
	p.basic.Stop(machine.OK, "")
	p.leave(true)
}

func (p *Processor) goTo() machine.Report {
	r := p.findWord()
	if r == machine.None {
		p.setJump(p.BC(), 0)
	}
	return r
}

func (p *Processor) setJump(line uint16, statement byte) {
	p.c.SetWord(machine.NewPPC, line)
	p.c.Poke(machine.NSPPC, statement)
}
