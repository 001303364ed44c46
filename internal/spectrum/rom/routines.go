package rom

import (
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// routine is an entry of the ROM. Its time is in T-states, besides what the machine and the interpreter charge.
type routine struct {
	time int
	run  func(*Processor)
}

// The entries that other code names.
const (
	printCode     = 0x0010
	maskInterrupt = 0x0038
	keyScan       = 0x028E
	keyboard      = 0x02BF
	beeper        = 0x03B5
	returnEI      = 0x03F6
	endOfTape     = 0x053F
	awaitScroll   = 0x0CB2
	waitKey       = 0x15DE
	leaveChannel  = 0x15FE
	pauseOn       = 0x1F3E
	stackBC       = 0x2D2B
	nextLiteral   = 0x3362
	backToBASIC   = 0x3365

	// These are our own, in the spare part of the ROM.
	catchUp     = spareStart + 2
	deliverNext = spareStart + 4
	readsVector = spareStart + 6
)

// routines has each entry by its address. The names are those of the ROM's published disassembly.
// An entry with no name is a place inside the routine before it, which programs jump to.
var routines = map[uint16]routine{
	0x0000: {10, func(p *Processor) { p.basic.PowerOn(); p.leave(true) }},    // START
	0x11B7: {10, func(p *Processor) { p.basic.NewProgram(); p.leave(true) }}, // NEW
	0x0008: {150, (*Processor).errorFromCode},                                // ERROR-1
	0x0055: {130, func(p *Processor) { p.raise(p.L) }},                       // ERROR-3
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
	0x006F: {4, func(p *Processor) { p.jump(p.HL()) }},
	0x162C: {4, func(p *Processor) { p.jump(p.HL()) }},

	// The ways back to BASIC.
	backToBASIC:             {400, func(p *Processor) { p.leave(p.basic.Return(p.SP)) }},
	interp.StatementRoutine: {100, (*Processor).nextStatement},                                // STMT-RET
	0x1B7D:                  {100, (*Processor).nextStatement},                                // STMT-R-1
	interp.ReportRoutine:    {100, (*Processor).report},                                       // MAIN-4
	0x12A2:                  {100, func(p *Processor) { p.stop(machine.OK) }},                 // MAIN-EXEC
	0x12A9:                  {100, func(p *Processor) { p.stop(machine.OK) }},                 // MAIN-1
	0x1E67:                  {100, func(p *Processor) { p.findWord(); p.setJump(p.BC(), 0) }}, // GO-TO
	0x1E73:                  {45, func(p *Processor) { p.setJump(p.HL(), p.D) }},              // GO-TO-2
	catchUp:                 {10, (*Processor).payOwed},
	readsVector:             {10, func(p *Processor) { p.refuse("took an IM 2 vector from the ROM") }},

	// Keys, time and sound.
	maskInterrupt: {890, (*Processor).interrupt},                            // MASK-INT
	0x003A:        {870, (*Processor).interruptPushed},                      // the same, with AF and HL on the stack
	keyScan:       {470, (*Processor).scanKeys},                             // KEY-SCAN
	keyboard:      {700, func(p *Processor) { p.c.Keys.Scan(p.c.Machine) }}, // KEYBOARD
	0x031E:        {80, (*Processor).testKey},                               // K-TEST
	0x0333:        {90, (*Processor).decodeKey},                             // K-DECODE
	0x10A8:        {70, (*Processor).takeKey},                               // KEY-INPUT
	0x15D4:        {200, (*Processor).awaitKey},                             // WAIT-KEY
	waitKey:       {200, (*Processor).awaitKey},                             // WAIT-KEY1
	0x15E6:        {200, (*Processor).takeKey},                              // INPUT-AD
	0x1F3A:        {20, func(p *Processor) { p.findWord(); p.pause() }},     // PAUSE
	0x1F3D:        {4, (*Processor).pause},                                  // PAUSE-1
	pauseOn:       {70, (*Processor).countPause},
	0x1F54:        {45, (*Processor).testBreak}, // BREAK-KEY
	beeper:        {130, (*Processor).beeper},   // BEEPER
	0x03F8:        {50_000, (*Processor).beep},  // BEEP
	returnEI:      {14, func(p *Processor) { p.c.EnableInterrupts() }},

	// Printing.
	printCode:                   {100, (*Processor).print},                       // PRINT-A-1
	0x15F2:                      {90, (*Processor).print},                        // PRINT-A-2
	0x15EF:                      {100, func(p *Processor) { p.send('0' + p.A) }}, // OUT-CODE
	leaveChannel:                {24, func(p *Processor) { p.SetHL(p.Pop()); p.Exx() }},
	deliverNext:                 {10, (*Processor).deliverOne},
	awaitScroll:                 {200, (*Processor).answerScroll},
	machine.PrintRoutine:        {10, (*Processor).printOut},                                                   // PRINT-OUT
	machine.FirstOperandRoutine: {10, (*Processor).printOut},                                                   // PO-TV-2
	machine.LastOperandRoutine:  {10, (*Processor).printOut},                                                   // PO-CONT
	0x0A4F:                      {10, (*Processor).newline},                                                    // PO-ENTER
	0x0A7D:                      {65, func(p *Processor) { p.c.Poke(machine.TVData, p.A); p.changeRoutine() }}, // PO-TV-1
	0x0A80:                      {50, (*Processor).changeRoutine},                                              // PO-CHANGE
	0x0A90:                      {30, func(p *Processor) { must(p.c.Obey(p.L, p.H, p.A)); p.fetchCursor() }},
	0x0A9B:                      {400, func(p *Processor) { must(p.c.At(p.B, p.C)); p.fetchCursor() }},
	0x0AD9:                      {10, (*Processor).printCharacter},                                               // PO-ABLE
	0x0ADC:                      {100, (*Processor).storeCursor},                                                 // PO-STORE
	0x0B03:                      {90, (*Processor).fetchCursor},                                                  // PO-FETCH
	0x0C0A:                      {300, (*Processor).printMessage},                                                // PO-MSG
	0x0C10:                      {100, func(p *Processor) { must(p.c.PrintCharacter(token.First + p.A)) }},       // PO-TOKENS
	0x0C55:                      {350, func(p *Processor) { must(p.c.MakeRoom(p.position())); p.fetchCursor() }}, // PO-SCR
	0x0DD9:                      {280, func(p *Processor) { p.c.MoveTo(p.position()); p.fetchCursor() }},         // CL-SET
	0x1601:                      {500, func(p *Processor) { must(p.c.Select(int(int8(p.A)))) }},                  // CHAN-OPEN
	0x1615:                      {400, func(p *Processor) { p.c.SelectRecord(p.HL()) }},                          // CHAN-FLAG
	0x1634:                      {230, func(p *Processor) { p.c.SelectLetter('K') }},                             // CHAN-K
	0x1642:                      {180, func(p *Processor) { p.c.SelectLetter('S') }},                             // CHAN-S
	0x192A:                      {200, (*Processor).printDigit},                                                  // OUT-SP-NO
	0x1A1B:                      {900, (*Processor).printNumber},                                                 // OUT-NUM-1
	0x1A28:                      {900, (*Processor).printLineNumber},                                             // OUT-NUM-2
	0x1A30:                      {900, (*Processor).printPushedNumber},                                           // OUT-NUM-3
	0x1FF5:                      {170, func(p *Processor) { p.send(token.Enter) }},                               // PRINT-CR
	0x200A:                      {300, func(p *Processor) { p.send(token.AtControl, p.C, p.B) }},                 // the end of AT
	0x1FF8:                      {120, func(p *Processor) { p.send(token.Enter) }},
	0x203C:                      {25, (*Processor).printString}, // PR-STRING
	0x2DE3:                      {100, (*Processor).printFloat}, // PRINT-FP

	// The screen.
	0x0B38: {450, (*Processor).makeBlock},                                    // PO-GR-1
	0x0BDB: {190, (*Processor).paint},                                        // PO-ATTR
	0x0CD0: {2000, (*Processor).scrollAll},                                   // USR 3280
	0x0CD2: {2000, (*Processor).scrollAll},                                   // PO-SCR-3
	0x0D4D: {150, func(p *Processor) { p.c.ResetColours() }},                 // TEMPS
	0x0D6B: {2000, func(p *Processor) { p.c.Cls(); p.fetchCursor() }},        // CLS
	0x0D6E: {1000, func(p *Processor) { p.c.ClearLower(); p.fetchCursor() }}, // CLS-LOWER
	0x0DAF: {1000, (*Processor).clearAll},                                    // CL-ALL
	0x0DFE: {10, func(p *Processor) { p.B = 23; p.scroll() }},                // CL-SC-ALL
	0x0DFF: {10, (*Processor).scroll},                                        // USR 3583
	0x0E00: {10, (*Processor).scroll},                                        // CL-SCROLL
	0x0E44: {10, (*Processor).clearRows},                                     // CL-LINE
	0x0E9B: {70, func(p *Processor) { p.A = 24 - p.B; p.rowAddress() }},      // CL-ADDR
	0x0E9E: {60, (*Processor).rowAddress},
	0x0EAC: {7700, nothing}, // COPY, with no printer
	0x1CAD: {90, func(p *Processor) { p.c.KeepColours() }},
	0x2211: {300, func(p *Processor) { must(p.c.Colour(p.A, p.D)) }}, // CO-TEMP-5
	0x2294: {70, func(p *Processor) { p.findByte(); p.border() }},    // BORDER
	0x2297: {70, (*Processor).border},
	0x229B: {60, (*Processor).forceBorder},
	0x22AA: {130, func(p *Processor) { p.A = machine.TopPixel; p.pixelBelow() }}, // PIXEL-ADD
	0x22AC: {125, (*Processor).pixelBelow},
	0x22B0: {110, (*Processor).pixelAddress},
	0x22B1: {105, (*Processor).pixelInRow},
	0x22CB: {100, func(p *Processor) { p.popPair(); p.point() }}, // POINT-SUB
	0x22CE: {250, (*Processor).point},
	0x22DC: {100, func(p *Processor) { p.popPair(); p.plot(); p.c.ResetColours() }}, // PLOT
	0x22DF: {100, func(p *Processor) { p.plot(); p.c.ResetColours() }},
	0x22E5: {10, (*Processor).plot}, // PLOT-SUB
	0x232D: {7000, (*Processor).circle},
	0x2394: {10_000, (*Processor).arc},
	0x2477: {150, func(p *Processor) { must(p.c.Draw(p.popTwo())) }}, // LINE-DRAW
	0x24B7: {100, func(p *Processor) { p.popPair(); p.line() }},      // DRAW-LINE
	0x24BA: {100, (*Processor).line},
	0x247D: {100, (*Processor).countChords},                          // CD-PRMS1
	0x2535: {100, func(p *Processor) { p.popPair(); p.recognise() }}, // S-SCRN$-S
	0x2538: {100, (*Processor).recognise},
	0x2580: {100, func(p *Processor) { p.popPair(); p.attribute() }}, // S-ATTR-S
	0x2583: {100, (*Processor).attribute},

	// The calculator and its stack.
	0x0028:      {150, (*Processor).calculate}, // FP-CALC
	0x335B:      {140, (*Processor).calculate}, // CALCULATE
	nextLiteral: {250, (*Processor).literal},
	0x16BF:      {120, (*Processor).emptyWorkSpace},                                      // SET-WORK
	0x16C5:      {90, (*Processor).emptyCalculator},                                      // SET-STK
	0x1E94:      {1200, (*Processor).findByte},                                           // FIND-INT1
	0x1E99:      {1100, (*Processor).findWord},                                           // FIND-INT2
	0x2307:      {2400, (*Processor).popPair},                                            // STK-TO-BC
	0x2314:      {1200, (*Processor).popSigned},                                          // STK-TO-A
	0x2AB1:      {350, func(p *Processor) { p.A = 0; p.stackString() }},                  // STK-ST-0
	0x2AB2:      {350, (*Processor).stackString},                                         // STK-STO-$
	0x2AB6:      {330, (*Processor).stackRegisters},                                      // STK-STORE
	0x2BF1:      {110, (*Processor).fetchRegisters},                                      // STK-FETCH
	0x2D28:      {750, func(p *Processor) { p.stackWord(uint16(p.A)) }},                  // STACK-A
	stackBC:     {740, func(p *Processor) { p.IY = machine.ErrNr; p.stackWord(p.BC()) }}, // STACK-BC
	0x2DA2:      {1100, (*Processor).toWord},                                             // FP-TO-BC
	0x2DD5:      {1170, (*Processor).toByte},                                             // FP-TO-A
	0x33B4:      {380, (*Processor).stackNumber},                                         // STACK-NUM
	0x35BF:      {50, (*Processor).pointAtTop},                                           // STK-PNTRS
	0x33C0:      {330, (*Processor).copyNumber},                                          // MOVE-FP
	0x343C:      {290, (*Processor).exchangeAt},                                          // EXCHANGE
	0x300F:      {100, inPlace(subtract)},                                                // SUBTRACT
	0x3014:      {100, inPlace(add)},                                                     // ADDITION
	0x30CA:      {100, inPlace(multiply)},                                                // MULTIPLY
	0x31AF:      {100, inPlace(divide)},                                                  // DIVISION
	0x346E:      {100, inPlace(negate)},                                                  // NEGATE
	0x346A:      {100, inPlace(absOf)},                                                   // ABS
	0x3492:      {100, inPlace(signOf)},                                                  // SGN
	0x36AF:      {100, inPlace(intOf)},                                                   // INT
	0x35D0:      {3400, (*Processor).stackCharacter},                                     // the end of CHR$
	0x1E52:      {50, func(p *Processor) { p.c.Randomize(p.BC()) }},                      // RANDOMIZE
	0x34E9:      {110, (*Processor).testZero},                                            // TEST-ZERO

	// Memory and the tape.
	0x0030:    {3000, (*Processor).reserve},                                       // BC-SPACES
	0x1652:    {2800, func(p *Processor) { p.SetBC(1); p.makeRoom() }},            // ONE-SPACE
	0x1655:    {2800, (*Processor).makeRoom},                                      // MAKE-ROOM
	0x16B0:    {200, (*Processor).emptyCommand},                                   // SET-MIN
	0x19DD:    {50, (*Processor).differ},                                          // DIFFER
	0x19E5:    {2800, func(p *Processor) { p.differ(); p.reclaim() }},             // RECLAIM-1
	0x19E8:    {2700, (*Processor).reclaim},                                       // RECLAIM-2
	0x1F05:    {90, (*Processor).testRoom},                                        // TEST-ROOM
	0x1F1A:    {130, (*Processor).freeMemory},                                     // FREE-MEM, or USR 7962
	0x04C2:    {100, func(p *Processor) { p.Push(endOfTape); p.saveRegisters() }}, // SA-BYTES
	0x0708:    {100, (*Processor).transferCode},
	0x075A:    {30, (*Processor).transferFile}, // SA-ALL
	0x0761:    {100, (*Processor).loadFile},
	0x07F4:    {60, (*Processor).loadData},  // VR-CONT-2
	0x0970:    {100, (*Processor).saveFile}, // SA-CONTRL
	0x0984:    {100, func(p *Processor) { p.SetHL(p.Pop()); p.saveFile() }},
	0x04C6:    {100, (*Processor).saveRegisters},
	0x0556:    {100, func(p *Processor) { p.Push(endOfTape); p.AltAF = p.AF(); p.loadOrStop() }}, // LD-BYTES
	0x0802:    {120, (*Processor).loadBlock},                                                     // LD-BLOCK
	0x0562:    {100, (*Processor).loadOrStop},
	loadTrap:  {100, (*Processor).loadOrStop}, // LD-BREAK
	0x056C:    {100, (*Processor).loadOrStop}, // LD-START
	endOfTape: {100, (*Processor).endTape},    // SA/LD-RET

	// Reading a line of BASIC.
	0x0018: {60, (*Processor).getChar},                                          // GET-CHAR
	0x0020: {120, (*Processor).nextChar},                                        // NEXT-CHAR
	0x0074: {55, func(p *Processor) { p.pointAt(p.c.Word(machine.ChAdd) + 1) }}, // CH-ADD+1
	0x0077: {40, func(p *Processor) { p.pointAt(p.HL() + 1) }},                  // TEMP-PTR1
	0x0078: {35, func(p *Processor) { p.pointAt(p.HL()) }},                      // TEMP-PTR2
	0x0091: {26, func(p *Processor) { p.c.SetWord(machine.ChAdd, p.HL()) }},
	0x196E: {60, (*Processor).findLine},                                        // LINE-ADDR
	0x19B8: {150, (*Processor).nextOne},                                        // NEXT-ONE
	0x1C79: {200, func(p *Processor) { p.nextChar(); p.scanTwo() }},            // NEXT-2NUM
	0x1C7A: {100, (*Processor).scanTwo},                                        // EXPT-2NUM
	0x1C82: {50, (*Processor).scanNumber},                                      // EXPT-1NUM
	0x1C8C: {50, func(p *Processor) { p.scanType(false) }},                     // EXPT-EXP
	0x24FB: {50, (*Processor).scan},                                            // SCANNING
	0x2530: {30, func(p *Processor) { p.setFlag(zero, p.isChecking()) }},       // SYNTAX-Z
	0x28B2: {1000, (*Processor).findVariable},                                  // LOOK-VARS
	0x2D1B: {35, func(p *Processor) { p.setFlag(carry, !token.IsDigit(p.A)) }}, // NUMERIC
	0x2C8D: {50, func(p *Processor) { p.setFlag(carry, token.IsLetter(p.A)) }}, // ALPHA
	0x2ACC: {1300, func(p *Processor) { p.A = 0; p.scanSubscript() }},          // INT-EXP1
	0x2ACD: {1300, (*Processor).scanSubscript},                                 // INT-EXP2
	0x2B31: {900, (*Processor).fillVariable},                                   // the end of LET, for a new number
}

func fails(r machine.Report) func(*Processor) { return func(*Processor) { must(r) } }

func nothing(*Processor) {}
