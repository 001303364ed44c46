package screen_test

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig/romtest"
	"github.com/zxnim/zxnim/screen"
)

// withTestFont returns a screen with the glyphs that the recordings used.
func withTestFont() *screen.Screen {
	s := screen.New()
	font, udgs := romtest.Font()
	s.SetFont(font)
	for i, glyph := range udgs {
		s.SetUDG('a'+rune(i), glyph)
	}
	return s
}

func TestROM(t *testing.T) {
	replay(t, filepath.Join(cmp.Or(os.Getenv("ZXNIM_ROM_CASES"), "testdata"), "screen.jsonl"))
}

func TestRecordedEdgeCases(t *testing.T) { replay(t, "testdata/edges.jsonl") }

func replay(t *testing.T, path string) {
	for _, rec := range romtest.Load[romtest.Recording](t, path) {
		t.Run(rec.Name, func(t *testing.T) {
			s, report := withTestFont(), "0"
			for _, o := range rec.Ops {
				if err := o.Run(t, s, ""); err != nil {
					report = err.Error()[:1]
					break
				}
			}
			rec.Check(t, report, s.Frame())
		})
	}
}
