//go:build !release

package site

import (
	"bytes"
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

	"github.com/zxnim/zxnim/screen/host"
)

const modulePath = "github.com/zxnim/zxnim"

// Build compiles the game for the browser, with the go command and this
// program's own source. It calls progress as each package is compiled.
func Build(ctx context.Context, app host.App, progress func()) (Site, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, errors.New("building the web game needs the go command on PATH; a release archive's zxnim does not")
	}
	source, err := findSource(ctx)
	if err != nil {
		return nil, err
	}
	temp, err := os.MkdirTemp("", "zxnim-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)

	wasmPath := filepath.Join(temp, "zxnim.wasm")
	// Without inlining the download is a tenth smaller. The runtime and our own code keep it, for speed.
	build := goCommand(ctx, source, "build", "-v", "-trimpath", "-buildvcs=false", "-ldflags=-s -w",
		"-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=./...=", "-o", wasmPath, "./cmd/zxnim")
	log := &buildLog{progress: progress}
	build.Stderr = log
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building the web game in %s: %w\n%s", source, err, log.problems())
	}
	// wasm_exec.js must come from the toolchain that built the wasm.
	goroot, err := goCommand(ctx, source, "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("finding GOROOT: %w", err)
	}
	script, scriptErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(wasmPath)
	if err := errors.Join(scriptErr, wasmErr); err != nil {
		return nil, err
	}
	return newSite(app, wasm, script)
}

func goCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off")
	return command
}

// findSource tries the folder that this program was compiled from, then its
// version of the module, and then the module around the current folder.
func findSource(ctx context.Context) (string, error) {
	if _, file, _, ok := runtime.Caller(0); ok && filepath.IsAbs(file) {
		if dir, ok := moduleAround(filepath.Dir(file)); ok {
			return dir, nil
		}
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		out, err := goCommand(ctx, os.TempDir(), "mod", "download", "-json", modulePath+"@"+info.Main.Version).Output()
		var module struct{ Dir string }
		if err == nil && json.Unmarshal(out, &module) == nil && module.Dir != "" {
			return module.Dir, nil
		}
	}
	if here, err := os.Getwd(); err == nil {
		if dir, ok := moduleAround(here); ok {
			return dir, nil
		}
	}
	return "", errors.New("cannot find zxnim's source to build the web game: run this inside a checkout, or use a release archive's zxnim")
}

func moduleAround(dir string) (root string, ok bool) {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			words := strings.Fields(string(text))
			return dir, len(words) > 1 && words[1] == modulePath
		}
	}
	return "", false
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
