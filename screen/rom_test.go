package screen_test

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
)

// op is a recorded statement or print item: a verb, then its operands.
type op struct {
	verb    string
	text    string
	numbers []float64
	items   []op
}

func (o *op) UnmarshalJSON(data []byte) error {
	var parts []json.RawMessage
	if err := json.Unmarshal(data, &parts); err != nil || len(parts) == 0 {
		return errors.Join(errors.New("an op must be a list"), err)
	}
	err := json.Unmarshal(parts[0], &o.verb)
	for _, part := range parts[1:] {
		switch part[0] {
		case '"':
			err = errors.Join(err, json.Unmarshal(part, &o.text))
		case '[':
			o.items = append(o.items, op{})
			err = errors.Join(err, json.Unmarshal(part, &o.items[len(o.items)-1]))
		default:
			o.numbers = append(o.numbers, 0)
			err = errors.Join(err, json.Unmarshal(part, &o.numbers[len(o.numbers)-1]))
		}
	}
	return err
}

func (o *op) int(i int) int       { return int(o.numbers[i]) }
func (o *op) color() screen.Color { return screen.Color(o.int(0)) }

func (o *op) item(t *testing.T) screen.Item {
	switch o.verb {
	case "text": // the recordings spell a character by its ASCII code
		return screen.Text(strings.NewReplacer("`", "£", "\x7f", "©").Replace(o.text))
	case "chr":
		return screen.Chr(o.int(0))
	case "at":
		return screen.At(o.int(0), o.int(1))
	case "tab":
		return screen.Tab(o.int(0))
	case "comma":
		return screen.Comma()
	case "newline":
		return screen.Newline()
	case "ink":
		return screen.Ink(o.color())
	case "paper":
		return screen.Paper(o.color())
	case "flash":
		return screen.Flash(o.int(0))
	case "bright":
		return screen.Bright(o.int(0))
	case "inverse":
		return screen.Inverse(o.int(0))
	case "over":
		return screen.Over(o.int(0))
	}
	t.Fatalf("unknown item %q", o.verb)
	return nil
}

func (o *op) run(t *testing.T, s *screen.Screen) error {
	var items []screen.Item
	var styles []screen.Style
	for _, recorded := range o.items {
		item := recorded.item(t)
		items = append(items, item)
		if style, ok := item.(screen.Style); ok {
			styles = append(styles, style)
		}
	}
	switch o.verb {
	case "cls":
		s.Cls()
		return nil
	case "border":
		return s.Border(o.color())
	case "ink":
		return s.Ink(o.color())
	case "paper":
		return s.Paper(o.color())
	case "flash":
		return s.Flash(o.int(0))
	case "bright":
		return s.Bright(o.int(0))
	case "inverse":
		return s.Inverse(o.int(0))
	case "over":
		return s.Over(o.int(0))
	case "print":
		return s.Print(items...)
	case "lower":
		return s.PrintLower(items...)
	case "plot":
		return s.Plot(o.int(0), o.int(1), styles...)
	case "draw":
		return s.Draw(o.int(0), o.int(1), styles...)
	case "arc":
		return s.Arc(o.int(0), o.int(1), o.numbers[2], styles...)
	case "circle":
		return s.Circle(o.int(0), o.int(1), o.int(2), styles...)
	}
	t.Fatalf("unknown statement %q", o.verb)
	return nil
}

// withTestFont returns a screen with the glyphs that the recordings used.
func withTestFont() *screen.Screen {
	glyph := func(c int) (g screen.Glyph) {
		for r := range g {
			g[r] = byte(c*29 + r*71 + c*r)
		}
		return g
	}
	s := screen.New()
	var font screen.Font
	for c := 33; c <= 127; c++ {
		font[c-32] = glyph(c)
	}
	s.SetFont(font)
	for i := range 21 {
		s.SetUDG('a'+rune(i), glyph(144+i))
	}
	return s
}

type recording struct {
	Name   string
	Ops    []op
	Report string
	Border screen.Color
	SCR    []byte
}

func (rec *recording) check(t *testing.T) {
	s, report := withTestFont(), "0"
	for _, o := range rec.Ops {
		if err := o.run(t, s); err != nil {
			report = err.Error()[:1]
			break
		}
	}
	got := s.Frame()
	if report != rec.Report || got.Border != rec.Border {
		t.Errorf("report %s and border %v; the ROM has %s and %v", report, got.Border, rec.Report, rec.Border)
	}
	unzipped, err := zlib.NewReader(bytes.NewReader(rec.SCR))
	if err != nil {
		t.Fatal(err)
	}
	want, err := screen.ReadSCR(unzipped)
	if err != nil {
		t.Fatal(err)
	}
	for i, b := range got.Memory {
		if b != want.Memory[i] {
			t.Fatalf("address %d holds %08b; the ROM has %08b", 16384+i, b, want.Memory[i])
		}
	}
}

func TestROM(t *testing.T) {
	replay(t, filepath.Join(cmp.Or(os.Getenv("ZXNIM_ROM_CASES"), "testdata"), "screen.jsonl"))
}

func TestRecordedEdgeCases(t *testing.T) { replay(t, "testdata/edges.jsonl") }

func replay(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	cases := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	for first := true; first || cases.More(); first = false {
		var rec recording
		if err := cases.Decode(&rec); err != nil {
			t.Fatal(err)
		}
		t.Run(rec.Name, rec.check)
	}
}
