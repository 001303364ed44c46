// Package host runs the game for a person. It feeds it their input, and carries
// out what it asks of the world, short of the window and the speaker.
package host

import (
	"bytes"
	"image/png"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/screen"
)

// mostQueued is a second of events. More is dropped, so that no backlog plays on unattended.
const mostQueued = game.TicksPerSecond

// Services are what a desktop and a browser do differently.
type Services struct {
	SavePicture func(png []byte) (notice string)
	CopyLink    func(id string)    // may be nil
	Announce    func(text string)  // to a screen reader; may be nil
	Saved       func(save.Change)  // after each change is stored; may be nil
	Told        func(text string)  // each notice that the player is shown; may be nil
	Record      func(e game.Event) // before each tick; may be nil
}

// Host connects a game to its store and services.
type Host struct {
	Game *game.Game

	store    *save.Store
	services Services
	queue    []game.Event
	screen   *screen.Screen
	stale    bool // the screen must be drawn again
}

// New returns a host for a game that has not yet ticked.
func New(g *game.Game, store *save.Store, services Services) *Host {
	return &Host{Game: g, store: store, services: services, screen: screen.New(), stale: true}
}

// Push queues an event. The game takes one a tick, so their order is kept and a
// script can replay them exactly.
func (h *Host) Push(e game.Event) {
	if len(h.queue) < mostQueued {
		h.queue = append(h.queue, e)
	}
}

// Tell shows the player a notice, unless it is empty.
func (h *Host) Tell(text string) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	h.queue = append(h.queue, game.Event{Kind: game.Notice, Text: text})
	if h.services.Told != nil {
		h.services.Told(text)
	}
}

// Tick advances the game. The caller deals with the tones, and the Fullscreen
// and Quit requests.
func (h *Host) Tick() game.Output {
	var e game.Event
	if len(h.queue) > 0 {
		e = h.queue[0]
		h.queue = slices.Delete(h.queue, 0, 1)
	}
	if h.services.Record != nil {
		h.services.Record(e)
	}
	h.stale = h.stale || e.Kind != game.None || !h.Game.Settled()
	out := h.Game.Tick(e)
	h.serve(out)
	return out
}

func (h *Host) serve(out game.Output) {
	if out.Save != (save.Change{}) {
		h.Tell(h.store.Save(out.Save))
		if h.services.Saved != nil {
			h.services.Saved(out.Save)
		}
	}
	if out.Say != "" && h.services.Announce != nil {
		h.services.Announce(out.Say)
	}
	if out.Request == game.CopyLink && h.services.CopyLink != nil {
		h.services.CopyLink(out.ID)
	}
	if out.Request == game.Picture {
		still := h.Frame()
		still.Swapped = false
		var file bytes.Buffer
		_ = png.Encode(&file, &still) // a buffer cannot fail
		h.Tell(h.services.SavePicture(file.Bytes()))
	}
}

// Frame returns the picture. Two frames are equal unless they look different.
func (h *Host) Frame() screen.Frame {
	if h.stale {
		h.Game.Draw(h.screen)
		h.stale = false
	}
	frame := *h.screen.Frame()
	attrs := frame.Memory[len(frame.Memory)-screen.Rows*screen.Cols:]
	frame.Swapped = h.Game.Swapped() && slices.ContainsFunc(attrs, func(a byte) bool { return screen.Attr(a).Flash() })
	return frame
}
