package screen

// Style is a temporary colour: it holds until the end of the statement that
// names it. It is also an [Item].
type Style struct {
	kind  styleKind
	value int
}

type styleKind int

const (
	noStyle styleKind = iota
	inkStyle
	paperStyle
	flashStyle
	brightStyle
	inverseStyle
	overStyle
)

// Ink is the item INK c.
func Ink(c Color) Style { return Style{inkStyle, int(c)} }

// Paper is the item PAPER c.
func Paper(c Color) Style { return Style{paperStyle, int(c)} }

// Flash is the item FLASH n: 0 for off, 1 for on, or 8 to leave cells as they are.
func Flash(n int) Style { return Style{flashStyle, n} }

// Bright is the item BRIGHT n: 0 for off, 1 for on, or 8 to leave cells as they are.
func Bright(n int) Style { return Style{brightStyle, n} }

// Inverse is the item INVERSE n: 1 draws in PAPER instead of INK.
func Inverse(n int) Style { return Style{inverseStyle, n} }

// Over is the item OVER n: 1 combines new pixels with old by exclusive or.
func Over(n int) Style { return Style{overStyle, n} }

// pen is a set of colours: the ROM's ATTR, MASK and P_FLAG variables.
type pen struct {
	attr                       Attr
	keep                       Attr // the bits that a cell keeps as they are
	contrastInk, contrastPaper bool
	inverse, over              bool
}

// set changes one of the pen's colours. The zero Style changes nothing.
func (p *pen) set(s Style) error {
	n := s.value
	if n < 0 || n > 255 {
		return ErrOutOfRange
	}
	switch s.kind {
	case inkStyle, paperStyle:
		if Color(n) > Contrast {
			return ErrInvalidColor
		}
		p.setColor(s.kind, Color(n))
	case flashStyle:
		return p.setBit(flashBit, n)
	case brightStyle:
		return p.setBit(brightBit, n)
	case inverseStyle:
		return setSwitch(&p.inverse, n)
	case overStyle:
		return setSwitch(&p.over, n)
	case noStyle:
	}
	return nil
}

func (p *pen) setColor(kind styleKind, c Color) {
	bits, contrast, other := inkBits, &p.contrastInk, p.attr.Paper()
	if kind == paperStyle {
		bits, contrast, other = paperBits, &p.contrastPaper, p.attr.Ink()
	}
	*contrast = c == Contrast
	p.keep &^= bits
	if c >= Transparent {
		p.keep |= bits
	}
	if c == Contrast {
		c = other.contrasting()
	}
	if c != Transparent {
		p.attr = p.attr.with(bits, Attr(c)|Attr(c)<<3)
	}
}

func (p *pen) setBit(bit Attr, n int) error {
	switch Color(n) {
	case 0:
		p.attr, p.keep = p.attr&^bit, p.keep&^bit
	case 1:
		p.attr, p.keep = p.attr|bit, p.keep&^bit
	case Transparent:
		p.attr, p.keep = p.attr&^bit, p.keep|bit
	default:
		return ErrInvalidColor
	}
	return nil
}

func setSwitch(on *bool, n int) error {
	if n > 1 {
		return ErrInvalidColor
	}
	*on = n == 1
	return nil
}

// paint gives a cell the pen's colours.
func (p *pen) paint(m *Memory, row, col int) {
	cell := &m[attrOffset(row, col)]
	a := p.attr.with(p.keep, Attr(*cell))
	if p.contrastPaper {
		a = a.withPaper(a.Ink().contrasting())
	}
	if p.contrastInk {
		a = a.withInk(a.Paper().contrasting())
	}
	*cell = byte(a)
}
