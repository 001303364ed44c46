// Package golden checks the snaps of scripts against the goldens beside them, for
// both zxshot check and package screentest.
package golden

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// A golden is three files with the snap's name. A failure leaves a fourth.
const (
	memoryExt  = ".scr" // the display bytes
	notesExt   = ".txt" // the version, the border and the tones
	pictureExt = ".png"
	diffExt    = ".diff.png"

	header  = "zxshot golden"
	version = 1
)

var errNewer = errors.New("it is from a newer version of zxshot")

// snapshot is what a snap sees.
type snapshot struct {
	frame screen.Frame
	tones []tone // since the snap before
}

// tone is a BEEP, or with a period of 0, a PAUSE of that many ticks.
type tone struct{ cycles, period int }

func toneOf(t sound.Tone) tone {
	if t.Hz() == 0 {
		return tone{cycles: t.Cycles()}
	}
	return tone{t.Cycles(), t.Period()}
}

func (t tone) String() string {
	if t.period == 0 {
		return fmt.Sprintf("PAUSE %d", t.cycles)
	}
	return fmt.Sprintf("BEEP of %d cycles at %.1f Hz (period %d)", t.cycles, sound.ClockHz/float64(t.period), t.period)
}

func (s *snapshot) notes() []byte {
	text := fmt.Appendf(nil, "%s %d\nborder %d\n", header, version, s.frame.Border)
	for _, t := range s.tones {
		if t.period == 0 {
			text = fmt.Appendf(text, "pause %d\n", t.cycles)
		} else {
			text = fmt.Appendf(text, "beep %d %d\n", t.cycles, t.period)
		}
	}
	return text
}

// parseNotes fills in the border and the tones. An error starts with a line number.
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
	case entry == 0 && is(header, 1) && n[0] == version:
	case entry == 1 && is("border", 1) && n[0] <= int(screen.White):
		s.frame.Border = screen.Color(n[0])
	case entry > 1 && is("beep", 2) && n[1] > 0:
		s.tones = append(s.tones, tone{n[0], n[1]})
	case entry > 1 && is("pause", 1):
		s.tones = append(s.tones, tone{cycles: n[0]})
	default:
		return errors.New("expected " + [...]string{header + " 1", "border, and 0 to 7", "beep CYCLES PERIOD or pause TICKS"}[min(entry, 2)])
	}
	return nil
}
