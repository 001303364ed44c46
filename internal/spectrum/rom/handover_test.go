package rom_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// underBASIC returns code that leaves an interrupt routine running, by the FFs in the ROM and a JR at 65535.
func underBASIC(t *testing.T, routine string) []byte {
	code := bytesOf(t, "3E18 32FFFF 3EC3 32F4FF 212080 22F5FF 3E39 ED47 ED5E C9")
	return slices.Concat(code, make([]byte, 0x20-len(code)), bytesOf(t, routine))
}

const (
	startsRoutine = "10 RANDOMIZE USR 32768: "
	readsKeys     = "C33800"
)

func (r *run) enter(line string) *run { return r.tap([]host.Key(line)...).tap(host.Enter).wait(20) }

func TestNEWTakesTheInterruptBack(t *testing.T) {
	r := start(t, nil, startsRoutine+"NEW", underBASIC(t, readsKeys)).wait(20)
	equal(t, "the screen", r.enter("print 7").rows(), "7\n0 OK, 0:1")
}

func TestAnInterruptRoutineIsNotInTheWay(t *testing.T) {
	const program = startsRoutine + "LET a=7\n20 GO TO 20"
	r := start(t, nil, program, underBASIC(t, readsKeys)).wait(9)
	r.send(host.Event{Kind: host.Press, Key: host.CapsShift, Held: true}).tap(' ').wait(1)
	equal(t, "the screen after CAPS SHIFT and the space", r.rows(), "L BREAK into program, 20:1")

	r = start(t, nil, program, underBASIC(t, readsKeys)).wait(9)
	equal(t, "the command's error", session.Inspect(r.Session).Do("print a"), nil)
	equal(t, "the screen", r.wait(9).rows(), "7\n0 OK, 0:1")
	equal(t, "whether the routine goes on", r.CodeHasInterrupt(), true)
}

func TestThePromptOutlivesAnInterruptRoutineThatReadsNoKeys(t *testing.T) {
	for _, routine := range []string{"FB C9", readsKeys} {
		r := start(t, nil, startsRoutine+"STOP", underBASIC(t, routine)).wait(9)
		equal(t, "the screen", r.enter("print 77").rows(), "77\n0 OK, 0:1")
	}
}

func TestAnInterruptRoutineRunsThroughEveryWait(t *testing.T) {
	const program = startsRoutine + "INPUT a: BEEP .1,0: FOR i=1 TO 23: PRINT i: NEXT i: CLS : PRINT a;PEEK 23296>99"
	r := start(t, nil, program, underBASIC(t, "F5 3A005B 3C 32005B F1"+readsKeys)).wait(30).enter("4").wait(60)
	testrig.Contains(t, r.rows(), "scroll?")
	equal(t, "the screen", r.tap('y').wait(20).rows(), "41\n0 OK, 10:8")
}

func TestAnInterruptRoutineMayCountInTheProgram(t *testing.T) {
	const program = "1 REM x\n" + startsRoutine + "DEF FN f(a)=a: PRINT FN f(SQR 49+SIN 0)"
	r := start(t, nil, program, underBASIC(t, "F5 3AD05C EE01 32D05C F1"+readsKeys))
	equal(t, "the screen", r.wait(40).rows(), "7\n0 OK, 10:3")
}

func TestResetForgetsAnEsc(t *testing.T) {
	r := start(t, nil, "10 PAUSE 5: PRINT USR 32768: STOP", bytesOf(t, "18FE")).wait(9).tap(host.Esc, host.Reset)
	copy(r.Memory()[origin:], bytesOf(t, "010700 C9"))
	equal(t, "the screen", r.wait(20).rows(), "7\n9 STOP statement, 10:3")
}

func TestThePromptWorksAfterCodeIsStopped(t *testing.T) {
	const printsForEver = "F3 3E02 CD0116 3E0D D7 18FB"
	const program = "10 LET a=7: DEF FN f(a)=USR 32768\n20 PRINT FN f(1)"
	r := start(t, nil, program, bytesOf(t, printsForEver)).wait(20).tap('x', 'x', host.Esc, host.Esc).wait(20)
	equal(t, "the screen", r.enter("cls: print a").rows(), "7\n0 OK, 0:2")
	copy(r.Memory()[origin:], bytesOf(t, "010900 C9"))
	equal(t, "the screen after CONTINUE", r.enter("continue").rows(), "7\n9\n0 OK, 20:1")
}

func TestAStatementIsCountedOnceThoughCodeChangesItsLine(t *testing.T) {
	r := start(t, nil, `10 PRINT "a": RANDOMIZE USR 32768: STOP`, bytesOf(t, "3E62 32D15C C9"))
	inspector := session.Inspect(r.Session)
	r.wait(9)
	equal(t, "the number of statements", inspector.Profile()[0].Statements, 3)
}

func TestCodeThatMovesTheStackGainsNoMemory(t *testing.T) {
	const wrapsTheStack = "E1 D1 310070 D5 E5 C9"
	r := start(t, nil, "10 RANDOMIZE USR 32768: DIM a$(20000): PRINT LEN (a$+a$)", bytesOf(t, wrapsTheStack))
	equal(t, "the screen", r.wait(50).rows(), "4 Out of memory, 10:3")
}

// Each run is disturbed in every way that a player or the workbench can, and is then taken up as a snapshot.
func TestNoOrderOfEventsPanics(t *testing.T) {
	const program = "1 REM xx\n" + startsRoutine + `DEF FN f(a$)=LEN a$+USR 33000: DATA "USR 33000"
20 GO SUB 30: INPUT a$: BEEP .05,0: LIST : PAUSE 3: RESTORE : READ b$: PRINT VAL b$: GO TO 20
30 PRINT FN f("a"+STR$ SIN 1),,,,,,,,,,,,,,,,: RETURN`
	keys := []host.Key{host.Esc, host.Enter, host.Enter, 'a', '1', ' ', host.Down, host.CapsShift}
	commands := []string{"run", "continue", "list", "new", "clear", "return", "go to 30", "print fn f(\"\")"}
	random, entries := rand.New(rand.NewPCG(5, 6)), rom.Entries()
	anyCall := func() []byte {
		code := entering(entries[random.IntN(len(entries))], randomBytes(random, 10+2*random.IntN(3)))
		return code[:bytes.LastIndex(code[:len(code)-10], []byte{0xDD, 0x21})+7]
	}
	disturb := func(r *run) {
		inspector := session.Inspect(r.Session)
		for range 25 {
			switch random.IntN(12) {
			case 0:
				_ = inspector.Do(commands[random.IntN(len(commands))])
			case 1:
				inspector.Pause()
			case 2, 3:
				inspector.Resume(random.IntN(4) == 0)
			case 4:
				r.Poke(uint16(machine.KState+random.IntN(300)), byte(random.Uint32()))
			default:
				r.tap(keys[random.IntN(len(keys))]).wait(random.IntN(4))
			}
			_ = slices.Collect(inspector.Variables())
		}
	}
	for range 200 {
		r := start(t, nil, program, underBASIC(t, fmt.Sprintf("%X", anyCall())+readsKeys))
		copy(r.Memory()[33000:], append(anyCall(), 0xC9))
		disturb(r)
		snapshot := &zxfile.Snapshot{RAM: [49152]byte(r.Memory()[rom.Size:]), Registers: r.CPU.Registers}
		disturb(&run{Session: session.OfBASIC(&listing.Source{Snapshot: snapshot}, session.Options{})})
	}
}
