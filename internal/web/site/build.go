//go:build !js

package site

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/zxnim/zxnim/internal/web/site/page"
)

const (
	windowPackage = "github.com/zxnim/zxnim/screen/window"
	z80Package    = "github.com/zxnim/zxnim/internal/z80"
)

// answerTime is how long a program has to reach its window when it is asked for its site.
const answerTime = time.Minute

// Build makes the site of a main package that uses package window. Pkg is its folder,
// one of its files or its import path.
func Build(ctx context.Context, pkg string) (Site, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Site{}, fmt.Errorf("building %s needs the go command on PATH", pkg)
	}
	var t toolchain
	// Going to the folder lets it be in another module.
	if info, err := os.Stat(pkg); err == nil && info.IsDir() {
		t.dir, pkg = pkg, "."
	} else if err == nil && filepath.Ext(pkg) == ".go" {
		t.dir, pkg = filepath.Dir(pkg), "."
	} else if strings.HasPrefix(pkg, ".") && !strings.Contains(pkg, "...") || strings.HasPrefix(pkg, "-") || filepath.IsAbs(pkg) {
		return Site{}, fmt.Errorf("%s is not a folder or a Go file", pkg)
	}
	path, err := t.check(ctx, pkg)
	if err != nil {
		return Site{}, err
	}
	temp, err := os.MkdirTemp("", "zxnim-web-")
	if err != nil {
		return Site{}, err
	}
	defer os.RemoveAll(temp)

	wasm, runtime, err := t.compile(ctx, pkg)
	if err != nil {
		return Site{}, fmt.Errorf("building %s for a browser: %w", path, err)
	}
	err = errors.Join(os.WriteFile(filepath.Join(temp, page.WasmFile), wasm, 0o666), os.WriteFile(filepath.Join(temp, page.RuntimeFile), runtime, 0o666))
	if err != nil {
		return Site{}, err
	}
	program := filepath.Join(temp, "program.exe")
	if _, err := t.run(ctx, forHere, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, pkg); err != nil {
		return Site{}, fmt.Errorf("building %s for this machine, to ask for its name and pictures: %w", path, err)
	}
	files, err := t.ask(ctx, program, temp)
	if err != nil {
		return Site{}, fmt.Errorf("running %s, to ask for its name and pictures: %w", path, err)
	}
	var manifest struct{ Name string }
	_ = json.Unmarshal(files[page.Manifest], &manifest) // package page wrote it
	return newSite(manifest.Name, path, files), nil
}

// check returns the import path of a package, if it is a program that can be asked for its site.
func (t toolchain) check(ctx context.Context, pkg string) (path string, err error) {
	out, err := t.run(ctx, forBrowser, "list", "-f", `{{.ImportPath}} {{.Name}} {{join .Deps " "}}`, pkg)
	if err != nil {
		return "", fmt.Errorf("cannot find a Go program there, and a listing or a tape is named by its file: %w", err)
	}
	switch words := strings.Fields(out); {
	case len(words) < 2 || strings.Contains(out, "\n"):
		return "", fmt.Errorf("%s is not one package", pkg)
	case words[1] != "main":
		return "", fmt.Errorf("%s is not a program: its package is %s, not main", words[0], words[1])
	case !slices.Contains(words[2:], windowPackage):
		return "", fmt.Errorf("%s has nothing to show: its main function must call Main or Run of %s", words[0], windowPackage)
	default:
		return words[0], nil
	}
}

// ask runs a program so that it writes its site in a folder: see [page.Answer].
func (t toolchain) ask(ctx context.Context, program, folder string) (map[string][]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	command := exec.CommandContext(ctx, program)
	command.Dir, command.WaitDelay = t.dir, time.Second
	command.Env = append(command.Environ(), page.AskVariable+"="+folder)
	if out, err := command.CombinedOutput(); errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil, errors.New("it did not call window.Main or window.Run within a minute")
	} else if err != nil {
		return nil, fmt.Errorf("%w\n%.2000s", err, bytes.TrimSpace(out))
	}
	files, err := read(os.DirFS(folder), page.SiteFolder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("it ended without calling window.Main or window.Run")
	}
	return files, err
}
