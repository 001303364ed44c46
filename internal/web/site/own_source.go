//go:build !release && !js

package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/zxnim/zxnim/internal/web/site/page"
)

// OwnCode compiles the program that is running for the browser, from its source.
func OwnCode(ctx context.Context) (page.Code, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return page.Code{}, errors.New("building the page needs the go command on PATH; a release archive's zxnim does not")
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return page.Code{}, errors.New("this program does not know which module it was built from")
	}
	source, err := findSource(ctx, info.Main)
	if err != nil {
		return page.Code{}, err
	}
	wasm, runtime, err := toolchain{dir: source, env: []string{"GOWORK=off"}}.compile(ctx, info.Path)
	if err != nil {
		return page.Code{}, fmt.Errorf("building %s for a browser: %w", info.Path, err)
	}
	return page.Code{Wasm: wasm, Runtime: runtime, Sources: os.DirFS(filepath.Join(source, "assets"))}, nil
}

// findSource tries the folder that this program was compiled from, then its
// version of the module, and then the module around the current folder.
func findSource(ctx context.Context, module debug.Module) (string, error) {
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if dir, ok := moduleAround(filepath.Dir(file), module.Path); ok {
			return dir, nil
		}
	}
	if strings.HasPrefix(module.Version, "v") {
		out, err := toolchain{dir: os.TempDir()}.run(ctx, nil, "mod", "download", "-json", module.Path+"@"+module.Version)
		var download struct{ Dir string }
		if err == nil && json.Unmarshal([]byte(out), &download) == nil && download.Dir != "" {
			return download.Dir, nil
		}
	}
	if here, err := os.Getwd(); err == nil {
		if dir, ok := moduleAround(here, module.Path); ok {
			return dir, nil
		}
	}
	return "", errors.New("cannot find zxnim's source to build the page: run this inside a checkout, or use a release archive's zxnim")
}

func moduleAround(dir, modulePath string) (root string, ok bool) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			words := strings.Fields(string(text))
			return dir, len(words) > 1 && words[1] == modulePath
		}
	}
	return "", false
}
