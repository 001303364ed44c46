// Package pad is a pen that draws for as long as an arrow key is held.
package pad

import (
	"fmt"
	"image"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// App is the toy. Enter counts the dots, S saves the display memory and Esc quits.
var App = host.App{Name: "Etch", Description: "Draw with the arrow keys.", New: newPad}

var (
	directions = map[host.Key]image.Point{host.Left: {-1, 0}, host.Right: {1, 0}, host.Up: {0, 1}, host.Down: {0, -1}}
	paper      = image.Rect(0, 24, screen.Width, 160)
	inks       = map[string]screen.Color{"Red": screen.Red, "Blue": screen.Blue}
)

type pad struct {
	screen    *screen.Screen
	pen, pace image.Point
	drawn     int
}

func newPad(env host.Env) (host.Program, error) {
	if len(env.Args) > 0 {
		return nil, fmt.Errorf("did not expect %q", env.Args[0])
	}
	p := &pad{screen: screen.New(), pen: image.Pt(int(env.Seed%100), 90)}
	p.screen.Border(screen.Green)
	return p, p.screen.Print(screen.At(21, 3), screen.Text("Red       Blue"))
}

func (p *pad) Screen() *screen.Screen { return p.screen }
func (p *pad) Settled() bool          { return p.pace == image.Point{} }

func (p *pad) Controls() []host.Control {
	return []host.Control{{Name: "Red", Area: image.Rect(0, 20, 10, 23)}, {Name: "Blue", Area: image.Rect(10, 20, 20, 23)}}
}

func (p *pad) Tick(e host.Event) (out host.Output) {
	direction, isArrow := directions[e.Key]
	switch {
	case e.Kind == host.Press && isArrow && e.Held:
		p.pace = direction
	case e.Kind == host.Release && direction == p.pace:
		p.pace = image.Point{}
	case e.Kind == host.Click && e.Text != "":
		p.screen.Ink(inks[e.Text])
		out.Err = out.Tune.Beep(0.05, 12)
	case e.Pressed() == host.Enter:
		p.screen.Print(screen.At(0, 0), screen.Flash(1), screen.Ink(screen.Magenta), screen.Bright(1), screen.Text("Done"))
		p.screen.Print(screen.At(0, 5), screen.Ink(screen.Red), screen.Flash(1), screen.Text(fmt.Sprint(p.drawn, " dots")))
	case e.Pressed() == 's':
		memory := p.screen.Frame().Memory
		out.Save = func([]byte) []byte { return memory[:] }
	case e.Pressed() == host.Esc:
		out.Request = host.Quit
	}
	if !p.Settled() {
		p.pen, p.drawn = p.pen.Add(p.pace).Mod(paper), p.drawn+1
		p.screen.Plot(p.pen.X, p.pen.Y, screen.Over(1))
	}
	return out
}
