package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

func noise() *screen.Frame {
	f := &screen.Frame{Border: screen.Cyan}
	_, _ = rand.NewChaCha8([32]byte{}).Read(f.Memory[:]) // it cannot fail
	return f
}

func checkScaled(t *testing.T, img image.Image, f *screen.Frame, scale int) {
	t.Helper()
	got := testrig.RGBA(img)
	if got.Rect.Size() != f.Bounds().Size().Mul(scale) {
		t.Fatalf("the picture is %v at scale %d", got.Rect, scale)
	}
	for i := range got.Rect.Dx() * got.Rect.Dy() {
		if x, y := i%got.Rect.Dx(), i/got.Rect.Dx(); got.RGBAAt(x, y) != f.At(x/scale, y/scale) {
			t.Fatalf("at scale %d, pixel (%d,%d) differs", scale, x, y)
		}
	}
}

func TestPNGShowsTheFrame(t *testing.T) {
	f := noise()
	checkScaled(t, testrig.DecodePNG(t, PNG(f, 1)), f, 1)
	f.Swapped = true
	checkScaled(t, testrig.DecodePNG(t, PNG(f, 3)), f, 3)
	if corner := Corner(f, 2, 3); corner.Rect != image.Rect(0, 0, 48, 48) || corner.At(47, 20) != f.At(screen.BorderLeft+15, screen.BorderTop+6) {
		t.Errorf("the corner is wrong, and %v", corner.Rect)
	}
}

// The standard library's decoder checks our encoder.
func TestAGIFShowsEachChangeForItsTime(t *testing.T) {
	var film Film
	var want []screen.Frame
	f := noise()
	for _, change := range []func(){
		func() {}, func() { f.Memory[100]++ }, func() { f.Swapped = true }, func() { f.Memory[6911]++ }, func() { f.Border++ },
	} {
		change()
		want = append(want, *f)
		film.Add(f, 1)
		film.Add(f, 200)
		if err := film.WriteGIF(io.Discard, 1); err != nil { // the film goes on after this
			t.Fatal(err)
		}
	}
	var file bytes.Buffer
	if err := film.WriteGIF(&file, 2); err != nil {
		t.Fatal(err)
	}
	got, err := gif.DecodeAll(&file)
	if err != nil || len(got.Image) != len(want) || got.LoopCount != 0 || got.Image[1].Rect.Dx() != 16 {
		t.Fatalf("the GIF is not 5 frames that loop, with one cell in the second: %v", err)
	}
	canvas := image.NewRGBA(got.Image[0].Rect)
	for i, part := range got.Image {
		draw.Draw(canvas, part.Rect, part, part.Rect.Min, draw.Src)
		checkScaled(t, canvas, &want[i], 2)
		if got.Delay[i] != 402 {
			t.Errorf("frame %d lasts %d", i, got.Delay[i])
		}
	}
}

func TestAGIFOverTheLimitIsRefusedBeforeAnyIsWritten(t *testing.T) {
	var film Film
	for i := range 55 {
		if err := film.Fits(MaxScale); (err == nil) != (i > 0) {
			t.Fatalf("with %d whole frames: %v", i, err)
		}
		film.Add(&screen.Frame{Border: screen.Color(i % 2)}, 1)
	}
	var file bytes.Buffer
	if err := film.WriteGIF(&file, MaxScale); err == nil || file.Len() > 0 || film.Fits(MaxScale-1) != nil {
		t.Errorf("%d bytes were written: %v", file.Len(), err)
	}
}
