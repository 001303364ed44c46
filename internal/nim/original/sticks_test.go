package original

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/testrig/romtest"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// game is the ROM's run of docs/sticks.bas. See testdata/README.md.
type game struct {
	Seed    uint16
	OurFont bool
	Answers []string
	Screens []romtest.Screen // before each answer, and after the last
}

// answer types a line, and returns what the program asked for until it next waits.
func answer(t *testing.T, p *basic.Program, line string) (tune sound.Tune, said string) {
	t.Helper()
	for _, char := range line {
		p.Tick(romtest.Press(char))
	}
	for e := romtest.Press('\n'); e.Kind != host.None || !p.Settled(); e = (host.Event{}) {
		out := p.Tick(e)
		if out.Err != nil {
			t.Fatal(out.Err)
		}
		tune, said = append(tune, out.Tune...), said+out.Say+"\n"
	}
	return tune, said
}

func start(t *testing.T, p *basic.Program) *basic.Program {
	t.Helper()
	t.Cleanup(func() {
		if err := p.Close(); err != nil {
			t.Error(err)
		}
	})
	romtest.Settle(t, p)
	return p
}

func TestRecordedGames(t *testing.T) {
	for _, g := range romtest.Load[game](t, filepath.Join(cmp.Or(os.Getenv("ZXNIM_GAMES"), "testdata"), "games.jsonl")) {
		t.Run(fmt.Sprint("seed ", g.Seed), func(t *testing.T) {
			p := start(t, basic.New(g.Seed, func(m *basic.Machine) {
				if font, _ := romtest.Font(); !g.OurFont {
					m.SetFont(font)
				}
				sticks(m)
			}))
			for i, line := range g.Answers {
				g.Screens[i].Check(t, p.Screen().Frame())
				answer(t, p, line)
			}
			g.Screens[len(g.Answers)].Check(t, p.Screen().Frame())
			testrig.Contains(t, p.Screen().Text(), "9 STOP statement")
		})
	}
}

func TestTheRecordingsAreOfThisListing(t *testing.T) {
	var program []byte
	for line := range strings.Lines(testrig.Read(t, "../../../docs/sticks.bas")) {
		if !strings.HasPrefix(line, "#") {
			program = append(program, strings.TrimSpace(line)...)
		}
	}
	if sum := crc32.ChecksumIEEE(program); sum != 0x44b5e489 {
		t.Errorf("the listing has changed: record testdata/games.jsonl again, and put %#x here", sum)
	}
}

func TestABadAnswerBeepsTwiceAndIsAskedAgain(t *testing.T) {
	var double sound.Tune
	if err := cmp.Or(double.Beep(.2, -5), double.Beep(.2, -12)); err != nil {
		t.Fatal(err)
	}
	p := start(t, Start(1))
	for _, prompt := range []string{"Level (1 or 2)?", "How many do you take?"} {
		for _, line := range []string{"1.5", "0", "-1", "9", "1e30"} {
			before := p.Screen().Frame()
			tune, said := answer(t, p, line)
			if !slices.Equal(tune[len(tune)-2:], double) || *p.Screen().Frame() != *before || strings.TrimSpace(said) != prompt {
				t.Errorf("%s at %q played %v, said %q and left\n%s", line, prompt, tune, said, p.Screen().Text())
			}
		}
		answer(t, p, "2")
	}
}

func TestAScreenReaderHearsBothMoves(t *testing.T) {
	p := start(t, Start(1))
	_, said := answer(t, p, "2")
	testrig.InOrder(t, said, "Take 1 to 4 sticks a turn", "Sticks left: 10", "How many do you take?")
	_, said = answer(t, p, "1")
	testrig.InOrder(t, said, "Sticks left: 9", "You take 1", "Sticks left: 6", "I take 3", "How many do you take?")
}

func TestAKeyAfterStopRunsItAgain(t *testing.T) {
	p := start(t, Start(1))
	title := p.Screen().Frame()
	answer(t, p, "2")
	dealt := p.Screen().Frame()
	for p.Prompt() == host.NumberPrompt {
		answer(t, p, "1")
	}
	testrig.Contains(t, p.Screen().Text(), "You lose", "9 STOP statement, 70:5")
	if answer(t, p, ""); *p.Screen().Frame() != *title {
		t.Fatalf("a key led to\n%s", p.Screen().Text())
	}
	if answer(t, p, "2"); *p.Screen().Frame() == *dealt {
		t.Error("the second run has the same deal")
	}
}
