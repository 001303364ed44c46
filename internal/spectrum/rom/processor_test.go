package rom_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

const callsCode = "10 PRINT USR 32768"

// wreck fills the system variables with rubbish, as many games do.
const wreck = "F3 21005C 11015C 010002 36A7 EDB0 "

func TestWhatIsNotServedStopsWithItsAddress(t *testing.T) {
	for code, want := range map[string]string{
		"CD0106":              "1537 (0601h)",
		wreck + "C33412":      "4660 (1234h)",
		"EF 86 38":            "86h to the calculator",
		"CF22":                "error 34",
		"11A109 AF CD0A0C":    "2465 (09A1h)",
		"3E09 ED47 ED5E 18FE": "IM 2",
	} {
		r := start(t, nil, callsCode, bytesOf(t, code)).wait(9)
		testrig.Contains(t, strings.ReplaceAll(r.rows(), "\n", " "), want, "--rom")
		equal(t, "errors.Is", errors.Is(r.Err(), session.ErrMachineCode), true)
	}
}

func TestTheROMReadsAsNoiseAndThenFF(t *testing.T) {
	memory, seen := start(t, nil, callsCode, nil).Memory(), map[byte]bool{}
	for _, b := range memory[:0x386E] {
		seen[b] = true
	}
	equal(t, "the number of different bytes", len(seen), 256)
	equal(t, "the number of FFs in the spare part", bytes.Count(memory[0x386E:machine.FontStart], []byte{0xFF}), machine.FontStart-0x386E)
}

func TestThePlayerCanAlwaysGetOut(t *testing.T) {
	r := start(t, nil, callsCode, bytesOf(t, wreck+"76")).wait(9).tap(host.Esc).wait(9)
	testrig.Contains(t, r.rows(), "Esc again")
	equal(t, "the screen after a second Esc", r.tap(host.Esc).wait(1).rows(), "L BREAK into program, 10:1")
	equal(t, "the error", r.Err(), nil)
	equal(t, "Stopped after Enter", r.tap(host.Enter).wait(1).Stopped(), false)

	r = start(t, nil, callsCode, bytesOf(t, wreck+"76")).wait(9).tap(host.Esc).wait(200).tap(host.Esc).wait(1)
	equal(t, "Stopped after an Esc much later", r.Stopped(), false)
	equal(t, "CHARS after Reset", r.tap(host.Reset).Word(machine.Chars), machine.FontStart-256)

	r = start(t, nil, "10 RANDOMIZE USR 32768: GO TO 10", bytesOf(t, "CD541F 38FB C9")).wait(9).tap(host.Esc).wait(3)
	equal(t, "the screen of code that heeds BREAK", r.rows(), "L BREAK into program, 10:1")
}

func TestUSR0ClearsEverything(t *testing.T) {
	r := start(t, nil, "10 CLEAR 30000: RANDOMIZE USR 0", []byte{7}).wait(20)
	equal(t, "a byte above RAMTOP", r.Peek(origin), 0)
	equal(t, "Stopped, with no failure", r.Stopped() && r.Err() == nil, true)
	equal(t, "the screen", r.rows(), "The Spectrum has reset, 10:2")
}

func TestCodeLoadsAndSaves(t *testing.T) {
	const load = "DD210090 110200 3E%s 37 CD5605 "
	const result = "ED4B0090 D8 010000 C9"
	block := tape.NewBlock(0x77, []byte{44, 1})
	for code, want := range map[string]string{
		fmt.Sprintf(load, "77") + result:                                             "300\n0 OK, 10:1",
		fmt.Sprintf(load, "78") + result:                                             "0\n0 OK, 10:1",
		fmt.Sprintf(load+load, "77", "77") + result:                                  "Machine code wants another\nblock, but the tape has ended,\n10:1",
		"DD210080 110200 3E55 CDC204 " + fmt.Sprintf(load+load, "77", "55") + result: "8669\n0 OK, 10:1",
	} {
		equal(t, code, start(t, nil, callsCode, bytesOf(t, code), block).wait(30).rows(), want)
	}
}

func TestCodeLoadsAWholeFile(t *testing.T) {
	fileAt := func(name string, address uint16, data ...byte) []tape.Block {
		return tape.File{Header: tape.Header{Kind: tape.Code, Name: tape.Name(name), Length: uint16(len(data)), Param1: address}, Data: data}.Blocks()
	}
	blocks := append(fileAt("a", 0x9000, 1, 0), fileAt("b", 0x9100, 2, 0)...)
	// It jumps over a header, with room for a second, then names the command and makes the call.
	code := func(name string, length, command int, call string) []byte {
		return bytesOf(t, fmt.Sprintf("1822 03%x%02x000000 0000 %s DD210280 3E%02x 32745C %s ED4B0090 C9",
			tape.Name(name), length, strings.Repeat("00", 17), command, call))
	}
	const load, verify, done = 1, 2, "\n0 OK, 10:1"
	for name, c := range map[string]struct {
		code []byte
		want string
	}{
		"any name, at its own address": {code("\xFF", 0, load, "210000 CD6107"), "Bytes: a\n1" + done},
		"by name, at another address":  {code("b", 2, load, "010090 CD0807"), "Bytes: a\nBytes: b\n2" + done},
		"too long":                     {code("a", 1, load, "210000 CD5A07"), "Bytes: a\nR Tape loading error, 10:1"},
		"verified":                     {code("a", 0, verify, "210000 CD5A07"), "Bytes: a\nR Tape loading error, 10:1"},
		"only the data":                {code("", 0, load, "DD210091 111100 AF 37 CD5605 210090 110200 CDF407"), "1" + done},
	} {
		equal(t, name, start(t, realROM(t), callsCode, c.code, blocks...).wait(100).rows(), c.want)
	}
	readsName := bytesOf(t, "2A615C 011200 09 4E C9")
	equal(t, "the name that LOAD leaves", start(t, realROM(t), `10 LOAD "a"CODE : PRINT CHR$ USR 32768`, readsName, blocks...).wait(100).rows(),
		"Bytes: a\na\n0 OK, 10:2")
	missing := "210000 CD6107"
	equal(t, "a missing file", start(t, nil, callsCode, code("c", 0, load, missing), blocks...).wait(30).rows(), `The tape has no bytes "c", 10:1`)
	handled := start(t, nil, callsCode, code("c", 0, load, "213A80 E5 ED733D5C "+missing+" 18FE"), blocks...).wait(30)
	equal(t, "the error that a handler gets", handled.Peek(machine.ErrNr), machine.TapeError.Number())
	equal(t, "Stopped", handled.Stopped(), false)
}

func TestALoadOverTheStackStartsItsCode(t *testing.T) {
	data := append(bytesOf(t, "3E07 32005B 18FE"), make([]byte, 0x57)...)
	binary.LittleEndian.PutUint16(data[0x4E:], 0xFF00)
	file := tape.File{Header: tape.Header{Kind: tape.Code, Name: tape.Name("game"), Length: 0x50, Param1: 0xFF00}, Data: data[:0x50]}
	equal(t, "the code's mark", start(t, realROM(t), `10 LOAD ""CODE`, nil, file.Blocks()...).wait(20).Peek(23296), 7)
}

func TestMissingHardwareIsNamedOnce(t *testing.T) {
	for code, want := range map[string]string{
		"01FD7F 3E13 ED79 18FC":              "128K's memory",
		"01FDBF 3E0F ED79 18FC":              "sound chip",
		"F3 3E7F DBFE 1F A9 E620 18F6":       "turbo loader",
		"01FD7F 3E10 ED79 AF DBFE E61F 18F9": "", // it asks for a 48K, and waits for a key
	} {
		r := start(t, nil, callsCode, bytesOf(t, code)).wait(99)
		equal(t, code+": the number of warnings", len(r.warnings), min(len(want), 1))
		testrig.Contains(t, strings.Join(r.warnings, ""), want)
	}
}

func TestTheSpeakerMoves(t *testing.T) {
	equal(t, "BEEPER's edges", start(t, nil, callsCode, bytesOf(t, "116300 216A06 C3B503")).wait(40).edges, 200)
	equal(t, "OUT's edges", start(t, nil, callsCode, bytesOf(t, "AF 47 EE10 D3FE 10FA C9")).wait(9).edges, 256)
}

func TestARealROMSettlesReportsAndSaves(t *testing.T) {
	image, err := os.ReadFile(testrig.FreeROM(t))
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, cmp.Or(realROM(t), (*[rom.Size]byte)(image)), `10 PAUSE 0: SAVE "a" CODE 32768,1: POKE 32768,0: LOAD "a" CODE : PRINT zz`, []byte{7})
	for _, wait := range []string{"PAUSE", "SAVE"} {
		equal(t, "Settled at "+wait, r.wait(20).Settled(), true)
		r.tap('a')
	}
	equal(t, "the byte that was loaded", r.wait(200).Peek(origin), 7)
	equal(t, "the error", fmt.Sprint(r.Err()), "test.bas:1: 2 Variable not found, 10:5")
	equal(t, "Settled at the report", r.Settled(), true)
	equal(t, "the warnings", strings.Join(r.warnings, " "), "")
	equal(t, "whether it can be inspected", session.Inspect(r.Session) != nil, false)
}

func TestARealROMThatWaitsAtTheEndOfTheTapeIsWarnedOf(t *testing.T) {
	image, err := os.ReadFile(testrig.FreeROM(t))
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, (*[rom.Size]byte)(image), `10 LOAD "missing" CODE`, []byte{7}).wait(99)
	equal(t, "the number of warnings", len(r.warnings), 1)
	testrig.Contains(t, strings.Join(r.warnings, ""), "The tape has ended")
}

func TestCodeThatWaitsInTheROMSettles(t *testing.T) {
	r := start(t, nil, callsCode, bytesOf(t, "010000 CD3D1F AF CD0116 CDD415 4F 0600 C9"))
	for range 2 {
		equal(t, "Settled", r.wait(20).Settled() && !r.Stopped(), true)
		r.tap('a')
	}
	equal(t, "the code", r.wait(9).CPU.C, 'a')
}

func TestTheKeyThatEndsCodeIsNotTypedAtItsReport(t *testing.T) {
	awaitsAnyKey := bytesOf(t, "F3 AF DBFE 2F E61F 28F8 FB C9")
	for _, key := range []host.Key{host.Enter, 'q'} {
		for _, held := range []bool{false, true} {
			r := start(t, nil, callsCode, awaitsAnyKey).wait(9).send(host.Event{Kind: host.Press, Key: key, Held: held}).wait(60)
			equal(t, fmt.Sprint("the screen after key ", key, held), r.rows(), "32768\n0 OK, 10:1")
		}
	}
}

func TestASnapshotResumes(t *testing.T) {
	const program = "10 LET a=6: GO SUB 30: PRINT a: STOP\n30 RANDOMIZE USR 32768: RETURN"
	r := start(t, nil, program, bytesOf(t, "011400 CD3D1F 0100F0 0B 78 B1 20FB C9")).wait(30)
	snapshot := &zxfile.Snapshot{RAM: [49152]byte(r.Memory()[rom.Size:]), Registers: r.CPU.Registers}
	resumed := &run{Session: session.OfBASIC(&listing.Source{Snapshot: snapshot}, session.Options{})}
	equal(t, "the screen at first", resumed.rows(), "")
	equal(t, "the screen", resumed.wait(60).rows(), "6\n9 STOP statement, 10:4")
}

func TestASnapshotOfBusyBASICGoesOnRightlyOrNotAtAll(t *testing.T) {
	const program = "10 LET a=0: FOR i=1 TO 3\n20 LET a=a+1: IF a>9 THEN LET a=100\n30 NEXT i: PRINT a\n40 PAUSE 0"
	const statementEnd, afterLET, afterTest, afterScan, inLET, lineEnd = 0x1B76, 0x1C52, 0x1DC7, 0x1C5D, 0x2BA8, 0x1BB7
	const valueOfI = 7 // among the variables, after a and its own letter
	for name, c := range map[string]struct {
		line      uint16
		statement byte
		a, i      byte
		calls     []uint16 // the return addresses from the outermost, and then PC
		want      string
	}{
		"working out a sum":    {20, 1, 0, 1, []uint16{statementEnd, afterLET, afterScan, 0x2500}, "3"},
		"just after it":        {20, 1, 1, 1, []uint16{0x1B79, 0x1F56}, "3"},
		"storing it":           {20, 1, 0, 1, []uint16{statementEnd, afterLET, inLET}, "The snapshot was taken in the\nmiddle of a change. That needs a\nreal ROM: use --rom, 20:1"},
		"finding a variable":   {20, 1, 0, 1, []uint16{statementEnd, 0x1C22, 0x292A, 0x19E1}, "3"},
		"after a false IF":     {20, 2, 1, 1, []uint16{lineEnd}, "3"},
		"testing a loop's end": {30, 1, 1, 2, []uint16{statementEnd, afterTest, 0x3370}, "3"},
	} {
		r := start(t, nil, program, nil).wait(30)
		vars, sp := r.Word(machine.Vars), r.Word(machine.ErrSP)
		r.Cls()
		r.Poke(vars+3, c.a)
		r.Poke(vars+valueOfI+2, c.i)
		r.SetWord(machine.Mem, vars+valueOfI)
		r.SetWord(machine.PPC, c.line)
		r.Poke(machine.SubPPC, c.statement)
		r.PokeWord(sp, 0x1303)
		for _, back := range c.calls[:len(c.calls)-1] {
			sp -= 2
			r.PokeWord(sp, back)
		}
		snapshot := &zxfile.Snapshot{RAM: [49152]byte(r.Memory()[rom.Size:])}
		snapshot.Registers.SP, snapshot.Registers.PC = sp, c.calls[len(c.calls)-1]
		resumed := &run{Session: session.OfBASIC(&listing.Source{Snapshot: snapshot}, session.Options{})}
		equal(t, name, resumed.wait(30).rows(), c.want)
	}
}

func TestARunningTickAllocatesNothing(t *testing.T) {
	const game = "76 3E02 CD0116 3E16 D7 AF D7 AF D7 EF A3 A4 04 1F 38 CDE32D CD8E02 3E10 D3FE AF D3FE 013232 CDE522 C9"
	r := start(t, nil, "10 RANDOMIZE USR 32768: GO TO 10", bytesOf(t, game)).wait(50)
	equal(t, "the number of allocations", testing.AllocsPerRun(1, func() {
		for range 100 {
			r.Tick(host.Event{})
		}
	}), 0)
	equal(t, "Stopped", r.Stopped(), false)
}

// exercise runs code in a program that has some of everything, and then tries the prompt.
func exercise(t *testing.T, code []byte) {
	const program = `10 DEF FN f(a$)=1+USR 32768: DATA 1: LET a$="x": GO SUB 20: READ n: GO TO 10` + "\n20 PRINT FN f(a$+a$);: RETURN"
	r := start(t, nil, program, code, tape.NewBlock(255, code)).wait(4).tap('a', host.Esc, host.Esc).wait(1)
	if !r.Stopped() {
		r.tap(host.Esc, host.Esc)
	}
	r.tap([]host.Key("list")...).tap(host.Enter).wait(2).tap(host.Reset)
	equal(t, "RAMTOP after Reset", r.Word(machine.RAMTop), 65367)
}

func randomBytes(random *rand.Rand, size int) []byte {
	code := make([]byte, size)
	for i := range code {
		code[i] = byte(random.Uint32())
	}
	return code
}

func TestRandomBytesRunAsCode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		exercise(t, randomBytes(random, 32000))
	}
}

// entering returns code that pokes some system variables, and calls an entry with any registers.
func entering(address uint16, given []byte) (code []byte) {
	for pokes := given[10:]; len(pokes) > 1; pokes = pokes[2:] {
		code = append(code, 0x3E, pokes[1], 0x32, pokes[0], 0x5C)
	}
	b := given
	code = append(code, 0x21, b[0], b[1], 0xE5, 0xF1, 0x01, b[2], b[3], 0x11, b[4], b[5], 0x21, b[6], b[7], 0xDD, 0x21, b[8], b[9])
	return append(append(code, 0xCD, byte(address), byte(address>>8)), given...)
}

func TestEveryEntryTakesAnyRegisters(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, address := range rom.Entries() {
		for _, pokes := range []int{0, 0, 60} {
			exercise(t, entering(address, randomBytes(random, 10+2*pokes)))
		}
	}
}

func FuzzEntries(f *testing.F) {
	entries := rom.Entries()
	f.Add(uint8(7), []byte("0123456789ab"))
	f.Fuzz(func(t *testing.T, which uint8, given []byte) {
		exercise(t, entering(entries[int(which)%len(entries)], append(given[:min(len(given), 999)], make([]byte, 10)...)))
	})
}
