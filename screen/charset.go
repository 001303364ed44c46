package screen

import (
	_ "embed"
	"image"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/sheet"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Glyph is the shape of a character: a byte for each row from the top, with
// the high bit leftmost.
type Glyph [8]byte

// Font holds the glyphs of character codes 32 to 127.
type Font [96]Glyph

//go:embed font.txt
var fontText string

var ownFont = sync.OnceValue(func() *machine.Font {
	var f Font
	for i, glyph := range sheet.MustParse(fontText)["font"].Cells {
		f[i] = glyph
	}
	return f.bytes()
})

func (f *Font) bytes() *machine.Font {
	var bytes machine.Font
	for i, glyph := range f {
		copy(bytes[8*i:], glyph[:])
	}
	return &bytes
}

const firstChar = ' '

// codeOf returns the code that prints r, or a question mark.
func codeOf(r rune) byte {
	code, known := token.CodeOf(r)
	switch {
	case known:
		return code
	case r == '\n':
		return token.Enter
	case r == '\t':
		return token.Comma
	}
	return '?'
}

// Font returns the font that PRINT and SCREEN$ use.
func (s *Screen) Font() (f Font) {
	m := s.machine()
	for i := range f {
		f[i] = m.Glyph(m.Word(machine.Chars) + 8*uint16(firstChar+i))
	}
	return f
}

// SetFont replaces the font, as poking CHARS does. Cells already printed stay.
func (s *Screen) SetFont(f Font) { s.machine().SetFont(f.bytes()) }

// SetUDG defines the user graphic 'a' to 'u', as POKE USR "a" does. Cells already
// printed stay, so one user graphic can print any number of shapes.
func (s *Screen) SetUDG(letter rune, g Glyph) error {
	i, ok := udgIndex(letter)
	if !ok {
		return s.finish(machine.OutOfRange)
	}
	m := s.machine()
	for row, bits := range g {
		m.Poke(m.Word(machine.UDG)+uint16(8*i+row), bits)
	}
	return nil
}

func udgIndex(letter rune) (int, bool) {
	i := int(letter|0x20) - 'a' // either case
	return i, 0 <= i && i < token.UDGs
}

// Face returns the font as a face of 8×8 pixels, for drawing on other images.
// A rune that the font lacks is drawn as a question mark.
func (f Font) Face() font.Face {
	mask := image.NewAlpha(image.Rect(0, 0, 8, 8*len(f)))
	for i := range mask.Pix {
		if f[i/64][i/8%8]&(0x80>>(i%8)) != 0 {
			mask.Pix[i] = 0xFF
		}
	}
	only := func(r rune) basicfont.Range {
		return basicfont.Range{Low: r, High: r + 1, Offset: int(codeOf(r) - firstChar)}
	}
	return &basicfont.Face{
		Advance: 8, Width: 8, Height: 8, Ascent: 7, Descent: 1, Mask: mask,
		Ranges: []basicfont.Range{
			{Low: firstChar, High: '_' + 1},
			{Low: 'a', High: '~' + 1, Offset: 'a' - firstChar},
			only('£'), only('©'), only('↑'), only('\uFFFD'),
		},
	}
}
