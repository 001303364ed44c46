package golden

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"slices"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen"
)

// maxPartSize limits each file of a golden.
const maxPartSize = 64 << 20

var errPointer = errors.New("it is a Git LFS pointer, not the file itself: fetch that with git lfs pull")

// stored is a golden as it was found, with what is wrong with each of its files.
type stored struct {
	snapshot
	picture                         image.Image
	memoryErr, notesErr, pictureErr error
}

// load reads the golden whose files start with base.
func load(base string) *stored {
	var g stored
	g.memoryErr = readPart(base+memoryExt, g.readMemory)
	g.pictureErr = readPart(base+pictureExt, g.readPicture)
	var text string
	g.notesErr = readPart(base+notesExt, func(data []byte) error {
		text = files.DecodeText(data)
		return nil
	})
	if g.notesErr == nil {
		if err := g.parseNotes(text); err != nil {
			g.notesErr = fmt.Errorf("%s:%w", base+notesExt, err)
		}
	}
	return &g
}

func readPart(path string, decode func(data []byte) error) error {
	data, err := files.Read(path, maxPartSize)
	switch {
	case err != nil:
		return err
	case len(data) > maxPartSize:
		err = fmt.Errorf("the file is over the limit of %d bytes", maxPartSize)
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		err = errPointer
	default:
		err = decode(data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (g *stored) readMemory(data []byte) error {
	f, err := screen.ReadSCR(bytes.NewReader(data))
	if err == nil {
		g.frame.Memory = f.Memory
	}
	return err
}

// readPicture checks the size before it decodes, so a huge picture costs nothing.
func (g *stored) readPicture(data []byte) error {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return err
	}
	if config.Width != screen.FrameWidth || config.Height != screen.FrameHeight {
		return fmt.Errorf("the picture is %d×%d, not 320×240", config.Width, config.Height)
	}
	g.picture, err = png.Decode(bytes.NewReader(data))
	return err
}

func (g *stored) missing() bool {
	return errors.Is(g.memoryErr, fs.ErrNotExist) && errors.Is(g.notesErr, fs.ErrNotExist) && errors.Is(g.pictureErr, fs.ErrNotExist)
}

// outdated returns the new content of each file that does not match the snap.
func (g *stored) outdated(base string, got *snapshot) (parts []files.File) {
	if g.pictureErr != nil || !shows(g.picture, &got.frame) {
		parts = append(parts, files.File{Path: base + pictureExt, Data: picture.PNG(&got.frame, 1)})
	}
	if g.memoryErr != nil || g.frame.Memory != got.frame.Memory {
		parts = append(parts, files.File{Path: base + memoryExt, Data: slices.Clone(got.frame.Memory[:])})
	}
	if g.notesErr != nil || g.frame.Border != got.frame.Border || !slices.Equal(g.tones, got.tones) || g.pulses != got.pulses {
		parts = append(parts, files.File{Path: base + notesExt, Data: got.notes()})
	}
	return parts
}

// shows compares colours. A picture that still has our own palette, as nearly
// all do, is quicker to compare by its indices.
func shows(img image.Image, f *screen.Frame) bool {
	want := picture.Paletted(f)
	if p, ok := img.(*image.Paletted); ok && slices.Equal(p.Palette, want.Palette) && bytes.Equal(p.Pix, want.Pix) {
		return true
	}
	return bytes.Equal(rgba(img).Pix, rgba(want).Pix)
}

func rgba(img image.Image) *image.RGBA {
	copied := image.NewRGBA(img.Bounds())
	draw.Draw(copied, copied.Rect, img, image.Point{}, draw.Src)
	return copied
}
