package basic

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig/romtest"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func TestROM(t *testing.T) {
	replay(t, filepath.Join(cmp.Or(os.Getenv("ZXNIM_ROM_CASES"), "testdata"), "input.jsonl"))
}

func TestRecordedEdgeCases(t *testing.T) { replay(t, "testdata/edges.jsonl") }

func replay(t *testing.T, path string) {
	for _, rec := range romtest.Load[romtest.Recording](t, path) {
		t.Run(rec.Name, func(t *testing.T) {
			// The recordings were taken just before the ROM printed its report.
			var last *screen.Frame
			p := New(1, func(m *Machine) {
				defer func() { last = (*screen.Screen)(m.machine).Frame() }()
				interpret(t, m, rec.Ops)
			})
			defer p.Close()
			romtest.Settle(t, p)
			for _, key := range rec.Keys {
				if p.Prompt() != host.NoPrompt {
					p.Tick(romtest.Press(key))
					romtest.Settle(t, p)
				}
			}
			report, _, _ := strings.Cut(lowerScreen(p), " ")
			if p.Prompt() != host.NoPrompt {
				report, last = "waiting", p.Screen().Frame()
			}
			rec.Check(t, report, last)
		})
	}
}

func interpret(t *testing.T, m *Machine, ops []romtest.Op) {
	font, udgs := romtest.Font()
	m.SetFont(font)
	for i, glyph := range udgs {
		m.SetUDG('a'+rune(i), glyph)
	}
	answer := ""
	for _, o := range ops {
		items := o.Items(t, answer)
		switch o.Verb {
		case "input":
			answer = m.InputLine(items...)
		case "number":
			answer = Str(m.InputNumber(items...))
		default:
			m.spend(statementTime)
			m.check(o.Run(t, (*screen.Screen)(m.machine), answer))
		}
	}
}
