package x11

import (
	"image"
	"image/color"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/zxnim/zxnim/screen"
)

// flasher paints the cells that FLASH straight onto the window. With no GPU, three
// whole frames a second through OpenGL would take 4% of a core.
type flasher struct {
	conn   *xgb.Conn
	window xproto.Drawable
	pen    xproto.Gcontext
}

// newFlasher returns nil if the server has a GPU, or colours of an unusual depth.
func newFlasher(conn *xgb.Conn, window xproto.Window) *flasher {
	for _, name := range []string{"DRI2", "DRI3", "NV-GLX"} {
		if gpu, err := xproto.QueryExtension(conn, uint16(len(name)), name).Reply(); err != nil || gpu.Present {
			return nil
		}
	}
	f := &flasher{conn: conn, window: xproto.Drawable(window)}
	geometry, err := xproto.GetGeometry(conn, f.window).Reply()
	if err != nil || geometry.Depth != 24 {
		return nil
	}
	if f.pen, err = xproto.NewGcontextId(conn); err != nil || xproto.CreateGCChecked(conn, f.pen, f.window, 0, nil).Check() != nil {
		return nil
	}
	return f
}

func (f *flasher) paint(frame *screen.Frame, origin image.Point, scale int) {
	const mostInARequest = 8000
	for ink, runs := range flashingRuns(frame, origin, scale) {
		xproto.ChangeGC(f.conn, f.pen, xproto.GcForeground, []uint32{uint32(ink.R)<<16 | uint32(ink.G)<<8 | uint32(ink.B)})
		for some := range slices.Chunk(runs, mostInARequest) {
			xproto.PolyFillRectangle(f.conn, f.window, f.pen, some)
		}
	}
}

// flashingRuns returns the pixels of the flashing cells, as runs of each colour.
func flashingRuns(frame *screen.Frame, origin image.Point, scale int) map[color.RGBA][]xproto.Rectangle {
	runs := map[color.RGBA][]xproto.Rectangle{}
	at := func(x, y int) color.Color { return frame.At(screen.BorderLeft+x, screen.BorderTop+y) }
	for cell := range screen.Rows * screen.Cols {
		row, col := cell/screen.Cols, cell%screen.Cols
		if _, attr := frame.Memory.Cell(row, col); !attr.Flash() {
			continue
		}
		for y := 8 * row; y < 8*row+8; y++ {
			for x, end := 8*col, 8*col; x < 8*col+8; x = end {
				for end < 8*col+8 && at(end, y) == at(x, y) {
					end++
				}
				ink, corner := color.RGBAModel.Convert(at(x, y)).(color.RGBA), image.Pt(x, y).Mul(scale).Add(origin)
				runs[ink] = append(runs[ink], xproto.Rectangle{
					X: int16(corner.X), Y: int16(corner.Y), Width: uint16((end - x) * scale), Height: uint16(scale),
				})
			}
		}
	}
	return runs
}
