package screen_test

import (
	"errors"
	"image"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/zxnim/zxnim/screen"
)

func line(s *screen.Screen, row int) string { return strings.Split(s.Text(), "\n")[row] }

func TestEveryCharacterReadsBack(t *testing.T) {
	for code := 32; code < 128; code++ {
		want := map[int]string{94: "↑", 96: "£", 127: "©"}[code]
		if want == "" {
			want = string(rune(code))
		}
		s := screen.New()
		s.Print(screen.Chr(code), screen.Text(want), screen.Inverse(1), screen.Text(want))
		for col := range 3 {
			if got, err := s.Char(0, col); got != want || err != nil {
				t.Errorf("code %d, column %d: %q, %v; want %q", code, col, got, err, want)
			}
		}
	}
}

func TestGoStringsPrintSensibly(t *testing.T) {
	for text, want := range map[string]string{
		"£5 © 2^3": "£5 © 2↑3\n\n",
		"▝▘▀▗▐▚▜▖▞▌▛▄▟▙":  "▝▘▀▗▐▚▜▖▞▌▛▄▟▙\n\n",
		"é`\x00\xff😀\r.":  "??????.\n\n",
		"one\r\ntwo\tend": "one\ntwo             end\n",
	} {
		s := screen.New()
		s.Print(screen.Text(text))
		if got := s.Text(); !strings.HasPrefix(got, want) {
			t.Errorf("%q printed as %q", text, got)
		}
	}
	s := screen.New()
	s.Print(screen.Text("▘█"))
	quarter, _ := s.Frame().Memory.Cell(0, 0)
	full, _ := s.Frame().Memory.Cell(0, 1)
	if quarter != (screen.Glyph{0xF0, 0xF0, 0xF0, 0xF0}) || full[0]&full[7] != 0xFF {
		t.Errorf("the blocks are %x and %x", quarter, full)
	}
}

func TestRulesAreUnbroken(t *testing.T) {
	s := screen.New()
	s.Print(screen.Text("__|"))
	for x := range 16 {
		if ink, _ := s.Point(x, 168); !ink {
			t.Errorf("two underscores have a gap at pixel %d", x)
		}
	}
	for y := 168; y < 175; y++ {
		if ink, _ := s.Point(20, y); !ink {
			t.Errorf("the bar has a gap at line %d", y)
		}
	}
}

func TestCodesInAStringArePartOfTheStream(t *testing.T) {
	items, codes := screen.New(), screen.New()
	items.Print(screen.At(2, 3), screen.Ink(screen.Red), screen.Text("PRINT "))
	codes.Print(screen.Chr(22), screen.Chr(2), screen.Chr(3), screen.Chr(16), screen.Chr(2), screen.Chr(8), screen.Chr(245))
	items.Print(screen.At(2, 2), screen.Ink(screen.Red), screen.Text(" "))
	if !items.Frame().Equal(codes.Frame()) {
		t.Errorf("the codes print\n%s", codes.Text())
	}
}

func TestReadingBack(t *testing.T) {
	s := screen.New()
	s.SetUDG('B', screen.Glyph{1, 2, 3})
	s.Print(screen.At(5, 6), screen.Paper(screen.Red), screen.Bright(1), screen.UDG('b'), screen.Text("▀"))
	s.Plot(9, 0)
	if a, _ := s.Attr(5, 6); a != 64+2*8 || a.Paper() != screen.Red || !a.Bright() || a.Flash() {
		t.Errorf("ATTR is %d", a)
	}
	for col := 6; col <= 7; col++ {
		if got, _ := s.Char(5, col); got != "" {
			t.Errorf("SCREEN$ of a graphic is %q", got)
		}
	}
	if got := line(s, 5); got != "      ·▀" {
		t.Errorf("row 5 reads %q", got)
	}
	on, _ := s.Point(9, 0)
	off, _ := s.Point(8, 0)
	if !on || off || s.Err() != nil {
		t.Errorf("POINT is %v and %v; error %v", on, off, s.Err())
	}
}

func TestLowerScreen(t *testing.T) {
	s := screen.New()
	s.Border(screen.Blue)
	s.Ink(screen.Red)
	s.Cls()
	s.PrintLower(screen.Text("first"))
	if a, _ := s.Attr(23, 0); line(s, 23) != "first" || a.Ink() != screen.White || a.Paper() != screen.Blue {
		t.Errorf("row 23 is %q in attribute %d", line(s, 23), a)
	}
	s.PrintLower(screen.Text("\n2\n3"))
	if got := line(s, 21) + line(s, 22) + line(s, 23); got != "first23" {
		t.Errorf("the grown lower screen reads %q", got)
	}
	if err := s.Print(screen.At(21, 0)); !errors.Is(err, screen.ErrOutOfScreen) {
		t.Errorf("AT inside the lower screen: %v", err)
	}
}

func TestAnEntryIsShownOverTheLastOne(t *testing.T) {
	s := screen.New()
	entry, err := s.Input(screen.Text("Name? "))
	if err := errors.Join(err, entry.Show(screen.Text("Clive")), entry.Show(screen.Text("Al"))); err != nil {
		t.Fatal(err)
	}
	if got := line(s, 23); got != "Name? Al" {
		t.Errorf("the lower screen reads %q", got)
	}
	entry.End()
	if !s.Frame().Equal(screen.New().Frame()) {
		t.Errorf("the INPUT has left\n%s", s.Text())
	}
}

func TestErrKeepsTheFirstReport(t *testing.T) {
	s := screen.New()
	s.Plot(0, 176)
	s.Ink(10)
	s.Cls()
	if err := s.Err(); !errors.Is(err, screen.ErrOutOfRange) || err.Error() != "B Integer out of range" {
		t.Errorf("Err is %v", err)
	}
}

func TestWildArgumentsGiveReports(t *testing.T) {
	for _, n := range []int{math.MinInt, -65537, 65536, math.MaxInt} {
		s := screen.New()
		_, pointErr := s.Point(n, 0)
		_, attrErr := s.Attr(n, 0)
		_, charErr := s.Char(0, n)
		for i, err := range []error{
			pointErr, attrErr, charErr, s.Plot(n, n), s.Draw(n, 0), s.Circle(n, 50, 9), s.Circle(50, 50, n),
			s.Arc(n, n, 1), s.Border(screen.Color(n)), s.Over(n), s.SetUDG('v', screen.Glyph{}),
			s.Print(screen.At(n, 0)), s.Print(screen.Tab(n)), s.Print(screen.Chr(n)), s.Print(screen.UDG('!')),
		} {
			if !errors.Is(err, screen.ErrOutOfRange) {
				t.Errorf("statement %d with %d: %v", i, n, err)
			}
		}
	}
	for _, angle := range []float64{math.NaN(), math.Inf(1), -1e39, 1e-37} {
		if err := screen.New().Arc(100, 100, angle); !errors.Is(err, screen.ErrNumberTooBig) {
			t.Errorf("angle %v: %v", angle, err)
		}
	}
	if err := screen.New().Print(nil); !errors.Is(err, screen.ErrNonsense) {
		t.Errorf("a nil item: %v", err)
	}
}

func FuzzStatements(f *testing.F) {
	f.Add(100, 80, 30, math.Pi, "Hello\n", false)
	f.Add(22, 31, 8, 1e30, strings.Repeat("x\n", 40), true)
	f.Fuzz(func(t *testing.T, a, b, c int, angle float64, text string, zero bool) {
		s := screen.New()
		if zero {
			s = new(screen.Screen)
		}
		for range 2 {
			for _, err := range []error{
				s.PrintLower(screen.Text(text), screen.Chr(c), screen.At(a, b), screen.Text(text)),
				s.Print(screen.Text(text), screen.Chr(c), screen.Tab(a), screen.At(b, c), screen.Text(text)),
				s.Plot(a, b), s.Arc(b, c, angle), s.Circle(a, b, c, screen.Over(1)), s.Draw(c, a),
			} {
				if report := screen.Report(""); err != nil && !errors.As(err, &report) {
					t.Errorf("%v is not a report", err)
				}
			}
		}
	})
}

func TestFaceDrawsWhatPrintDoes(t *testing.T) {
	const text = "Az£©↑é`~"
	s := screen.New()
	s.Print(screen.Text(text))
	img := image.NewAlpha(image.Rect(0, 0, 64, 8))
	(&font.Drawer{Dst: img, Src: image.Opaque, Face: s.Font().Face(), Dot: fixed.P(0, 7)}).DrawString(text)
	for i, alpha := range img.Pix {
		if on, _ := s.Point(i%64, 175-i/64); on != (alpha != 0) {
			t.Fatalf("pixel (%d,%d) differs", i%64, i/64)
		}
	}
}
