package ui

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// panel is a scene that logs what is pressed. Its control Go keeps it busy for a second.
type panel struct {
	log   *[]string
	busy  int
	typed bool
}

func (p *panel) Controls() []Control {
	logs := func(c Control) Control {
		c.Press = func() { *p.log = append(*p.log, c.Label) }
		return c
	}
	start := Control{Area: Cells(0, 0, 10, 3), Label: "Go", Key: 'g', Waits: true, Press: func() {
		*p.log, p.busy = append(*p.log, "Go"), screen.TicksPerSecond
	}}
	return []Control{
		start,
		logs(Control{Area: Cells(0, 10, 10, 3), Label: "Off", Key: 'o', Unavailable: "Not now."}),
		logs(Control{Area: Cells(0, 20, 10, 3), Label: "Own", Key: 'p', Tip: "A tip."}),
		logs(Control{Area: Cells(3, 0, 10, 3), Label: "Below"}),
		{Typing: p.typed, Waits: true, Type: func(char host.Key) { *p.log, p.typed = append(*p.log, char.String()), true }},
	}
}

func (p *panel) Draw(c *Canvas) {
	c.Clear()
	c.Text(20, 0, On(screen.White), c.Tip)
	c.Text(21, 0, On(screen.White), c.Refusal)
}

func (p *panel) Bookmark() string { return "panel" }
func (p *panel) Describe() string { return "A panel." }
func (p *panel) Tick() bool       { p.busy = max(0, p.busy-1); return true }
func (p *panel) Moving() bool     { return p.busy > 0 }
func (p *panel) Busy() bool       { return p.busy > 0 }
func (p *panel) Hurry()           { p.busy = 0 }

func newPanel() (s *Stack, log *[]string) {
	log = new([]string)
	global := func(key host.Key) Control {
		return Control{Key: key, Press: func() { *log = append(*log, "global "+key.String()) }}
	}
	s = NewStack(Theme{Control: func(*Canvas, *Control, State) {},
		Notice: func(c *Canvas) { c.Text(22, 0, On(screen.White), c.Notice) }}, global('p'), global('s'))
	s.Open(&panel{log: log})
	s.Begin()
	return s, log
}

func TestEachInputFindsItsControl(t *testing.T) {
	named := map[string]host.Key{"enter": host.Enter, "space": ' ', "left": host.Left, "right": host.Right, "down": host.Down}
	for inputs, want := range map[string]string{
		"P s o x":                "Own,global s,x", // the scene's own first, then the global, then typing
		"x p s g":                "x,p,s,g",        // no shortcut acts in an entry
		"right enter":            "Own",            // past what is unavailable
		"left space right enter": "Below,Go",
		"down enter left enter":  "Below,Own",
		"g p s":                  "Go,Own,global s", // these do not wait
		"g x":                    "Go,x",            // typed ahead
		"g enter":                "Go",              // only hurried
		"g enter enter":          "Go,Go",
		"g click":                "Go",
		"g pause click":          "Go,Go",
	} {
		s, log := newPanel()
		for input := range strings.FieldsSeq(inputs) {
			key, isNamed := named[input]
			switch {
			case input == "pause":
				for !s.Settled() {
					s.Tick(host.Event{})
				}
			case input == "click":
				s.Tick(host.Event{Kind: host.Click, Row: 1, Col: 1})
			case isNamed:
				s.Tick(host.Event{Kind: host.Press, Key: key})
			default:
				s.Tick(host.Event{Kind: host.Press, Key: host.Key(input[0])})
			}
		}
		if got := strings.Join(*log, ","); got != want {
			t.Errorf("%s: pressed %s, want %s", inputs, got, want)
		}
	}
}

func TestMessagesLastUntilThePlayerActs(t *testing.T) {
	s, _ := newPanel()
	if said := s.Tick(host.Event{}).Say; said != "A panel. Buttons: Below. Press G for Go, P for Own. Not available: Off." {
		t.Errorf("it said %q", said)
	}
	for _, step := range []struct {
		event host.Event
		want  string
	}{
		{host.Event{Kind: host.Press, Key: 'o'}, "Not now."},
		{host.Event{Kind: host.Notice, Text: "Saved as é\n.png"}, "Not now. Saved as ? .png"},
		{host.Event{Kind: host.Point, Row: 1, Col: 25}, "A tip. Not now. Saved as ? .png"},
		{host.Event{Kind: host.Press, Key: 'x'}, ""},
	} {
		s.Tick(step.event)
		if oneLine(s.Screen().Text()) != step.want {
			t.Errorf("after %+v, it shows %q", step.event, oneLine(s.Screen().Text()))
		}
	}
}

func TestTheSameControlInAnotherSceneIsAnotherControl(t *testing.T) {
	s, log := newPanel()
	below := s.Controls()[0]
	s.Open(&panel{log: log})
	s.Tick(host.Event{})
	if s.Controls()[0].ID == below.ID {
		t.Error("two scenes share an ID")
	}
	s.Tick(host.Event{Kind: host.Press, Key: host.Esc})
	if s.Controls()[0] != below {
		t.Error("Esc did not return to the scene below")
	}
}
