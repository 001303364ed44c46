// Package ui is a toolkit for a program made of scenes: a stack of them, their
// controls, the focus, messages and a canvas. It knows nothing of Nim or of its look.
package ui

import (
	"image"
	"slices"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// Scene is one screen of a program. It may also be an Animator.
type Scene interface {
	// Controls lists all that can be pressed or typed now. It is the scene's only input.
	Controls() []Control
	// Draw paints everything but the controls and any notice.
	Draw(c *Canvas)
	// Describe says what Draw shows, for a screen reader.
	Describe() string
	// Bookmark returns one line, from which its program can open the scene again.
	Bookmark() string
}

// Animator is a Scene that changes by itself. Only the scene on top is animated.
type Animator interface {
	// Tick lets 1/50 s pass, and reports whether that changed anything.
	Tick() bool
	// Moving reports whether ticks have anything left to change.
	Moving() bool
	// Busy reports whether the controls that wait must do so.
	Busy() bool
	// Hurry skips to where the scene is no longer busy, or if it is not, to where it is still.
	Hurry()
}

// Theme is how the toolkit's own parts look and sound.
type Theme struct {
	Control    func(c *Canvas, control *Control, state State)
	Notice     func(c *Canvas) // is called only when there is one
	Blip, Buzz sound.Tune      // for a step taken, and for one refused
}

// Stack is a host.Program and a host.Controller that shows the topmost of its scenes.
type Stack struct {
	// Settings are the player's, as the host has them.
	Settings host.Settings

	theme   Theme
	global  []Control
	layers  []layer
	opened  int            // how many scenes have been opened
	listed  []Control      // of the top scene, or nil until they are next needed
	offered []host.Control // the same, as a host sees them
	pointer image.Point
	tabbed  string // the ID of the control whose button has a page's focus

	refusal, notice string
	warned          string // the name of the control that answered the latest input with its Warning
	out             host.Output

	screen *screen.Screen
	canvas Canvas
	drawn  bool
}

// layer is a scene on the stack.
type layer struct {
	scene  Scene
	serial int             // tells its controls from those of every other scene
	focus  image.Rectangle // the area of the control that last had the focus
}

// nowhere is where the pointer is when it is not in use.
var nowhere = image.Pt(-1, -1)

// NewStack returns a stack with no scene. The global controls work in every scene
// that does not use their keys itself. Open a scene, and then call Begin.
func NewStack(theme Theme, global ...Control) *Stack {
	return &Stack{theme: theme, global: global, pointer: nowhere, screen: screen.New()}
}

// Begin shows and announces the top scene.
func (s *Stack) Begin() { s.refresh(0) }

// Open puts a scene on top.
func (s *Stack) Open(scene Scene) {
	s.opened++
	s.layers = append(s.layers, layer{scene: scene, serial: s.opened})
}

// Back returns to the scene below, if there is one.
func (s *Stack) Back() { s.layers = s.layers[:max(1, len(s.layers)-1)] }

// BackTo returns to a scene that is on the stack.
func (s *Stack) BackTo(scene Scene) { s.layers = s.layers[:slices.Index(s.Scenes(), scene)+1] }

// Home returns to the first scene.
func (s *Stack) Home() { s.layers = s.layers[:1] }

// Scenes returns the scenes, from the first to the one on show.
func (s *Stack) Scenes() (scenes []Scene) {
	for _, l := range s.layers {
		scenes = append(scenes, l.scene)
	}
	return scenes
}

func (s *Stack) top() *layer { return &s.layers[len(s.layers)-1] }

// animator returns the top scene if it is an Animator, and else one that is always still.
func (s *Stack) animator() Animator {
	if a, ok := s.top().scene.(Animator); ok {
		return a
	}
	return still{}
}

type still struct{}

func (still) Tick() bool   { return false }
func (still) Moving() bool { return false }
func (still) Busy() bool   { return false }
func (still) Hurry()       {}

// Tick implements host.Program: it animates the top scene, and then applies the event.
func (s *Stack) Tick(e host.Event) host.Output {
	shown := s.top().serial
	if s.animator().Tick() {
		s.refresh(shown)
	}
	if e.Kind != host.None {
		s.handle(e)
		s.refresh(shown)
	}
	out := s.out
	s.out = host.Output{}
	return out
}

// Settled implements host.Program.
func (s *Stack) Settled() bool { return !s.animator().Moving() }

// controls returns those of the top scene.
func (s *Stack) controls() []Control {
	if s.listed == nil {
		s.listed = s.top().scene.Controls()
	}
	return s.listed
}

// refresh forgets the controls and the picture after a change, and announces a scene
// other than the one that was shown, ahead of anything else that has been said.
func (s *Stack) refresh(shown int) {
	s.listed, s.offered, s.drawn = nil, nil, false
	if s.top().serial != shown {
		said := s.out.Say
		s.out.Say = ""
		s.Announce()
		s.Say(said)
	}
}

// Screen implements host.Program.
func (s *Stack) Screen() *screen.Screen {
	if !s.drawn {
		s.drawn = true
		s.draw()
	}
	return s.screen
}

// DrawingErr returns any fault in the picture that Screen gives.
func (s *Stack) DrawingErr() error {
	s.Screen()
	return s.canvas.Err()
}

func (s *Stack) draw() {
	c, controls := &s.canvas, s.controls()
	focused, pointed := s.focused(), s.Pointed()
	c.Begin(s.screen)
	c.Refusal, c.Notice = s.refusal, s.notice
	if current := s.Current(); current != nil {
		c.Tip = current.Tip
	}
	s.top().scene.Draw(c)
	for i := range controls {
		if control := &controls[i]; control.painted() {
			s.theme.Control(c, control, State{Focused: control == focused, Pointed: control == pointed, Disabled: s.disabled(control)})
		}
	}
	if s.notice != "" {
		s.theme.Notice(c)
	}
}
