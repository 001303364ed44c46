package main

import (
	"context"
	"encoding/json"
	"os"
	"runtime/debug"

	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/web/site/page"
	"github.com/zxnim/zxnim/internal/window/browser"
	"github.com/zxnim/zxnim/internal/workbench"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/window"
)

// This build must not import cobra or net/http: net/http alone adds 1.8 MB to the download.

// main is the workbench, or plays the program that the page carries, or else Nim. So a release needs only one wasm.
func main() {
	if editor, opened := browser.OpenedWorkbench(); opened {
		debug.SetGCPercent(400) // checking a long listing makes much garbage in a small heap
		bench := workbench.New(editor)
		editor.Answer(bench.Answer)
		window.Main(workbench.SwitchedOff())
	}
	carried := browser.CarriedListing()
	if carried == "" {
		window.Main(scenes.App())
	}
	if err := playListing(carried); err != nil {
		println(err.Error())
		os.Exit(1)
	}
}

func playListing(carried string) error {
	var l page.Listing
	if err := json.Unmarshal([]byte(carried), &l); err != nil {
		return err
	}
	app, err := basic.Load(l.Name, l.Data)
	if err != nil {
		return err
	}
	keys, _ := basic.ParseKeys(l.Keys) // zxnim web has checked them
	if len(keys) > 0 {
		app.Keys = keys
	}
	if start := app.New; l.ROM != nil {
		app.New = func(env host.Env) (host.Program, error) {
			env.Args = append(env.Args, "--rom=carried")
			env.ReadFile = func(string) ([]byte, error) { return l.ROM, nil }
			return start(env)
		}
	}
	return window.Run(context.Background(), app, window.Options{Args: l.Args})
}
