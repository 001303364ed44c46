package screen

// plotHeight is the number of pixel lines that graphics can reach.
const plotHeight = 176

// Plot is PLOT x,y, for x to 255 and y to 175. Like the ROM, it ignores their signs.
//
// PLOT, DRAW and CIRCLE change only the INK of the cells they touch, unless
// the styles name another colour.
func (s *Screen) Plot(x, y int, styles ...Style) error {
	p, err := s.plotter(styles)
	if err == nil {
		err = p.point(x, y)
	}
	return s.finish(err)
}

// Draw is DRAW dx,dy: a line from the last point plotted, which it leaves out.
// A line that runs off the screen is drawn as far as the edge, and is an error.
func (s *Screen) Draw(dx, dy int, styles ...Style) error {
	p, err := s.plotter(styles)
	if err == nil {
		err = p.line(dx, dy)
	}
	return s.finish(err)
}

// plotter carries out one graphics statement.
type plotter struct {
	screen *Screen
	pen    pen
}

func (s *Screen) plotter(styles []Style) (plotter, error) {
	p := plotter{s, s.pen}
	p.pen.keep |= ^inkBits
	p.pen.contrastPaper = false
	for _, style := range styles {
		if err := p.pen.set(style); err != nil {
			return p, err
		}
	}
	return p, nil
}

// pixel locates a point: its byte of memory, and its bit within that.
func pixel(x, y int) (offset int, bit byte) {
	return lineOffset(plotHeight-1-y) + x/8, 0x80 >> (x % 8)
}

func (p *plotter) point(x, y int) error {
	x, y, err := within(x, y, Width, plotHeight)
	if err != nil {
		return err
	}
	s := p.screen
	s.x, s.y = x, y
	offset, bit := pixel(x, y)
	if !p.pen.over {
		s.memory[offset] &^= bit
	}
	if !p.pen.inverse {
		s.memory[offset] ^= bit
	}
	p.pen.paint(&s.memory, (plotHeight-1-y)/8, x/8)
	return nil
}

// line is Bresenham's, with an error term that starts at half the longer side.
func (p *plotter) line(dx, dy int) error {
	across, up, err := within(dx, dy, 256, 256)
	if err != nil {
		return err
	}
	diagonalX, diagonalY := sign(dx), sign(dy)
	long, short, straightX, straightY := across, up, diagonalX, 0
	if across < up {
		long, short, straightX, straightY = up, across, 0, diagonalY
	}
	drift := long / 2
	for range long {
		stepX, stepY := straightX, straightY
		if drift += short; drift >= long {
			drift -= long
			stepX, stepY = diagonalX, diagonalY
		}
		x, y := p.screen.x+stepX, p.screen.y+stepY
		if x < 0 || y < 0 {
			return ErrOutOfRange
		}
		if err := p.point(x, y); err != nil {
			return err
		}
	}
	return nil
}

func sign(n int) int { return max(-1, min(n, 1)) }
