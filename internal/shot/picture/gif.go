package picture

import (
	"bufio"
	"compress/lzw"
	"image"
	"io"

	"github.com/zxnim/zxnim/screen"
)

const (
	paletteBits = 4
	tickDelay   = 100 / screen.TicksPerSecond // hundredths of a second
)

// gifWriter writes a GIF a line at a time. Package image/gif wants every frame
// in memory at once, and one frame at the largest scale takes 20 MB.
type gifWriter struct {
	out    *bufio.Writer // it keeps the first error for Flush
	scale  int
	packer lzw.Writer
	block  []byte // what the packer has made since the last block was written
}

// newGIFWriter starts a GIF with the size and the palette of a picture.
func newGIFWriter(w io.Writer, like *image.Paletted, scale int) *gifWriter {
	const hasPalette = 0x80
	g := &gifWriter{out: bufio.NewWriter(w), scale: scale}
	g.put([]byte("GIF89a")...)
	g.putPoint(like.Rect.Size())
	g.put(hasPalette|(paletteBits-1), 0, 0)
	for _, c := range like.Palette {
		red, green, blue, _ := c.RGBA()
		g.put(byte(red>>8), byte(green>>8), byte(blue>>8))
	}
	g.put([]byte("\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00")...) // loop for ever
	return g
}

// add draws img over the picture so far, and shows the result for some ticks.
func (g *gifWriter) add(img *image.Paletted, ticks int) error {
	const keep = 1 << 2 // leave this frame in place under the next
	delay := ticks * tickDelay
	g.put(0x21, 0xF9, 4, keep, byte(delay), byte(delay>>8), 0, 0)
	g.put(0x2C)
	g.putPoint(img.Rect.Min)
	g.putPoint(img.Rect.Size())
	g.put(0, paletteBits)

	g.packer.Reset(g, lzw.LSB, paletteBits)
	for line := range scaledLines(img, g.scale) {
		if _, err := g.packer.Write(line); err != nil {
			return err
		}
	}
	if err := g.packer.Close(); err != nil {
		return err
	}
	if len(g.block) > 0 {
		g.endBlock()
	}
	g.endBlock() // an empty block ends the frame
	return g.out.Flush()
}

// Write takes the packer's output, which a GIF holds in blocks of up to 255 bytes.
func (g *gifWriter) Write(packed []byte) (int, error) {
	for _, b := range packed {
		g.block = append(g.block, b)
		if len(g.block) == 255 {
			g.endBlock()
		}
	}
	return len(packed), nil
}

func (g *gifWriter) endBlock() {
	g.put(byte(len(g.block)))
	g.put(g.block...)
	g.block = g.block[:0]
}

func (g *gifWriter) close() error {
	g.put(0x3B)
	return g.out.Flush()
}

func (g *gifWriter) put(data ...byte) { _, _ = g.out.Write(data) }

func (g *gifWriter) putPoint(p image.Point) {
	p = p.Mul(g.scale)
	g.put(byte(p.X), byte(p.X>>8), byte(p.Y), byte(p.Y>>8))
}
