package picture_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

// everyAttribute has each attribute in an empty cell, a full one and a random one.
func everyAttribute() *screen.Frame {
	random, frame := rand.New(rand.NewPCG(3, 2)), &screen.Frame{Border: screen.Cyan}
	for i := range screen.Rows * screen.Cols {
		var glyph screen.Glyph
		for line := range glyph {
			glyph[line] = []byte{0, 0xFF, byte(random.IntN(256))}[i/256]
		}
		frame.Memory.SetCell(i/screen.Cols, i%screen.Cols, glyph, screen.Attr(i))
	}
	return frame
}

func TestOurOwnPicturesAreReadExactly(t *testing.T) {
	for scale, borderless := range map[int]bool{1: false, 2: true, 3: false} {
		want := everyAttribute()
		want.Borderless = borderless
		got, clashes, err := picture.ReadPNG(picture.PNG(want, scale))
		if err != nil || clashes != nil {
			t.Fatalf("at scale %d: %v, %v", scale, clashes, err)
		}
		got.Borderless = borderless
		if !testrig.SamePixels(got, want) {
			t.Errorf("at scale %d the pixels differ", scale)
		}
	}
}

func TestOtherPalettesAreReadAlike(t *testing.T) {
	want, _, _ := picture.ReadPNG(picture.PNG(everyAttribute(), 1))
	for _, level := range []byte{0xAA, 0xCD, 0xD7, 0xEE} {
		img := testrig.RGBA(everyAttribute())
		for i, channel := range img.Pix {
			if channel == 192 {
				img.Pix[i] = level
			}
		}
		if got, clashes, err := picture.ReadPNG(picture.Encode(img)); err != nil || clashes != nil || !got.Equal(want) {
			t.Errorf("with the level %#x: %v, %v", level, clashes, err)
		}
	}
}

func TestACellThatClashesGetsTheNearestColours(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 2*screen.Width, 2*screen.Height))
	paint := func(col, line int, c color.RGBA) {
		for i := range 32 {
			img.Set(16*col+i%16, 2*line+i/16, c)
		}
	}
	red, brightRed, green, orange := color.RGBA{192, 0, 0, 255}, color.RGBA{255, 0, 0, 255}, color.RGBA{0, 192, 0, 255}, color.RGBA{255, 100, 0, 255}
	for col, lines := range [][]color.RGBA{{red, red, green}, {red, red, brightRed}, {orange}, {brightRed}} {
		for line, c := range lines {
			paint(col, line, c)
		}
	}
	img.Set(16*4, 0, red) // a quarter of a pixel
	frame, clashes, err := picture.ReadPNG(picture.Encode(img))
	if err != nil || !slices.Equal(clashes, []picture.Cell{{0, 0}, {0, 1}, {0, 2}, {0, 4}}) {
		t.Fatalf("%v, %v", clashes, err)
	}
	for col, want := range []struct {
		glyph screen.Glyph
		attr  screen.Attr
	}{{screen.Glyph{255, 255}, 2}, {screen.Glyph{255, 255, 255}, 2}, {screen.Glyph{255}, 64 + 2}, {screen.Glyph{255}, 64 + 2}, {screen.Glyph{}, 7}} {
		if glyph, attr := frame.Memory.Cell(0, col); glyph != want.glyph || attr != want.attr {
			t.Errorf("cell %d is %v in %d", col, glyph, attr)
		}
	}
}

func FuzzReadPNG(f *testing.F) {
	f.Add(picture.PNG(&screen.Frame{Borderless: true}, 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		frame, _, err := picture.ReadPNG(data)
		if err != nil {
			return
		}
		if again, clashes, err := picture.ReadPNG(picture.PNG(frame, 1)); err != nil || clashes != nil || !testrig.SamePixels(again, frame) {
			t.Errorf("its screen is not read back: %v, %v", clashes, err)
		}
	})
}
