// Package browser runs a program in a web page.
package browser

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"syscall/js"

	"github.com/zxnim/zxnim/internal/web/link"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// bridge is the page's half of this host: see assets/web/host/bridge.js.
var bridge = js.Global().Get("zxnim")

// CarriedListing returns the JSON of the page's page.Listing, or "" if it has none.
func CarriedListing() string {
	if !bridge.Truthy() || !bridge.Get("listing").Truthy() {
		return ""
	}
	return bridge.Get("listing").String()
}

// tab is a run in a browser. The page decides when it ticks.
type tab struct {
	app     host.App
	loop    *loop.Loop
	view    view
	speaker pageSpeaker
	ended   chan error
	over    bool
}

// Run shows an app in the page, until the program fails or ctx is done.
func Run(ctx context.Context, app host.App, o loop.Options) (err error) {
	if bridge.IsUndefined() {
		return fmt.Errorf("%w: this page was not made by zxnim web", loop.ErrCannotOpen)
	}
	defer func() {
		if err != nil {
			bridge.Call("fail", "The game has stopped: "+err.Error()+".")
		} else {
			bridge.Call("fail", "The game has ended.")
		}
	}()
	t := &tab{app: app, ended: make(chan error, 1)}
	if err := t.open(o); err != nil {
		return err
	}
	shown = t
	bridge.Call("start", t.handlers(), o.Fullscreen)
	select {
	case err = <-t.ended:
	case <-ctx.Done():
	}
	t.over = true
	t.loop.Store.Flush()
	return cmp.Or(err, t.loop.Runner.Close())
}

// open starts the program. If it refuses the link or the bookmark, it is started without.
func (t *tab) open(o loop.Options) error {
	saves := storage{bridge.Get("savePrefix").String() + t.app.Name + ".save"}
	if CarriedListing() == "" { // up to release 64383ee, a Go program's key had no prefix
		saves.inherit(storage{t.app.Name + ".save"})
	}
	var notices []store.Notice // a start that fails may still have set a damaged save aside
	start := func(link []string, bookmark string) error {
		env, err := host.NewEnv(slices.Concat(o.Args, link), loop.RandomSeed())
		if err != nil {
			return err
		}
		env.Browser, env.Bookmark, t.view.bookmark = true, bookmark, bookmark
		env.Settings = host.Settings{
			Muted: o.Mute, Still: bridge.Call("isStill").Bool(), Touch: bridge.Call("isTouching").Bool(),
			Date: host.Date(bridge.Call("today").Int()),
		}
		t.loop, err = loop.New(t.app, &env, saves)
		notices = append(notices, t.loop.Store.Notices()...)
		if err != nil {
			return err
		}
		if o.Log != nil {
			t.loop.Log = func(n store.Notice) { _, _ = fmt.Fprintln(o.Log, t.app.Name+":", n.Text) }
		}
		for _, n := range slices.Compact(notices) {
			t.loop.Tell(n)
		}
		return nil
	}
	given, err := link.Read(js.Global().Get("location").Get("search").String(), t.app.Options)
	bookmark := bridge.Call("readBookmark").String()
	if bookmark != "" && (start(given, bookmark) == nil || start(nil, bookmark) == nil) {
		return nil
	}
	if err == nil {
		err = start(given, "")
	}
	if err == nil {
		return nil
	}
	bridge.Call("showAlert", "This link has a mistake: "+err.Error()+".")
	// A switch has no value to be wrong, and may be meant to hold whatever else is played.
	switches := slices.DeleteFunc(given, func(arg string) bool { return strings.Contains(arg, "=") })
	if start(switches, "") == nil {
		return nil
	}
	return start(nil, "")
}

// advance runs some ticks and shows the outcome. It returns how many the page may sleep for.
func (t *tab) advance(ticks int) float64 {
	l := t.loop
	if l.Idle() && !t.speaker.ringing() {
		l.Sleep(ticks)
		t.view.ticks, ticks = t.view.ticks+ticks, 0
	}
	for ; ticks > 0 && !t.over; ticks-- {
		out := l.Tick()
		t.view.ticks++
		t.speaker.tick(out)
		t.serve(out)
	}
	if t.over {
		return math.Inf(1)
	}
	idle := l.Idle()
	t.view.show(l.Runner, idle)
	if !idle || t.speaker.ringing() {
		return 0
	}
	if flash := l.Runner.UntilFlash(); flash > 0 {
		return float64(flash)
	}
	return math.Inf(1)
}

// serve does what a tick asks, apart from its sound.
func (t *tab) serve(out host.Output) {
	if out.Save != nil {
		t.loop.Store.Flush()
	}
	if out.Say != "" {
		t.view.say(out.Say)
	}
	if out.Log != "" {
		js.Global().Get("console").Call("log", out.Log)
	}
	switch out.Request {
	case host.Fullscreen:
		bridge.Call("toggleFullscreen")
	case host.Picture:
		t.savePicture()
	case host.CopyLink:
		bridge.Call("copyLink", link.Query(out.Link), out.LinkText)
	case host.OpenLink:
		js.Global().Get("location").Call("assign", cmp.Or(link.Query(out.Link), "?"))
	default:
	}
	if out.Err != nil {
		t.over = true
		t.ended <- out.Err
	}
}

func (t *tab) savePicture() {
	render(t.loop.Runner.Program().Screen().Frame())
	bridge.Call("downloadPicture", t.app.Name+".png")
}
