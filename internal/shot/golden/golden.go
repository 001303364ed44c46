// Package golden checks the snaps of scripts against the goldens beside them, for
// both zxshot check and package screentest.
package golden

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/screen"
)

// A golden is three files with the snap's name. A failure leaves a fourth.
const (
	memoryExt  = ".scr" // the display bytes
	notesExt   = ".txt" // the version, the border and the sound
	pictureExt = ".png"
	diffExt    = ".diff.png"

	header  = "zxshot golden"
	version = 2
)

var errNewer = errors.New("it is from a newer version of zxshot")

// snapshot is what a snap sees.
type snapshot struct {
	frame  screen.Frame
	tones  []tone // since the snap before
	pulses pulses // likewise
}

func (s *snapshot) notes() []byte {
	needs := 1 // the oldest version that can hold it
	if s.pulses.edges > 0 {
		needs = 2
	}
	text := fmt.Appendf(nil, "%s %d\nborder %d\n", header, needs, s.frame.Border)
	for _, t := range s.tones {
		if t.period == 0 {
			text = fmt.Appendf(text, "pause %d\n", t.cycles)
		} else {
			text = fmt.Appendf(text, "beep %d %d\n", t.cycles, t.period)
		}
	}
	if p := s.pulses; p.edges > 0 {
		text = fmt.Appendf(text, "speaker %d %d %d\n", p.edges, p.span, p.sum)
	}
	return text
}

// parseNotes fills in the border and the sound. An error starts with a line number.
func (s *snapshot) parseNotes(text string) error {
	entries := 0
	for i, line := range strings.Split(text, "\n") {
		if fields := strings.Fields(strings.ToLower(line)); len(fields) > 0 {
			if err := s.parseEntry(entries, fields); err != nil {
				return fmt.Errorf("%d: %w", i+1, err)
			}
			entries++
		}
	}
	if entries < 2 {
		return errors.New("1: it ends before the border")
	}
	return nil
}

func (s *snapshot) parseEntry(entry int, fields []string) error {
	var n []int
	for len(fields) > 0 {
		number, err := strconv.Atoi(fields[len(fields)-1])
		if err != nil || number < 0 {
			break
		}
		n, fields = slices.Insert(n, 0, number), fields[:len(fields)-1]
	}
	is := func(name string, numbers int) bool { return strings.Join(fields, " ") == name && len(n) == numbers }
	switch {
	case entry == 0 && is(header, 1) && n[0] > version:
		return errNewer
	case entry == 0 && is(header, 1) && n[0] > 0:
	case entry == 1 && is("border", 1) && n[0] <= int(screen.White):
		s.frame.Border = screen.Color(n[0])
	case entry > 1 && is("beep", 2) && n[1] > 0:
		s.tones = append(s.tones, tone{n[0], n[1]})
	case entry > 1 && is("pause", 1):
		s.tones = append(s.tones, tone{cycles: n[0]})
	case entry > 1 && is("speaker", 3) && n[0] > 0 && n[2] <= math.MaxUint32 && s.pulses.edges == 0:
		s.pulses = pulses{n[0], int64(n[1]), uint32(n[2])}
	default:
		return errors.New("expected " + [...]string{header + " 1 or 2", "border, and 0 to 7", "beep CYCLES PERIOD, pause TICKS, or one speaker EDGES T-STATES SUM"}[min(entry, 2)])
	}
	return nil
}
