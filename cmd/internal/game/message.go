package game

import "strings"

// say adds to what a screen reader hears this tick.
func (g *Game) say(text string) { g.out.Say = oneLine(g.out.Say + " " + text) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// refuse tells the player what is allowed instead, in a line that fits the screen.
func (g *Game) refuse(why string) {
	g.refusal = why
	g.say(why)
	g.play(refusalTune)
}

// tell shows a notice until the player next does something.
func (g *Game) tell(text string) {
	g.say(text)
	g.notice = strings.Map(func(r rune) rune {
		if r > '~' { // so that a byte is a cell
			return '?'
		}
		return r
	}, oneLine(g.notice+" "+text))
}
