//go:build !js

package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

var (
	forBrowser = []string{"GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"}
	forHere    = []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
)

// toolchain runs the go command in a folder.
type toolchain struct {
	dir      string
	env      []string
	progress func()
}

func (t toolchain) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = t.dir
	command.Env = append(command.Environ(), t.env...)
	return command
}

// run returns a go command's output, or its complaints as an error.
func (t toolchain) run(ctx context.Context, target []string, args ...string) (string, error) {
	command, log := t.command(ctx, args...), &buildLog{progress: t.progress}
	command.Env, command.Stderr = append(command.Env, target...), log
	out, err := command.Output()
	if problems := log.problems(); err != nil && problems != "" && ctx.Err() == nil {
		err = errors.New(problems)
	}
	return strings.TrimSpace(string(out)), err
}

// compile returns a program's wasm, and wasm_exec.js, which must come from the same
// toolchain. Without inlining the download is a tenth smaller, and still quick.
func (t toolchain) compile(ctx context.Context, pkg string) (wasm, runtime []byte, err error) {
	temp, err := os.MkdirTemp("", "zxnim-web-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(temp)
	built := filepath.Join(temp, "program.wasm")
	if _, err := t.run(ctx, forBrowser, "build", "-v", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l", "-o", built, pkg); err != nil {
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

// buildLog receives the output of go build -v: a line for each package, and any errors.
type buildLog struct {
	text     []byte
	progress func()
}

func (l *buildLog) Write(p []byte) (int, error) {
	l.text = append(l.text, p...)
	for range bytes.Count(p, []byte("\n")) {
		l.progress()
	}
	return len(p), nil
}

// problems returns the lines that are more than a package's name.
func (l *buildLog) problems() string {
	var lines []string
	for line := range strings.SplitSeq(string(l.text), "\n") {
		if strings.Contains(line, " ") {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
