package browser

import (
	"errors"
	"io/fs"
	"syscall/js"

	"github.com/zxnim/zxnim/internal/spectrum/joystick"
	"github.com/zxnim/zxnim/internal/window/loop"
	"github.com/zxnim/zxnim/screen/host"
)

// Workbench is a page that replaces its app at will: see assets/web/workbench/workbench.js.
type Workbench struct{ page js.Value }

// shown is the page's one run.
var shown *tab

// OpenedWorkbench returns false if the page is no workbench.
func OpenedWorkbench() (Workbench, bool) {
	if !bridge.Truthy() {
		return Workbench{}, false
	}
	return Workbench{bridge.Get("workbench")}, bridge.Get("workbench").Truthy()
}

// Answer has a function answer the page's calls.
func (w Workbench) Answer(answer func(name, json string) string) {
	w.page.Call("connect", js.FuncOf(func(_ js.Value, args []js.Value) any { return answer(args[0].String(), args[1].String()) }))
}

// Show tells the page of the run.
func (w Workbench) Show(json string) { w.page.Call("show", json) }

// Replace starts an app in place of the one that [Run] is showing. Its saved state is that of a program's id.
func (w Workbench) Replace(app host.App, id string) error {
	t := shown
	env := host.Env{Seed: loop.RandomSeed(), Browser: true, Settings: t.loop.Runner.Settings()}
	t.loop.Store.Flush()
	fresh, err := loop.New(app, &env, untilSaved{storage{w.page.Call("savesOf", id).String()}})
	if err != nil {
		return err
	}
	_ = t.loop.Runner.Close() // how it ends does not matter
	t.app, *t.loop = app, *fresh
	t.speaker.tick(host.Output{Hush: true})
	w.page.Call("showKeys", keyButtons(joystick.Arrange(app.Keys)))
	w.Wake()
	return nil
}

// untilSaved takes blocked storage for empty, so that only a SAVE tells of it. The page has said so already.
type untilSaved struct{ storage }

func (s untilSaved) Read() ([]byte, error) {
	data, err := s.storage.Read()
	if errors.Is(err, errBlocked) {
		err = fs.ErrNotExist
	}
	return data, err
}

// Wake has the page tick a run that has been changed from outside.
func (Workbench) Wake() { shown.loop.Push(host.Event{}) }
