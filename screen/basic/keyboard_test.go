package basic

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func TestInkeyIsTheKeyHeldNow(t *testing.T) {
	var key string
	r := start(t, func(m *Machine) {
		for {
			key = m.Inkey()
		}
	})
	for i, step := range []struct {
		event host.Event
		want  string
	}{
		{host.Event{}, ""},
		{tap('a'), "a"}, {host.Event{}, "a"}, {tap('é'), "a"}, {host.Event{}, "a"}, {host.Event{}, "a"}, {host.Event{}, ""},
		{hold('A'), "A"}, {host.Event{}, "A"},
		{hold(host.Left), ""}, {release('a'), KeyLeft}, {hold(host.Left), KeyLeft}, {tap('b'), ""}, {release(host.Left), "b"},
		{tap(host.Enter), "\r"}, {tap('£'), "£"},
	} {
		r.send(step.event)
		if key != step.want {
			t.Errorf("step %d: INKEY$ is %q, want %q", i, key, step.want)
		}
	}
	equal(t, "Settled", r.Settled(), false)
}

func TestCapsShiftComesUpBeforeTheLetterThatItShifted(t *testing.T) {
	r := load(t, `10 PRINT AT 0,0;IN 65278;INKEY$: GO TO 10`)
	for _, step := range []struct {
		event host.Event
		want  string
	}{{hold(host.CapsShift), "190"}, {hold('Z'), "188Z"}, {release(host.CapsShift), "189z"}} {
		r.send(step.event).send(host.Event{}).send(host.Event{})
		equal(t, "the screen", r.rows(), step.want)
	}
}

func TestATapLastsATenthOfASecond(t *testing.T) {
	for seconds, want := range map[float64]string{0.08: "a", 0.2: ""} {
		key := "unset"
		start(t, func(m *Machine) { m.Beep(seconds, 24); key = m.Inkey() }).typing("a").settle()
		equal(t, "INKEY$", key, want)
	}
}

func TestPause(t *testing.T) {
	for name, c := range map[string]struct {
		ticks  int
		events []host.Event
		want   int
	}{
		"runs its time":     {50, nil, 50},
		"ends at a key":     {50, []host.Event{9: tap('a')}, 10},
		"ends at a click":   {50, []host.Event{9: {Kind: host.Click}}, 10},
		"ignores a release": {50, []host.Event{9: release('a')}, 50},
		"an earlier key":    {50, []host.Event{tap('a')}, 1},
		"0 waits for ever":  {0, []host.Event{70000: tap('a')}, 70001},
	} {
		frames := -1
		start(t, func(m *Machine) {
			m.Pause(c.ticks)
			frames = m.Peek(23672) + 256*m.Peek(23673) + 65536*m.Peek(23674)
		}).send(c.events...).settle()
		equal(t, name+": the frame counter", frames, c.want)
	}
}

func TestInkeyAfterPauseFindsTheKey(t *testing.T) {
	var key string
	start(t, func(m *Machine) { m.Pause(0); key = m.Inkey() }).settle().typing("y").settle()
	equal(t, "INKEY$", key, "y")
}

func TestKeysBeforeAnInput(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*Machine)
		want   string
	}{
		"are kept while it draws":  {func(m *Machine) { m.Circle(99, 99, 50) }, "abc"},
		"are lost during a BEEP":   {func(m *Machine) { m.Beep(0.5, 0) }, ""},
		"unless one is still down": {func(m *Machine) { m.Beep(0.1, 12) }, "c"},
		"leave one after INKEY$":   {func(m *Machine) { m.Circle(99, 99, 50); m.Inkey() }, "c"},
		"are forgotten by PAUSE":   {func(m *Machine) { m.Circle(99, 99, 50); m.Pause(1) }, ""},
	} {
		line := "unset"
		start(t, func(m *Machine) { c.before(m); line = m.InputLine() }).wait(1).typing("abc").settle().typing("\n")
		equal(t, name+": the line", line, c.want)
	}
}

func TestInputTakesOnlyTheSpectrumsKeys(t *testing.T) {
	var line string
	r := start(t, func(m *Machine) { line = m.InputLine(); m.InputNumber() }).settle()
	equal(t, "the prompt", r.Prompt(), host.TextPrompt)
	r.send(tap(host.Up), tap(host.Down), host.Event{Kind: host.Click}).typing("£é`↑\t\x01©\n").settle()
	equal(t, "the line", line, "£^©")
	equal(t, "the prompt", r.Prompt(), host.NumberPrompt)
	equal(t, "the prompt", r.typing("1\n").Prompt(), host.NoPrompt)
}

func TestInputClicksAndRasps(t *testing.T) {
	r := start(t, func(m *Machine) { m.InputLine(screen.At(22, 30)) }).settle().typing("ab")
	tune := r.outputs[len(r.outputs)-1].Tune
	if len(tune) != 2 {
		t.Fatalf("the key that overfills the screen plays %v", tune)
	}
	equal(t, "the click", [2]int{tune[0].Cycles(), tune[0].Period()}, [2]int{1, 8*0xC8 + 236})
	equal(t, "the rasp", [2]int{tune[1].Cycles(), tune[1].Period()}, [2]int{65, 8*0x1A90 + 236})
}

func TestInputNumberKeepsALineThatGivesNoNumber(t *testing.T) {
	for line, want := range map[string]string{"1+": "1+?L", "x": "?xL", "1/0": "?1/0L", "1e99": "1e99?L"} {
		r := start(t, func(m *Machine) { m.InputNumber() }).typing(line + "\n")
		equal(t, "the line", strings.TrimSpace(r.Screen().Text()), want)
	}
}
