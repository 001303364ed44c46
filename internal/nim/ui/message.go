package ui

import (
	"strings"

	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// Messages are the passing words that go with a scene. Each may be "".
type Messages struct {
	Tip     string // of the control that is pointed at, or else has the focus
	Refusal string // why the latest input did nothing
	Notice  string // from the host; the Theme draws it last
}

// Say adds to what a screen reader hears this tick.
func (s *Stack) Say(text string) { s.out.Say = oneLine(s.out.Say + " " + text) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Announce says what the top scene shows, and its keys. A scene that has just been
// opened is announced anyway; this is for one that has changed throughout.
func (s *Stack) Announce() {
	s.Say(s.top().scene.Describe())
	s.SayKeys()
}

// SayKeys names every button of the top scene, with its key unless the screen is for touching.
func (s *Stack) SayKeys() {
	var keyed, plain, unavailable []string
	for _, c := range s.top().scene.Controls() {
		switch {
		case !c.hasButton():
		case c.Unavailable != "":
			unavailable = append(unavailable, c.name())
		case c.Key != 0 && !s.Settings.Touch:
			keyed = append(keyed, strings.ToUpper(c.Key.String())+" for "+c.name())
		default:
			plain = append(plain, c.name())
		}
	}
	s.sayList("Buttons: ", plain)
	s.sayList("Press ", keyed)
	s.sayList("Not available: ", unavailable)
}

func (s *Stack) sayList(lead string, items []string) {
	if len(items) > 0 {
		s.Say(lead + strings.Join(items, ", ") + ".")
	}
}

func (c *Control) offersKey() bool { return c.Key > 0 && c.painted() && c.Unavailable == "" }

// listKeys says which characters do something, in a line that fits the screen.
func (s *Stack) listKeys() string {
	const mostListed = 5
	var keys []string
	for _, c := range s.controls() {
		if c.offersKey() {
			keys = append(keys, strings.ToUpper(c.Key.String()))
		}
	}
	switch last := len(keys) - 1; {
	case last < 0:
		return "Press ENTER or ESC."
	case last >= mostListed:
		return "Use the arrows, and ENTER."
	case last == 0:
		return "Press " + keys[0] + " or ESC."
	default:
		return "Press " + strings.Join(keys[:last], " ") + " or " + keys[last] + "."
	}
}

// Acknowledge says what an input has done, with a blip.
func (s *Stack) Acknowledge(text string) {
	s.Say(text)
	s.Blip()
}

// Refuse tells the player what is allowed instead, in a line that fits the screen.
func (s *Stack) Refuse(why string) {
	s.refusal = why
	s.Say(why)
	s.Play(s.theme.Buzz)
}

// Tell shows a notice until the player next does something.
func (s *Stack) Tell(text string) {
	s.Say(text)
	s.notice = ASCII(oneLine(s.notice + " " + text))
}

// ASCII puts a question mark for each character that the canvas cannot wrap or show.
func ASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return '?'
		}
		return r
	}, text)
}

// Play starts a tune in place of any other, as the Spectrum has one voice.
func (s *Stack) Play(tune sound.Tune) { s.out.Hush, s.out.Tune = true, tune }

// Blip makes the small sound of a step taken.
func (s *Stack) Blip() { s.Play(s.theme.Blip) }

// Request asks the host for something. Link is for host.CopyLink and host.OpenLink.
func (s *Stack) Request(r host.Request, link ...string) { s.out.Request, s.out.Link = r, link }

// Share asks the host to pass on a line of text, and a link with those arguments.
func (s *Stack) Share(line string, link ...string) {
	s.Request(host.CopyLink, link...)
	s.out.LinkText = line
}
