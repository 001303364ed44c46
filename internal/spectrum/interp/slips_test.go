package interp_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// slips are the places at which a recording that is not Exact counted something twice.
//
// Its recorder acted whenever the processor reached the start of a statement, or the end of
// INKEY$'s scan. About once in 10,000 times, an interrupt came just there and returned just
// there. The statement then ran once, but the count and the frame counter went up twice; or
// the INKEY$ took two entries from the list. That hangs on single T-states, and the
// recording does not say where it happened, so the test looks for places that explain it.
// Every check and the ending must still match.
type slips struct {
	statements []int // by the number that had been executed
	inkeys     []int // by their index, once the earlier ones are gone
}

func (s slips) String() string {
	return fmt.Sprintf("counted statements %v and INKEY$s %v twice", s.statements, s.inkeys)
}

func (s slips) repeatsOf(statement int) (n int) {
	for _, at := range s.statements {
		if at == statement {
			n++
		}
	}
	return n
}

// without drops the entries that were taken in vain. Each is one of no key.
func (s slips) without(inkeys string) string {
	for _, at := range s.inkeys {
		inkeys = inkeys[:at] + inkeys[at+1:]
	}
	return inkeys
}

func (s slips) and(statements []int, inkeys ...int) slips {
	return slips{slices.Concat(s.statements, statements), slices.Concat(s.inkeys, inkeys)}
}

// mayReadFrames reports whether a line of the program has a RANDOMIZE, or the address of FRAMES.
func mayReadFrames(m *machine.Machine, number uint16) bool {
	for rest := m.Memory()[m.Word(machine.Prog):]; len(rest) > 4 && rest[0] < 0x40; {
		line := rest[:min(4+int(rest[2])+int(rest[3])<<8, len(rest))]
		if uint16(line[0])<<8|uint16(line[1]) == number {
			return bytes.IndexByte(line[4:], token.Randomize) >= 0 || bytes.Contains(line, []byte("2367"))
		}
		rest = rest[len(line):]
	}
	return false
}

// findSlips returns slips, or none, with which a run matches its recording.
func findSlips(rec *recording) (slips, bool) {
	const mostExecuted = 60_000_000 // statements in all the tries
	search := slipSearch{rec: rec, effort: mostExecuted}
	if !rec.Exact {
		search.most = 2 + (rec.Statements+len(rec.Inkeys))/1500 // many times what is to be expected
	}
	return search.from(slips{}, -1)
}

type slipSearch struct {
	rec          *recording
	most, effort int
}

// from tries some slips. If they get the run past more checks than before, it tries adding others.
func (f *slipSearch) from(s slips, passedBefore int) (slips, bool) {
	if len(s.statements)+len(s.inkeys) > f.most || f.effort < 0 {
		return slips{}, false
	}
	got := replay(f.rec, s)
	f.effort -= got.executed + 1000
	if got.matches || got.passed <= passedBefore {
		return s, got.matches
	}
	// Slips can go unseen for a while, so one more may not be enough.
	for added := 1; added <= 4; added++ {
		for late := range added {
			rest := slices.Repeat([]int{max(got.executed-1-added, 0)}, late)
			for _, more := range f.candidates(s, got, added-late) {
				if found, ok := f.from(more.and(rest), got.passed); ok {
					return found, true
				}
			}
		}
	}
	return slips{}, false
}

// candidates returns each way of adding n slips at one place that could change a run, the latest first.
func (f *slipSearch) candidates(s slips, got run, n int) (all []slips) {
	times := func(at int) []int { return slices.Repeat([]int{at}, n) }
	for at := got.executed - 1 - n; at > -checkEvery; at -= checkEvery {
		all = append(all, s.and(times(max(at, 0))))
	}
	inkeys := s.without(f.rec.Inkeys)
	for at := min(got.inkeys, len(inkeys)) - 1; at >= 0; at-- {
		if strings.HasPrefix(inkeys[at:], strings.Repeat("`", n)) && (at == 0 || inkeys[at-1] != '`') {
			all = append(all, s.and(nil, times(at)...))
		}
	}
	for _, at := range slices.Backward(got.timed) {
		all = append(all, s.and(times(at)))
	}
	return all
}
