//go:build !js

package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

var (
	forBrowser = []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}
	forHere    = []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
)

// toolchain runs the go command in a folder.
type toolchain struct {
	dir string
	env []string
}

// run returns a go command's output, or its complaints as an error.
func (t toolchain) run(ctx context.Context, target []string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = t.dir
	command.Env = slices.Concat(command.Environ(), t.env, target)
	out, err := command.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok && len(failed.Stderr) > 0 && ctx.Err() == nil {
		err = errors.New(strings.TrimSpace(string(failed.Stderr)))
	}
	return strings.TrimSpace(string(out)), err
}

// compile returns a program's wasm, and wasm_exec.js, which must come from the same
// toolchain. Without inlining the download is a tenth smaller. Only the Z80 needs it, and is
// then nearly three times as fast.
func (t toolchain) compile(ctx context.Context, pkg string) (wasm, runtime []byte, err error) {
	temp, err := os.MkdirTemp("", "zxnim-web-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(temp)
	built := filepath.Join(temp, "program.wasm")
	if _, err := t.run(ctx, forBrowser, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-gcflags=all=-l", "-gcflags="+z80Package+"=", "-o", built, pkg); err != nil {
		return nil, nil, err
	}
	goroot, err := t.run(ctx, nil, "env", "GOROOT")
	if err != nil {
		return nil, nil, fmt.Errorf("finding GOROOT: %w", err)
	}
	wasm, wasmErr := os.ReadFile(built)
	runtime, runtimeErr := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	return repack(wasm), runtime, errors.Join(wasmErr, runtimeErr)
}
