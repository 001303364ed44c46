package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/bits"

	"github.com/zxnim/zxnim/screen"
)

// IsPNG reports whether data starts with the signature of a PNG.
func IsPNG(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG")) }

// Cell is the place of a character cell.
type Cell struct{ Row, Col int }

// ReadPNG returns the screen that is nearest to a PNG, and the cells in which it is not exact.
// The picture is a screen, with or without a frame's border, at any scale up to [MaxScale].
func ReadPNG(data []byte) (frame *screen.Frame, clashes []Cell, err error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, nil, fmt.Errorf("the PNG is cut short or damaged: %w", err)
	}
	frame = &screen.Frame{Border: screen.White, Borderless: true}
	scale := scaleOf(size, frame)
	if scale == 0 {
		frame.Borderless = false
		scale = scaleOf(size, frame)
	}
	if scale == 0 {
		return nil, nil, fmt.Errorf("the picture is %dx%d, and a screen is %dx%d, or %dx%d with its border, or up to %d times either",
			size.Width, size.Height, screen.Width, screen.Height, screen.FrameWidth, screen.FrameHeight, MaxScale)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, nil, fmt.Errorf("the PNG is cut short or damaged: %w", err)
	}
	if !frame.Borderless {
		border, _ := shadeOf(img.At(0, 0))
		frame.Border = screen.Color(border &^ bright)
	}
	for i := range screen.Rows * screen.Cols {
		cell := Cell{i / screen.Cols, i % screen.Cols}
		pixels, pure := readCell(img, frame.CellBounds(cell.Row, cell.Col).Min.Mul(scale), scale)
		glyph, attr, exact := fit(pixels)
		frame.Memory.SetCell(cell.Row, cell.Col, glyph, attr)
		if !pure || !exact {
			clashes = append(clashes, cell)
		}
	}
	frame.Borderless = false
	return frame, clashes, nil
}

// scaleOf returns how many times as large as a frame a picture is, or 0.
func scaleOf(picture image.Config, f *screen.Frame) int {
	scale := picture.Width / f.Bounds().Dx()
	if scale > MaxScale || f.Bounds().Max.Mul(scale) != image.Pt(picture.Width, picture.Height) {
		return 0
	}
	return scale
}

// shade is a colour's number, plus bright. Black is never bright.
type shade byte

const bright shade = 8

// shadeOf returns the shade that is nearest to a colour, and whether it is that shade in
// any usual palette. They agree on 255 for BRIGHT, but put the rest anywhere from 170 to 238.
func shadeOf(c color.Color) (s shade, pure bool) {
	const dimmest, leastBright, tolerance = 160, 240, 24
	r, g, b, _ := c.RGBA() // what is transparent comes as black
	peak := max(r, g, b) >> 8
	if peak < dimmest/2 {
		return 0, peak <= tolerance
	}
	pure = peak >= dimmest
	for bit, level := range [...]uint32{b >> 8, r >> 8, g >> 8} {
		if level > peak/2 {
			s |= 1 << bit
		}
		pure = pure && min(level, peak-level) <= tolerance
	}
	if peak >= leastBright {
		s |= bright
	}
	return s, pure
}

// readCell returns a cell's pixels, and whether each is a square of one pure shade.
func readCell(img image.Image, corner image.Point, scale int) (pixels [64]shade, pure bool) {
	pure = true
	for i := range pixels {
		at := corner.Add(image.Pt(i%8, i/8).Mul(scale))
		pixels[i], _ = shadeOf(img.At(at.X+scale/2, at.Y+scale/2))
		for j := 0; j < scale*scale && pure; j++ {
			s, isPure := shadeOf(img.At(at.X+j%scale, at.Y+j/scale))
			pure = isPure && s == pixels[i]
		}
	}
	return pixels, pure
}

// distance counts a wrong channel for much more than a wrong brightness.
func (s shade) distance(t shade) int {
	if s&^bright == 0 || t&^bright == 0 {
		s, t = s&^bright, t&^bright
	}
	return 8*bits.OnesCount8(byte((s^t)&^bright)) + int((s^t)/bright)
}

// fit returns the two colours and the glyph that are nearest to some pixels. PAPER is the
// commoner colour, and a cell of one colour gets an INK that would show on it.
func fit(pixels [64]shade) (glyph screen.Glyph, attr screen.Attr, exact bool) {
	var count [16]int
	for _, s := range pixels {
		count[s]++
	}
	var ink, paper shade
	least := -1
	for candidate := range shade(128) {
		i, p := candidate>>3&bright|candidate&7, candidate>>3
		cost := 0
		for s, n := range count {
			cost += n * min(i.distance(shade(s)), p.distance(shade(s)))
		}
		if least < 0 || cost < least {
			ink, paper, least = i, p, cost
		}
	}
	inked := 0
	for i, s := range pixels {
		if ink.distance(s) < paper.distance(s) {
			glyph[i/8] |= 0x80 >> (i % 8)
			inked++
		}
	}
	if inked > len(pixels)/2 {
		ink, paper, inked = paper, ink, len(pixels)-inked
		for line := range glyph {
			glyph[line] ^= 0xFF
		}
	}
	if inked == 0 {
		ink = shade(screen.Black)
		if screen.Color(paper&^bright) < screen.Green {
			ink = shade(screen.White)
		}
	}
	return glyph, screen.Attr(paper<<3 | ink&^bright), least == 0
}
