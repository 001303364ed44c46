package script

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/internal/rig"
	"github.com/zxnim/zxnim/screen"
)

const firstMove = `# Hard mode answers at once
start --game stones --level hard --pile 11 --first you --seed 1
settle
type 1
key enter
settle
expect "9 stones"
snap after-first-move
`

func play(text string) (*Player, error) {
	p := &Player{}
	s, err := Parse("test.zxs", text)
	if err == nil {
		err = p.Play(s)
	}
	return p, err
}

func TestScriptsReadAsPeopleSaveThem(t *testing.T) {
	clean, _ := play(firstMove)
	for _, text := range []string{
		"\uFEFF" + strings.ReplaceAll(firstMove, "\n", "\r\n\r\n"),
		strings.ToUpper(firstMove),
		strings.NewReplacer("\n", " \t# note\n\t", " -", "\t -").Replace(firstMove),
		strings.NewReplacer(`"9 stones"`, "“9 stones”", "--pile ", "--pile=", "type 1\nkey enter", "click 16, 5").Replace(firstMove),
		strings.NewReplacer(`"`, "", "type 1\nkey enter", "click 1").Replace(firstMove),
	} {
		var p Player
		s, err := Load(rig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), text))
		if err == nil {
			err = p.Play(s)
		}
		if err != nil || *p.Screen().Frame() != *clean.Screen().Frame() {
			t.Errorf("%q: error %v, or another screen", text, err)
		}
	}
}

func TestMistakesGiveTheLineAndTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"jump":                       `unknown command "jump"`,
		"start --pile 31":            `pile cannot be "31"`,
		"start --pile":               `pile cannot be ""`,
		"start stones":               "start takes options",
		"start --colour red":         `unknown option "colour"`,
		"saved {":                    "cannot use the saved state",
		`saved {"version":2}`:        "newer version",
		"settle 5":                   "settle takes nothing",
		"wait -1":                    `cannot wait "-1"`,
		"wait 99999999999999999999":  "the limit of 5000000",
		"wait 5000000":               "past the limit of 5000000 ticks",
		"type":                       "type needs",
		"key f13":                    `unknown key "f13"`,
		"click 24 0":                 "rows are 0 to 23",
		`click "Nothing"`:            `no control says "Nothing": the screen has ["Sticks"`,
		`expect "open`:               "not closed",
		`expect ""`:                  "expect needs",
		`expect "Draughts"`:          "STICKS AND STONES",
		"snap ../up":                 "cannot name a snap",
		`snap "c:\\a"`:               "cannot name a snap",
		"snap FIRST":                 "line 1 already has a snap named first",
		"start --seed 1 --id sticks": "the pile is missing",
	} {
		if _, err := play("snap first\nwait 1\n" + line); err == nil || !strings.HasPrefix(err.Error(), "test.zxs:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	if _, err := Load(rig.Write(t, filepath.Join(t.TempDir(), "big.zxs"), strings.Repeat("\n", maxSize+1))); err == nil {
		t.Error("loaded a script that is too big")
	}
	s, _ := Parse("test.zxs", "wait 5\nsettle")
	if err := (&Player{Limit: 10}).Play(s); err == nil || !strings.Contains(err.Error(), ":2: the script runs past") {
		t.Errorf("settling past the limit: %v", err)
	}
	if err := new(Player).settleWithin(10); err == nil || !strings.Contains(err.Error(), "has not settled") {
		t.Errorf("settling during the title's tune: %v", err)
	}
}

func TestExpectMatchesWholeWords(t *testing.T) {
	const text = "·19 stones left  ·\n·.....YOU WIN.....·"
	for phrase, want := range map[string]bool{
		"19 stones": true, "9 stones": false, "19 stone": false, "1": false, "you  win": true, "left .....YOU": true, "WIN...": true,
	} {
		if containsWords(text, phrase) != want {
			t.Errorf("%q: found is %v", phrase, !want)
		}
	}
}

func TestSavedStandsBeforeOrAfterStart(t *testing.T) {
	const saved, start = `saved {"version":1,"game":{"id":"sticks-9-3-l-x-y-1"}}` + "\n", "start --seed 5\n"
	for _, text := range []string{saved + start, start + saved, saved} {
		if _, err := play(text + "expect Continue\nstart\nexpect Whoever"); err != nil {
			t.Error(err)
		}
	}
}

func TestARecordingReplaysToTheSameScreen(t *testing.T) {
	saved, _ := save.Decode([]byte(`{"version":1,"muted":true,"game":{"id":"stones-19-3-l-e-y-1-12"}}`))
	chars := []rune(`1231234uhrm"# \é`)
	for seed := range uint32(30) {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		config := game.Config{Options: setup.Options{Seed: &seed}, Saved: saved}
		g := game.New(config)
		var text strings.Builder
		recorder := NewRecorder(&text, config, g)
		for range 2000 {
			var e game.Event
			if r.IntN(2+int(seed)) == 0 {
				e = []game.Event{
					{Kind: game.Char, Char: chars[r.IntN(len(chars))]}, {Kind: game.Click, Row: 9 + r.IntN(12), Col: r.IntN(32)},
					{Kind: game.Enter}, {Kind: keyNames[r.IntN(len(keyNames))].kind}, {Kind: game.Notice, Text: `C:\a "b" #c`},
				}[r.IntN(5)]
			}
			recorder.Record(e)
			g.Tick(e)
		}
		want := screen.New()
		g.Draw(want)
		if err := recorder.Finish(); err != nil {
			t.Fatal(err)
		}
		if p, err := play(text.String()); err != nil || *p.Screen().Frame() != *want.Frame() {
			t.Fatalf("seed %d: error %v, or another screen, from\n%s", seed, err, text.String())
		}
	}
}

func TestARecordingReplacesOnlyARecording(t *testing.T) {
	for content, replaced := range map[string]bool{"": true, recordingMark + "\nstart": true, firstMove: false} {
		path := rig.Write(t, filepath.Join(t.TempDir(), "bug.zxs"), content)
		file, err := Create(path)
		if err == nil {
			err = file.Close()
		}
		if (err == nil) != replaced || (rig.Read(t, path) == "") != replaced {
			t.Errorf("%q: error %v", content, err)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add(firstMove)
	f.Add("saved {\"version\":1}\nstart --browser --id sticks-9-3-l-x-y-1\nclick Menu\nnotice “a”\nwait 3\nclick 1 2")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse("f", text)
		if err == nil {
			err = (&Player{Limit: 5000}).Play(s)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("an error without its place: %v", err)
		}
	})
}

// usualScript is a whole game, with a check after every move.
var usualScript = "start --game stones --level hard --pile 21 --first you\nsettle\n" +
	strings.Repeat("type 1\nkey enter\nsettle\nexpect \"Computer took 3\"\n", 5) + "click 1\nsettle\nexpect Sorry\n"

// BenchmarkScript reports how much faster than real time a script plays, and the
// memory that playing leaves in use.
func BenchmarkScript(b *testing.B) {
	for _, games := range []int{1, 10} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			text := strings.Repeat(usualScript, games)
			var p *Player
			for b.Loop() {
				var err error
				if p, err = play(text); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N*p.ticks)/game.TicksPerSecond/b.Elapsed().Seconds(), "×realtime")
			held := liveHeap()
			runtime.KeepAlive(p)
			b.ReportMetric(held-liveHeap(), "B-held")
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
