//go:build !js

package page

import (
	"image"
	"strings"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// drawCover returns the loading screen as a PNG. An app that has none gets what LOAD prints.
func drawCover(app host.App) []byte {
	s := screen.New()
	if app.Cover != nil {
		app.Cover(s)
	} else {
		s.Print(screen.At(1, 0), screen.Text("Program: "+printable(app.Name)))
	}
	frame := s.Frame()
	frame.Borderless = true
	return picture.Encode(frame)
}

type icon struct{ *image.Paletted }

// drawIcon gives an app that has no icon the first letter of its name.
func drawIcon(app host.App) icon {
	s := screen.New()
	if app.Icon != nil {
		app.Icon(s)
		return icon{picture.Corner(s.Frame(), host.IconCells, 1)}
	}
	initial := strings.ToUpper(printable(app.Name + "?")[:1])
	s.Print(screen.Paper(screen.Blue), screen.Ink(screen.Yellow), screen.Bright(1), screen.Text(initial))
	return icon{picture.Corner(s.Frame(), 1, 1)}
}

// png returns the icon at one size, in the middle of a square of another that has the colour of its corner.
func (i icon) png(size, square int) []byte {
	out := image.NewPaletted(image.Rect(0, 0, square, square), i.Palette)
	margin, side := (square-size)/2, i.Rect.Dx()
	for at := range out.Pix {
		from := image.Pt(at%square-margin, at/square-margin)
		if !from.In(image.Rect(0, 0, size, size)) {
			from = image.Point{}
		}
		out.Pix[at] = i.ColorIndexAt(from.X*side/size, from.Y*side/size)
	}
	return picture.Encode(out)
}

// printable keeps as much of a name as fits a line, with "?" for what a Spectrum cannot print.
func printable(name string) string {
	name = strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || r == '`' {
			return '?'
		}
		return r
	}, name)
	return name[:min(len(name), screen.Cols-len("Program: "))]
}
