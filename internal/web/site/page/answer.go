//go:build !js

package page

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/screen/host"
)

// How a program is asked for its site. The one that asks may be of another version,
// so these must not change.
const (
	// AskVariable is the environment variable that names a folder.
	AskVariable = "ZXNIM_SITE_FOLDER"
	// WasmFile is put in that folder for the program to read.
	WasmFile = "program.wasm"
	// RuntimeFile is put beside it.
	RuntimeFile = "wasm_exec.js"
	// SiteFolder is made in it by the program.
	SiteFolder = "site"
)

// Answer does nothing unless this process was started to make its site. It then
// writes the site and exits.
func Answer(app host.App) {
	dir := os.Getenv(AskVariable)
	if dir == "" {
		return
	}
	if err := answer(app, dir); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func answer(app host.App, dir string) error {
	if app.Name == "" || app.New == nil {
		return errors.New("its host.App needs a Name and a New function")
	}
	wasm, wasmErr := os.ReadFile(filepath.Join(dir, WasmFile))
	runtime, runtimeErr := os.ReadFile(filepath.Join(dir, RuntimeFile))
	if err := errors.Join(wasmErr, runtimeErr, os.Mkdir(filepath.Join(dir, SiteFolder), 0o777)); err != nil {
		return err
	}
	for name, data := range Files(app, Code{Wasm: wasm, Runtime: runtime, Sources: assets.Web()}) {
		if err := os.WriteFile(filepath.Join(dir, SiteFolder, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
