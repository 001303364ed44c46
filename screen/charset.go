package screen

import (
	_ "embed"
	"image"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"

	"github.com/zxnim/zxnim/internal/spectrum/sheet"
)

// Glyph is the shape of a character: a byte for each row from the top, with
// the high bit leftmost.
type Glyph [8]byte

// Font holds the glyphs of character codes 32 to 127.
type Font [96]Glyph

//go:embed font.txt
var fontText string

var ownFont = sync.OnceValue(func() (f Font) {
	for i, glyph := range sheet.MustParse(fontText)["font"].Cells {
		f[i] = glyph
	}
	return f
})

// The character set, by code.
const (
	firstChar  = ' '
	arrowChar  = 94
	poundChar  = 96
	copyChar   = 127
	firstBlock = 128
	firstUDG   = 144
	udgCount   = 21

	placeholderChar = '?'
)

// blockRunes are the quarter blocks in the order of their codes. Bits 0 to 3 of
// a code fill the top right, top left, bottom right and bottom left quarters.
var blockRunes = [16]rune{' ', '▝', '▘', '▀', '▗', '▐', '▚', '▜', '▖', '▞', '▌', '▛', '▄', '▟', '▙', '█'}

// codeOf returns the code that prints r. The Spectrum has ↑ in place of ^, with
// the same meaning, but £ in place of the backquote.
func codeOf(r rune) int {
	switch {
	case r == '↑':
		return arrowChar
	case r == '£':
		return poundChar
	case r == '©':
		return copyChar
	case r == '\n':
		return newlineChar
	case r == '\t':
		return commaChar
	case firstChar <= r && r < copyChar && r != poundChar:
		return int(r)
	}
	if i := slices.Index(blockRunes[:], r); i >= 0 {
		return firstBlock + i
	}
	return placeholderChar
}

// runeOf is the reverse of codeOf, for the codes of a Font.
func runeOf(code int) rune {
	switch code {
	case arrowChar:
		return '↑'
	case poundChar:
		return '£'
	case copyChar:
		return '©'
	}
	return rune(code)
}

func blockGlyph(quarters int) Glyph {
	halves := [4]byte{0x00, 0x0F, 0xF0, 0xFF}
	top, bottom := halves[quarters&3], halves[quarters>>2&3]
	return Glyph{top, top, top, top, bottom, bottom, bottom, bottom}
}

func (s *Screen) glyph(code int) Glyph {
	switch {
	case code < firstChar || code >= firstUDG+udgCount:
		return s.font[placeholderChar-firstChar]
	case code >= firstUDG:
		return s.udgs[code-firstUDG]
	case code >= firstBlock:
		return blockGlyph(code - firstBlock)
	}
	return s.font[code-firstChar]
}

// Font returns the font that PRINT and SCREEN$ use.
func (s *Screen) Font() Font { return s.font }

// SetFont replaces the font, as poking CHARS does. Cells already printed stay.
func (s *Screen) SetFont(f Font) { s.font = f }

// SetUDG defines the user graphic 'a' to 'u', as POKE USR "a" does. Cells already
// printed stay, so one user graphic can print any number of shapes.
func (s *Screen) SetUDG(letter rune, g Glyph) error {
	i, ok := udgIndex(letter)
	if !ok {
		return s.finish(ErrOutOfRange)
	}
	s.udgs[i] = g
	return nil
}

func udgIndex(letter rune) (int, bool) {
	i := int(letter|0x20) - 'a' // either case
	return i, 0 <= i && i < udgCount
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
	only := func(r rune, code int) basicfont.Range {
		return basicfont.Range{Low: r, High: r + 1, Offset: code - firstChar}
	}
	return &basicfont.Face{
		Advance: 8, Width: 8, Height: 8, Ascent: 7, Descent: 1, Mask: mask,
		Ranges: []basicfont.Range{
			{Low: firstChar, High: poundChar},
			{Low: poundChar + 1, High: copyChar, Offset: poundChar + 1 - firstChar},
			only('£', poundChar), only('©', copyChar), only('↑', arrowChar),
			only('\uFFFD', placeholderChar),
		},
	}
}
