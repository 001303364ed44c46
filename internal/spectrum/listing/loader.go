package listing

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// lowestCode is where CODE must start for a CLEAR below it to leave room for a loader.
const lowestCode = 24200

// addLoader is for a tape with no program. CODE that was saved with the system variables starts
// itself, and needs only a LOAD. No tape says where other CODE starts, so the error asks for that.
func (s *Source) addLoader() error {
	var loads strings.Builder
	start, lowest := 0, machine.MemorySize
	for _, f := range tape.Files(s.Tape) {
		if f.Kind != tape.Code || f.Param1 < machine.DisplayStart {
			continue
		}
		loads.WriteString(`LOAD "" CODE: `)
		from, to := int(f.Param1), int(f.Param1)+len(f.Data)
		if from <= machine.PPC && to > machine.StkEnd {
			loader, err := read(s.Name, "10 "+strings.TrimSuffix(loads.String(), ": "))
			if err == nil {
				s.Tape = append(loader.Tape, s.Tape...)
			}
			return err
		}
		if from != machine.DisplayStart || to > machine.DisplayStart+machine.DisplaySize {
			start = from
		}
		if from >= lowestCode {
			lowest = min(lowest, from)
		}
	}
	switch {
	case loads.Len() == 0:
		return errNoProgram
	case start == 0:
		return fmt.Errorf("%w, only a screen: zxshot convert makes a picture of that", errNoProgram)
	}
	return fmt.Errorf(`%w to say where its CODE starts. If that is at %d, save this as loader.bas:
  10 CLEAR %d: %sRANDOMIZE USR %[2]d
and make a tape that runs:
  zxshot convert loader.bas "%[5]s" -o loads.tap`, errNoProgram, start, min(lowest-1, 65367), &loads, s.Name)
}
