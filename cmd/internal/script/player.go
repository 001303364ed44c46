package script

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/screen"
)

// settleTicks is far longer than anything that the game does unprompted.
const settleTicks = 60 * game.TicksPerSecond

// Player plays scripts. It ignores what the game asks of a host, so it never
// touches the saved file. The zero Player is ready to use.
type Player struct {
	Options setup.Options // in place of those that start gives
	Limit   int           // on ticks; maxTicks if it is 0

	OnTick func(out game.Output)             // after each tick; may be nil
	OnSnap func(line int, name string) error // at each snap; may be nil

	config game.Config
	game   *game.Game // nil until a command needs it
	screen *screen.Screen
	ticks  int
}

// Play plays a script to its end, or to its first failure.
func (p *Player) Play(s *Script) error {
	if p.Limit != 0 {
		if err := s.fits(p.Limit); err != nil {
			return err
		}
	}
	return s.each(p.obey)
}

func (p *Player) obey(line int, c command) error {
	switch c.verb {
	case start, saved:
		return p.configure(c)
	case settle:
		return p.Settle()
	case wait:
		return p.Wait(c.ticks)
	case typing:
		for _, char := range c.text {
			if err := p.tick(game.Event{Kind: game.Char, Char: char}); err != nil {
				return err
			}
		}
		return nil
	case expect:
		if text := p.Screen().Text(); !containsWords(text, c.text) {
			return fmt.Errorf("expected %q, but the screen shows:\n%s", c.text, strings.TrimRight(text, "\n"))
		}
		return nil
	case snap:
		if p.OnSnap == nil {
			return nil
		}
		return p.OnSnap(line, c.text)
	}
	if c.event.Kind == game.None {
		var found bool
		if c.event, found = p.running().Find(c.text); !found {
			return fmt.Errorf("no control says %q: the screen has %q", c.text, p.game.Controls())
		}
	}
	return p.tick(c.event)
}

// configure sets up a new game. A start and a saved line that stand together,
// in either order, set up the same one.
func (p *Player) configure(c command) error {
	if p.game != nil {
		p.game, p.config = nil, game.Config{}
	}
	if c.verb == saved {
		p.config.Saved = c.config.Saved
		return nil
	}
	p.config.Options, p.config.Browser = c.config.Options, c.config.Browser
	return p.options().Check()
}

func (p *Player) options() setup.Options {
	if p.Options.ID != nil {
		return p.Options
	}
	return p.Options.Over(p.config.Options)
}

func (p *Player) running() *game.Game {
	if p.game == nil {
		p.config.Options = p.options()
		p.game = game.New(p.config)
	}
	return p.game
}

func (p *Player) tick(e game.Event) error {
	if limit := cmp.Or(p.Limit, maxTicks); p.ticks >= limit {
		return tooLong(limit)
	}
	p.ticks++
	out := p.running().Tick(e)
	if p.OnTick != nil {
		p.OnTick(out)
	}
	return nil
}

// Wait lets some ticks pass.
func (p *Player) Wait(ticks int) error {
	for range ticks {
		if err := p.tick(game.Event{}); err != nil {
			return err
		}
	}
	return nil
}

// Settle lets ticks pass until no pause, animation or tune remains.
func (p *Player) Settle() error { return p.settleWithin(settleTicks) }

func (p *Player) settleWithin(ticks int) error {
	for waited := 0; !p.running().Settled(); waited++ {
		if waited == ticks {
			return fmt.Errorf("the game has not settled after %d ticks", ticks)
		}
		if err := p.Wait(1); err != nil {
			return err
		}
	}
	return nil
}

// Screen draws the game as it is now. The screen is reused by the next call.
func (p *Player) Screen() *screen.Screen {
	if p.screen == nil {
		p.screen = screen.New()
	}
	p.running().Draw(p.screen)
	return p.screen
}

// Swapped reports whether FLASH is in its second phase.
func (p *Player) Swapped() bool { return p.running().Swapped() }

// words reduces text to lower-case words with single spaces, so that a phrase
// is found however it is wrapped or framed.
func words(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return unicode.IsSpace(r) || r == '·' || '▀' <= r && r <= '▟'
	}), " ")
}

// containsWords reports whether text has the phrase, other than as part of a
// longer word or number.
func containsWords(text, phrase string) bool {
	text, phrase = " "+words(text)+" ", words(phrase)
	joined := func(at int) bool { return isWordByte(text[at-1]) && isWordByte(text[at]) }
	for at := 1; at+len(phrase) < len(text); at++ {
		if strings.HasPrefix(text[at:], phrase) && !joined(at) && !joined(at+len(phrase)) {
			return true
		}
	}
	return false
}

func isWordByte(b byte) bool { return 'a' <= b && b <= 'z' || '0' <= b && b <= '9' }
