package script

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const sample = `# Count to two
start --seed 5 --still
saved 1
hold space
release space
set mute on
point away
click "More"
settle
expect "Count 2"
snap counted
`

func play(text string) (*screen.Frame, error) {
	s, err := Parse(testrig.Toy(), "test.zxs", text)
	if err != nil {
		return nil, err
	}
	return playScript(s)
}

func playScript(s *Script) (*screen.Frame, error) {
	p := &Player{App: testrig.Toy()}
	if err := p.Play(s); err != nil {
		return nil, err
	}
	r, err := p.Runner()
	return r.Program().Screen().Frame(), err
}

func TestScriptsReadAsPeopleSaveThem(t *testing.T) {
	clean, err := play(sample)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n\r\n"),
		strings.ToUpper(sample),
		strings.NewReplacer("1\n", "\"1\" # note\n", "\n", " \t# note\n\t", " -", "\t -").Replace(sample),
		strings.NewReplacer(`"Count 2"`, "“Count 2”", "--seed ", "--seed=", `click "More"`, "click 11, 2").Replace(sample),
		strings.NewReplacer(`"`, "", "space", `" "`).Replace(sample),
	} {
		s, err := Load(testrig.Toy(), testrig.Write(t, filepath.Join(t.TempDir(), "s.zxs"), text))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := playScript(s); !got.Equal(clean) {
			t.Errorf("%q: error %v, or another screen", text, err)
		}
	}
}

func TestMistakesGiveTheLineAndTheCause(t *testing.T) {
	for line, want := range map[string]string{
		"load":                      "load needs the name",
		"load none.bas":             "none.bas: ",
		"jump":                      `unknown command "jump"`,
		"start --colour":            `unknown option "--colour"`,
		"start --seed x":            `seed cannot be "x"`,
		"start --drawn-seed -1":     `drawn-seed cannot be "-1"`,
		"saved {":                   "cannot use the saved state: it is not a number",
		"stored newer":              "newer version",
		"settle 5":                  "settle takes nothing",
		"wait -1":                   `cannot wait "-1"`,
		"wait 99999999999999999999": "the limit of 5000000",
		"wait 5000000":              "past the limit of 5000000 ticks",
		"type":                      "type needs",
		"key f13":                   `unknown key "f13"`,
		"hold":                      `unknown key ""`,
		"set mute":                  "and then on or off",
		"set volume on":             "set needs mute, still or touch",
		"set date 30/12/2026":       `"30/12/2026" is no date`,
		"start --date 2026-02-30":   `"2026-02-30" is no date`,
		"click 24 0":                "rows are 0 to 23",
		"point":                     "point needs a row and a column",
		`click "Nothing"`:           `no control says "Nothing": the screen has ["More" "Next"]`,
		`expect "open`:              "not closed",
		`expect ""`:                 "expect needs",
		"until":                     "until needs",
		`expect "Draughts"`:         "Count 0",
		"snap ../up":                "cannot name a snap",
		`snap "c:\\a"`:              "cannot name a snap",
		"snap FIRST":                "line 1 already has a snap named first",
	} {
		if _, err := play("snap first\nwait 1\n" + line); err == nil || !strings.HasPrefix(err.Error(), "test.zxs:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	if _, err := Load(testrig.Toy(), testrig.Write(t, filepath.Join(t.TempDir(), "big.zxs"), strings.Repeat("\n", maxSize+1))); err == nil {
		t.Error("loaded a script that is too big")
	}
	s, _ := Parse(testrig.Toy(), "test.zxs", "key w\nsettle")
	if err := (&Player{App: testrig.Toy(), Limit: 10}).Play(s); err == nil || !strings.Contains(err.Error(), ":2: the script runs past") {
		t.Errorf("settling past the limit: %v", err)
	}
	if _, err := play("start --restless\nsettle"); !errors.Is(err, errUnsettled) {
		t.Errorf("settling a restless program: %v", err)
	}
}

func TestSavedStandsBeforeOrAfterStart(t *testing.T) {
	const saved, start = "saved 7\n", "start --seed 5\n"
	for _, text := range []string{saved + start + "expect Seed 5\n", start + saved + "expect Seed 5\n", saved} {
		if _, err := play(text + "expect Count 7\nstart\nexpect Count 0\nexpect Seed 1 false"); err != nil {
			t.Error(err)
		}
	}
}

func TestAScriptSetsTheDate(t *testing.T) {
	for text, want := range map[string]string{
		"wait 1":                  "2027-01-01",
		"saved 1":                 "2027-01-01",
		"start --mute":            "2027-01-01",
		"start --date 2026-12-29": "2026-12-29",
		"start --date 2026-12-29\nset mute on\nkey tab": "2026-12-29",
		"start --date 2026-12-29\nset date 2026-12-30":  "2026-12-30",
	} {
		s, err := Parse(testrig.Toy(), "test.zxs", text)
		if err != nil {
			t.Fatal(err)
		}
		p := &Player{App: testrig.Toy()}
		if err := p.Play(s); err != nil {
			t.Fatal(err)
		}
		if r, _ := p.Runner(); r.Settings().Date.String() != want {
			t.Errorf("%q: the day is %v, want %s", text, r.Settings().Date, want)
		}
	}
}

func randomEvent(r *rand.Rand, now host.Settings) host.Event {
	keys := []host.Key{'+', 'n', 'w', 'm', 'A', '"', '#', ' ', '\\', 'é', '“', host.Enter, host.Esc, host.Backspace, host.Left, host.Down, host.Tab}
	key, row, col := keys[r.IntN(len(keys))], 9+r.IntN(5), r.IntN(23)
	field := setting(&now, settingNames[r.IntN(len(settingNames))])
	*field = !*field
	events := []host.Event{
		{Kind: host.Press, Key: key}, {Kind: host.Press, Key: key, Held: true}, {Kind: host.Release, Key: key},
		{Kind: host.Click, Row: row, Col: col}, {Kind: host.Click, Row: row, Col: col}, {Kind: host.Click, Row: row, Col: col, Sure: true},
		{Kind: host.Point, Row: row, Col: col}, {Kind: host.Point, Row: -1, Col: -1},
		{Kind: host.Notice, Text: `C:\a "b" #c`}, {Kind: host.Stored, Text: "12"}, {Kind: host.Adjust, Settings: now},
	}
	return events[r.IntN(len(events))]
}

// The toy shows a hash of all its ticks, so one that is lost or added would show.
func TestARecordingReplaysExactly(t *testing.T) {
	for seed := range uint32(60) {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		env := host.Env{Seed: seed, Seeded: seed%2 == 0, Saved: []byte("3"), Settings: host.Settings{Muted: seed%5 == 0, Date: defaultDate}}
		if seed%3 == 0 {
			env.Args = []string{"--restless"}
		}
		runner, _ := host.Start(testrig.Toy(), env)
		var text strings.Builder
		recorder := NewRecorder(&text, env, runner)
		for range 2000 {
			var e host.Event
			if r.IntN(2+int(seed)) == 0 {
				e = randomEvent(r, runner.Settings())
			}
			recorder.Record(e)
			runner.Tick(e)
		}
		if err := recorder.Finish(); err != nil {
			t.Fatal(err)
		}
		if got, err := play(text.String()); !got.Equal(runner.Program().Screen().Frame()) {
			t.Fatalf("seed %d: error %v, or another screen, from\n%s", seed, err, text.String())
		}
		if seed == 0 {
			testrig.Contains(t, text.String(), `click "More"`, `hold "A"`, "start --restless --seed 0 --mute")
		}
	}
}

func TestAnyBytesCanBeSaved(t *testing.T) {
	for _, data := range []string{`{"a": "#"}`, "a\nb", " a", `"a"`, "\xff\x00", "a\r"} {
		if c, err := parseLine("saved " + bare(data)); err != nil || c.text != data {
			t.Errorf("%q came back as %q, %v", data, c.text, err)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add(sample)
	f.Add("stored \"1\"\nstart --browser --restless --drawn-seed 4\npoint More\nnotice “a”\nwait 3\nclick 1 2 sure\ntype +n")
	f.Add("load \"\"\nstart --speed 2\ntype print 1\nkey enter\nset date 2026-12-30\nexpect 1")
	f.Fuzz(func(t *testing.T, text string) {
		for line := range strings.Lines(text) {
			if c, _ := parseLine(line); c.verb == load && c.text != "" {
				t.Skip("it would read some file of this computer")
			}
		}
		s, err := Parse(testrig.Toy(), "f", text)
		if err == nil {
			err = (&Player{App: testrig.Toy(), Limit: 5000}).Play(s)
		}
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("an error without its place: %v", err)
		}
	})
}
