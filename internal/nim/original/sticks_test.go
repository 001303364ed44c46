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

	"github.com/zxnim/zxnim/docs"
	"github.com/zxnim/zxnim/engine"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/testrig/romtest"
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
func answer(t *testing.T, p *Game, line string) (tune sound.Tune, said string) {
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

func start(t *testing.T, p *Game) *Game {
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
			p := Start(g.Seed)
			if font, _ := romtest.Font(); !g.OurFont {
				p.Screen().SetFont(font)
			}
			start(t, p)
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
	for line := range strings.Lines(string(docs.Sticks)) {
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
	answer(t, p, "")
	if *p.Screen().Frame() != *title {
		t.Fatalf("a key led to\n%s", p.Screen().Text())
	}
	answer(t, p, "2")
	if *p.Screen().Frame() == *dealt {
		t.Error("the second run has the same deal")
	}
}

// shown returns the number that follows some words on the screen.
func shown(t *testing.T, p *Game, words string) (n int) {
	t.Helper()
	_, rest, _ := strings.Cut(p.Screen().Text(), words)
	if _, err := fmt.Sscan(rest, &n); err != nil {
		t.Fatalf("no number follows %q in\n%s", words, p.Screen().Text())
	}
	return n
}

// A direct command puts the listing at the computer's turn, with every pile that it can meet.
func TestTheExpertMakesTheEnginesMove(t *testing.T) {
	p := start(t, Start(1))
	for most := 3; most <= 8; most++ {
		for pile := 1; pile <= 30; pile++ {
			p.Session.Tick(host.Event{Kind: host.Press, Key: host.Esc})
			romtest.Settle(t, p)
			for _, char := range fmt.Sprintf("CLS: LET d=2: LET mm=%d: LET y=%d: GO TO 95\n", most, pile) {
				p.Session.Tick(romtest.Press(char))
			}
			romtest.Settle(t, p)
			position, err := engine.NewPosition(pile, engine.Rules{Max: most}, engine.PlayerOne)
			if err != nil {
				t.Fatal(err)
			}
			want := engine.Expert.Choose(position, 0)
			if got := shown(t, p, "I take"); got != want {
				t.Errorf("from %d with a maximum of %d it takes %d, and the engine %d", pile, most, got, want)
			}
		}
	}
}

func TestAnAnswerTypedDuringThePauseStaysWhole(t *testing.T) {
	for gap := range 40 {
		for _, wait := range []int{5, 30, 100, 130, 140} {
			p := start(t, Start(1))
			answer(t, p, "2")
			for _, step := range []struct {
				key   rune
				ticks int
			}{{'1', 0}, {'\n', wait}, {'1', gap}, {'2', gap}} {
				p.Tick(romtest.Press(step.key))
				for range step.ticks {
					p.Tick(host.Event{})
				}
			}
			answer(t, p, "")
			if left := shown(t, p, "Sticks left:"); left != 6 || shown(t, p, "You take") != 1 {
				t.Fatalf("12, typed %d ticks into the pause with a gap of %d, led to\n%s", wait, gap, p.Screen().Text())
			}
		}
	}
}

func TestAnEntryCanBeCleared(t *testing.T) {
	p := start(t, Start(1))
	if p.ClearEntry() {
		t.Error("there is an entry before any key")
	}
	for _, char := range "987\x02\x02" {
		p.Tick(romtest.Press(char))
	}
	had := p.ClearEntry()
	romtest.Settle(t, p)
	if !had || p.Entry() != "" {
		t.Errorf("it reported %v, and left %q", had, p.Entry())
	}
}
