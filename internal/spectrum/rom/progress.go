package rom

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
)

// progress is how far the ROM in a snapshot has got with the statement that its system variables name.
type progress int

const (
	notBegun progress = iota // or it has done nothing that would be wrong to do again
	halfDone                 // it can be neither repeated nor passed over
	stepped                  // it is a NEXT that has added its step
	statementDone
	lineDone
)

// stretches are the parts of the ROM that tell the progress, each up to but not including its end.
var stretches = [...]struct {
	start, end uint16
	progress
}{
	{0x1B28, 0x1B2F, statementDone}, // STMT-LOOP, until it counts the next
	{0x1B77, 0x1B83, statementDone}, // STMT-RET, whose own address is on the stack throughout
	{0x1BB2, 0x1BCA, lineDone},      // REM and LINE-END
	{0x1BCA, 0x1BE3, halfDone},      // the line has changed, and the statement has not
	{0x1BE3, 0x1BEE, statementDone}, // the search for a statement, after the one that is named
	{0x1BF4, 0x1C01, statementDone}, // STMT-NEXT
	{0x1C55, 0x1C56, statementDone}, // the end of LET
	{0x1D20, 0x1D86, halfDone},      // FOR
	{0x1DC2, 0x1DC3, halfDone},      // NEXT, as it stores the sum
	{0x1DC3, 0x1DD8, stepped},
	{0x1DEC, 0x1E27, halfDone}, // READ
	{0x1E73, 0x1E7A, halfDone}, // a jump is being noted
	{0x1EED, 0x1F05, halfDone}, // GO SUB
	{0x1F23, 0x1F3A, halfDone}, // RETURN
	{0x19E8, 0x19FB, halfDone}, // memory is being reclaimed
	{0x2382, 0x24FB, halfDone}, // DRAW
	{0x2AFF, 0x2BF1, halfDone}, // an assignment
	{0x2C02, 0x2C88, halfDone}, // DIM
}

// progress goes by the outermost of PC and the return addresses that lies in one of those.
func (p *Processor) progress() progress {
	places := []uint16{p.PC}
	if inLoop := p.c.Word(machine.Mem) != machine.MemBot; inLoop { // the calculator's place is in one of the two HLs
		places = append(places, p.AltHL, p.HL())
	}
	for at := p.SP; at < p.c.Word(machine.ErrSP); at += 2 {
		places = append(places, p.c.PeekWord(at))
	}
	for _, place := range slices.Backward(places) {
		for _, s := range stretches {
			if s.start <= place && place < s.end {
				return s.progress
			}
		}
	}
	return notBegun
}
