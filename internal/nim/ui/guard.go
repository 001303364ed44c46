package ui

import (
	"unicode"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// guardTicks is how long a pause must be to end a burst of keys.
const guardTicks = screen.TicksPerSecond / 2

// keyGuard keeps the rest of a burst of keys from doing what the player cannot have
// meant. Any key or click that acts resets it.
type keyGuard struct {
	// From when a scene is set going until a pause after it has stopped being busy,
	// Enter, the letter that set it going and the keys of wary controls are ignored.
	// They would land on whatever the scene has ended by showing.
	deaf   int
	letter host.Key

	// After a letter has been typed and refused, the letters that follow without a
	// pause are the rest of its word, and not shortcuts: "quit" must not undo.
	word int
}

func isLetter(key host.Key) bool { return unicode.IsLetter(rune(key)) }

func (g *keyGuard) deafen(key host.Key) {
	if *g = (keyGuard{deaf: guardTicks}); isLetter(key) {
		g.letter = key
	}
}

// prolong notes a key that did nothing, and so shows that the burst goes on.
func (g *keyGuard) prolong() {
	if g.deaf > 0 {
		g.deaf = guardTicks
	}
}

func (g *keyGuard) tick(busy bool) {
	if g.word = max(0, g.word-1); !busy {
		g.deaf = max(0, g.deaf-1)
	}
}

func (g *keyGuard) active() bool { return g.deaf > 0 || g.word > 0 }

func (g *keyGuard) ignores(key host.Key, c *Control) bool {
	return g.deaf > 0 && key != 0 && (key == host.Enter || key == g.letter || c != nil && c.Wary)
}
