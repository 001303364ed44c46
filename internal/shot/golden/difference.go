package golden

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/bits"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen"
)

// mostCells is how many changed cells a failure lists.
const mostCells = 12

// difference is how a snap differs from its golden.
type difference struct {
	lines []string          // in Spectrum terms
	cells []image.Rectangle // that changed, in pixels of the frame
}

func compare(want, got *snapshot) *difference {
	var d difference
	if want.frame.Border != got.frame.Border {
		d.add(fmt.Sprintf("BORDER %v, was %v", got.frame.Border, want.frame.Border))
	}
	d.compareCells(want.frame.Memory, got.frame.Memory)
	d.compareTones(want.tones, got.tones)
	d.comparePulses(want.pulses, got.pulses)
	return &d
}

func (d *difference) add(line string) { d.lines = append(d.lines, line) }

func (d *difference) compareCells(want, got screen.Memory) {
	was, now := screen.New(), screen.New()
	was.Load(want)
	now.Load(got)
	var ofText, others []string // text says most about what went wrong, so it comes first
	for cell := range screen.Rows * screen.Cols {
		row, col := cell/screen.Cols, cell%screen.Cols
		changes := cellChanges(was, now, row, col)
		if len(changes) == 0 {
			continue
		}
		d.cells = append(d.cells, now.Frame().CellBounds(row, col))
		line := fmt.Sprintf("row %d, column %d: %s", row, col, strings.Join(changes, "; "))
		if strings.HasPrefix(changes[0], `"`) {
			ofText = append(ofText, line)
		} else {
			others = append(others, line)
		}
	}
	d.lines = append(d.lines, append(ofText, others...)[:min(len(d.cells), mostCells)]...)
	if more := len(d.cells) - mostCells; more > 0 {
		d.add("and " + count(more, "more cell"))
	}
}

func cellChanges(was, now *screen.Screen, row, col int) (changes []string) {
	oldGlyph, oldAttr := was.Frame().Memory.Cell(row, col)
	newGlyph, newAttr := now.Frame().Memory.Cell(row, col)
	if oldGlyph != newGlyph {
		oldChar, _ := was.Char(row, col)
		newChar, _ := now.Char(row, col)
		pixels := 0
		for line := range oldGlyph {
			pixels += bits.OnesCount8(oldGlyph[line] ^ newGlyph[line])
		}
		changes = []string{count(pixels, "pixel") + " changed"}
		if oldChar != newChar && oldChar != "" && newChar != "" {
			changes[0] = fmt.Sprintf("%q, was %q", newChar, oldChar)
		}
	}
	onOff := map[bool]string{true: "on", false: "off"}
	for _, c := range [...]struct{ name, now, was string }{
		{"INK", newAttr.Ink().String(), oldAttr.Ink().String()},
		{"PAPER", newAttr.Paper().String(), oldAttr.Paper().String()},
		{"BRIGHT", onOff[newAttr.Bright()], onOff[oldAttr.Bright()]},
		{"FLASH", onOff[newAttr.Flash()], onOff[oldAttr.Flash()]},
	} {
		if c.now != c.was {
			changes = append(changes, c.name+" "+c.now+", was "+c.was)
		}
	}
	return changes
}

// compareTones names only the first change, since one more tone shifts all the rest.
func (d *difference) compareTones(want, got []tone) {
	describe := func(tones []tone, i int) string {
		if i >= len(tones) {
			return "nothing"
		}
		return tones[i].String()
	}
	for i := range max(len(want), len(got)) {
		if was, now := describe(want, i), describe(got, i); was != now {
			d.add(fmt.Sprintf("tone %d: %s, was %s", i+1, now, was))
			break
		}
	}
	if len(want) != len(got) {
		d.add(fmt.Sprintf("%s, was %d", count(len(got), "tone"), len(want)))
	}
}

func (d *difference) comparePulses(want, got pulses) {
	if was, now := want.String(), got.String(); was != now {
		d.add("speaker: " + now + ", was " + was)
	} else if want != got {
		d.add("speaker: " + now + " as before, but at other moments")
	}
}

// comparePictures is for a golden whose PNG alone is wrong.
func (d *difference) comparePictures(path string, want, got *image.RGBA) {
	changed := changedPixels(want, got)
	d.add(fmt.Sprintf("%s does not show this screen: %s changed, the first at x %d, y %d", path, count(len(changed), "pixel"), changed[0].X, changed[0].Y))
}

func changedPixels(want, got *image.RGBA) (changed []image.Point) {
	for y := range screen.FrameHeight {
		for x := range screen.FrameWidth {
			if want.RGBAAt(x, y) != got.RGBAAt(x, y) {
				changed = append(changed, image.Pt(x, y))
			}
		}
	}
	return changed
}

// picture lays expected, actual and their difference side by side. In the third,
// changed pixels are white and changed cells red, over a dimmed copy of the second.
func (d *difference) picture(want, got *image.RGBA) []byte {
	const margin, caption = 8, 24
	marked := rgba(got)
	draw.Draw(marked, marked.Rect, image.NewUniform(color.RGBA{A: 200}), image.Point{}, draw.Over)
	for _, cell := range d.cells {
		draw.Draw(marked, cell.Inset(-1), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	}
	for _, at := range changedPixels(want, got) {
		marked.Set(at.X, at.Y, color.White)
	}

	sheet := image.NewRGBA(image.Rect(0, 0, 3*(screen.FrameWidth+margin)+margin, caption+screen.FrameHeight+margin))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.Gray{Y: 48}), image.Point{}, draw.Src)
	writer := font.Drawer{Dst: sheet, Src: image.White, Face: screen.New().Font().Face()}
	for i, panel := range []*image.RGBA{want, got, marked} {
		at := image.Pt(margin+i*(screen.FrameWidth+margin), caption)
		draw.Draw(sheet, panel.Rect.Add(at), panel, image.Point{}, draw.Src)
		writer.Dot = fixed.P(at.X, caption-margin)
		writer.DrawString([...]string{"EXPECTED", "ACTUAL", "DIFFERENCE"}[i])
	}
	return picture.Encode(sheet)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
