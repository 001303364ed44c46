package screen_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"github.com/zxnim/zxnim/screen"
)

func randomFrame(seed uint64) *screen.Frame {
	random := rand.New(rand.NewPCG(seed, 0))
	f := &screen.Frame{Border: screen.Color(seed % 8)}
	for i := range f.Memory {
		f.Memory[i] = byte(random.Uint32())
	}
	return f
}

// slowRender is the obvious renderer. It shares no code with the real ones.
func slowRender(f *screen.Frame) *image.RGBA {
	rgb := func(c, level byte) color.RGBA {
		return color.RGBA{R: c / 2 % 2 * level, G: c / 4 % 2 * level, B: c % 2 * level, A: 255}
	}
	left, top := 32, 24
	if f.Borderless {
		left, top = 0, 0
	}
	img := image.NewRGBA(image.Rect(0, 0, 256+2*left, 192+2*top))
	draw.Draw(img, img.Rect, image.NewUniform(rgb(byte(f.Border), 192)), image.Point{}, draw.Src)
	for y := range 192 {
		for x := range 256 {
			attr := f.Memory[6144+y/8*32+x/8]
			ink, paper, level := attr%8, attr/8%8, byte(192)
			if attr&64 != 0 {
				level = 255
			}
			if attr&128 != 0 && f.Swapped {
				ink, paper = paper, ink
			}
			if f.Memory[y/64*2048+y%8*256+y/8%8*32+x/8]>>(7-x%8)&1 == 0 {
				ink = paper
			}
			img.SetRGBA(left+x, top+y, rgb(ink, level))
		}
	}
	return img
}

func TestFrameAgreesWithTheSlowRenderer(t *testing.T) {
	for seed := range uint64(8) {
		f := randomFrame(seed)
		f.Swapped, f.Borderless = seed&1 != 0, seed&2 != 0
		want := slowRender(f)

		rendered, drawn := image.NewRGBA(f.Bounds()), image.NewRGBA(f.Bounds())
		f.Render(rendered)
		draw.Draw(drawn, drawn.Rect, f, image.Point{}, draw.Src)
		if !bytes.Equal(rendered.Pix, want.Pix) || !bytes.Equal(drawn.Pix, want.Pix) {
			t.Errorf("seed %d: Render or At differs", seed)
		}
	}
}

func TestRenderIntoPartOfAnImage(t *testing.T) {
	f := randomFrame(1)
	for _, part := range []image.Rectangle{image.Rect(7, 9, 390, 290), image.Rect(7, 9, 100, 50), image.Rect(0, 0, 400, 50), {}} {
		got, want := image.NewRGBA(image.Rect(0, 0, 400, 300)), image.NewRGBA(image.Rect(0, 0, 400, 300))
		f.Render(got.SubImage(part).(*image.RGBA))
		draw.Draw(want, part, slowRender(f), image.Point{}, draw.Src)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("rendering into %v differs", part)
		}
	}
}

func TestDrawingAndRenderingAllocateNothing(t *testing.T) {
	s, dst := screen.New(), image.NewRGBA(image.Rect(0, 0, 320, 240))
	row, text := 3, string([]byte("not a constant"))
	if n := testing.AllocsPerRun(10, func() {
		s.Cls()
		s.Print(screen.At(row, 4), screen.Ink(screen.Color(row)), screen.Text(text), screen.UDG('a'))
		s.Circle(100, 100, 10*row, screen.Over(1))
		s.Frame().Render(dst)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkRender(b *testing.B) {
	f := randomFrame(1)
	dst := image.NewRGBA(f.Bounds())
	b.SetBytes(int64(len(dst.Pix)))
	b.ReportAllocs()
	for b.Loop() {
		f.Render(dst)
	}
}

func BenchmarkCopy(b *testing.B) {
	src := slowRender(randomFrame(1))
	dst := image.NewRGBA(src.Rect)
	b.SetBytes(int64(len(dst.Pix)))
	for b.Loop() {
		copy(dst.Pix, src.Pix)
	}
}

func TestEqualIgnoresOnlyWhatCannotBeSeen(t *testing.T) {
	s := screen.New()
	plain, swapped, wrapped := s.Frame(), s.Frame(), s.Frame()
	swapped.Swapped = true
	wrapped.Border += 8
	s.Print(screen.Flash(1), screen.Text("!"))
	flashing, flashed := s.Frame(), s.Frame()
	flashed.Swapped = true
	if !plain.Equal(swapped) || !plain.Equal(wrapped) || !flashing.Equal(s.Frame()) || !(*screen.Frame)(nil).Equal(nil) {
		t.Error("frames that look alike are not equal")
	}
	if plain.Equal(flashing) || flashing.Equal(flashed) || plain.Equal(nil) || plain.Flashes() || !flashing.Flashes() {
		t.Error("frames that differ are equal")
	}
}
