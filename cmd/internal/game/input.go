package game

import (
	"image"
	"unicode"
)

// echoTicks is how soon a second tap, or Enter, still counts as a double one.
const echoTicks = 18

// echo remembers an input that changed what lies under the finger, so that its
// double can be ignored rather than land on something unseen.
type echo struct {
	event Event
	ticks int
}

func (e echo) repeats(next Event) bool {
	near := func(a, b int) bool { return a-b <= 1 && b-a <= 1 }
	return e.ticks > 0 && next.Kind == e.event.Kind && near(next.Row, e.event.Row) && near(next.Col, e.event.Col)
}

// eventTaker is a scene with input of its own, besides its controls.
type eventTaker interface {
	// take sees an event before the controls do, and reports whether it used it.
	take(e Event) bool
}

func (g *Game) handle(e Event) {
	if e.Kind == Notice {
		g.tell(e.Text)
		return
	}
	if e.Char = unicode.ToLower(e.Char); e.Kind == Char && e.Char == ' ' {
		e = Event{Kind: Enter}
	}
	repeated := g.echo.repeats(e)
	g.echo, g.refusal = echo{}, ""

	if b := g.busyBoard(); b != nil && !g.actsAtOnce(e) {
		b.hurry()
		if e.Kind == Click || e.Kind == Enter {
			g.echo = echo{e, echoTicks}
			return
		}
		if b.busy() { // hurried into the result, which the player has yet to see
			return
		}
		g.controls = b.controls()
	} else if repeated {
		return
	}

	g.notice = ""
	shown := g.top().scene
	g.dispatch(e)
	if shown != g.top().scene && g.out.Tune == nil {
		g.play(selectTune)
	}
	if e.Kind == Click && (shown != g.top().scene || g.busyBoard() != nil) {
		g.echo = echo{e, echoTicks}
	}
}

// actsAtOnce reports whether an event goes ahead without hurrying the board.
func (g *Game) actsAtOnce(e Event) bool {
	if c := g.target(e); c != nil {
		return c.urgent
	}
	return e.Kind == Esc || g.globalKey(e) != nil
}

// globalKey returns what a key does in every scene, or nil.
func (g *Game) globalKey(e Event) func() {
	switch e.Char {
	case 's':
		return g.toggleSound
	case 'f':
		return g.request(Fullscreen)
	case 'p':
		return g.request(Picture)
	}
	return nil
}

func (g *Game) request(r Request) func() { return func() { g.out.Request = r } }

func (g *Game) dispatch(e Event) {
	if act := g.globalKey(e); act != nil {
		act()
		return
	}
	if taker, ok := g.top().scene.(eventTaker); ok && taker.take(e) {
		return
	}
	switch e.Kind {
	case Esc:
		g.back()
	case Left, Right, Up, Down:
		g.moveFocus(e.Kind)
	case Enter:
		if i := g.focus(); i >= 0 {
			g.press(&g.controls[i])
		}
	case Char, Click:
		if c := g.target(e); c != nil {
			g.press(c)
		} else if e.Kind == Char {
			g.refuse(listKeys(g.controls))
		}
	default:
	}
}

// target returns the control that a click lands on or a character names, or nil.
func (g *Game) target(e Event) *control {
	for i := range g.controls {
		c := &g.controls[i]
		if e.Kind == Click && image.Pt(e.Col, e.Row).In(c.area) || e.Kind == Char && c.key != 0 && c.key == e.Char {
			return c
		}
	}
	return nil
}

// busyBoard returns the board if it is showing and in the middle of something.
func (g *Game) busyBoard() *board {
	if b, ok := g.top().scene.(*board); ok && b.busy() {
		return b
	}
	return nil
}
