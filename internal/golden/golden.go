// Package golden checks the snaps of scripts against the goldens beside them.
package golden

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// A golden is three files with the snap's name. A failure leaves a fourth.
const (
	memoryExt  = ".scr" // the display bytes
	notesExt   = ".txt" // the version, the border and the tones
	pictureExt = ".png"
	diffExt    = ".diff.png"

	header       = "zxshot golden"
	version      = 1
	maxNotesSize = 64 << 20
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

// stored is a golden as it was found, with what is wrong with each of its files.
type stored struct {
	snapshot
	picture                         *image.RGBA
	memoryErr, notesErr, pictureErr error
}

// load reads the golden whose files start with base.
func load(base string) *stored {
	var g stored
	g.memoryErr = files.Read(base+memoryExt, func(r io.Reader) error {
		f, err := screen.ReadSCR(r)
		if err == nil {
			g.frame.Memory = f.Memory
		}
		return err
	})
	g.pictureErr = files.Read(base+pictureExt, g.readPicture)
	text, err := files.ReadText(base+notesExt, maxNotesSize)
	if g.notesErr = err; err == nil {
		if err := g.parseNotes(text); err != nil {
			g.notesErr = fmt.Errorf("%s:%w", base+notesExt, err)
		}
	}
	return &g
}

// readPicture checks the size before it decodes, so a huge picture costs nothing.
func (g *stored) readPicture(r io.Reader) error {
	var head strings.Builder
	config, err := png.DecodeConfig(io.TeeReader(r, &head))
	if err != nil {
		return err
	}
	if config.Width != screen.FrameWidth || config.Height != screen.FrameHeight {
		return fmt.Errorf("the picture is %d×%d, not 320×240", config.Width, config.Height)
	}
	img, err := png.Decode(io.MultiReader(strings.NewReader(head.String()), r))
	if err != nil {
		return err
	}
	g.picture = image.NewRGBA(img.Bounds())
	draw.Draw(g.picture, g.picture.Rect, img, image.Point{}, draw.Src)
	return nil
}

func (g *stored) missing() bool {
	return errors.Is(g.memoryErr, fs.ErrNotExist) && errors.Is(g.notesErr, fs.ErrNotExist) && errors.Is(g.pictureErr, fs.ErrNotExist)
}

// outdated returns the new content of each file that does not match the snap, by extension.
func (g *stored) outdated(got *snapshot) map[string][]byte {
	files := map[string][]byte{}
	if g.memoryErr != nil || g.frame.Memory != got.frame.Memory {
		files[memoryExt] = got.frame.Memory[:]
	}
	if g.notesErr != nil || g.frame.Border != got.frame.Border || !slices.Equal(g.tones, got.tones) {
		files[notesExt] = got.notes()
	}
	if g.pictureErr != nil || !slices.Equal(g.picture.Pix, render(&got.frame).Pix) {
		files[pictureExt] = picture.PNG(&got.frame, 1)
	}
	return files
}

func render(f *screen.Frame) *image.RGBA {
	img := image.NewRGBA(f.Bounds())
	f.Render(img)
	return img
}
