//go:build linux

package main

import (
	"debug/elf"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/zxnim/zxnim/"

// layers lists the packages from the ground up. Each may import only its own layer and
// earlier ones. A name covers the folders inside it, unless a longer name does.
var layers = [][]string{
	{"engine", "internal/files", "internal/flags", "internal/spectrum/calc", "internal/spectrum/token", "internal/spectrum/tape", "internal/spectrum/sheet", "internal/z80"},
	{"internal/spectrum/machine", "internal/spectrum/syntax"},
	{"screen"},
	{"assets", "sound", "internal/shot/picture"},
	{"screen/host"},
	{"internal/spectrum"},
	{"screen/basic"},
	{"internal/shot"},
	{"internal/web"},
	{"internal/window"},
	{"screen/window", "screen/screentest"},
	{"docs"},
	{"internal/nim", "internal/workbench"},
	{"cmd"},
	{"internal/testrig"}, // last, so that only tests can import it
}

func layerOf(importPath string) int {
	for name := strings.TrimPrefix(importPath, module); name != "."; name = path.Dir(name) {
		if i := slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) }); i >= 0 {
			return i
		}
	}
	return -1
}

// forbidden says why one of our packages must not import another package, or returns "".
func forbidden(importer, imported string) string {
	host, _, _ := strings.Cut(imported, "/")
	device := strings.Contains(imported, "/ebiten") || strings.Contains(imported, "/xgb")
	nearDevices := strings.HasPrefix(importer, module+"internal/window/") || strings.HasPrefix(importer, module+"internal/testrig")
	switch {
	case layerOf(importer) < 0:
		return "it has no place in the layout"
	case importer == module+"engine" && strings.Contains(host, "."):
		return "the engine uses only the standard library"
	case strings.HasPrefix(imported, module) && layerOf(imported) > layerOf(importer):
		return "that lies above it"
	case device && !nearDevices:
		return "only the folders of internal/window know a device"
	}
	return ""
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	for _, target := range [][]string{{"GOOS=linux"}, {"GOOS=windows"}, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")
		list.Env = append(os.Environ(), target...)
		out, err := list.Output()
		if err != nil || len(out) == 0 {
			t.Fatal(target, err)
		}
		for line := range strings.Lines(string(out)) {
			paths := strings.Fields(line)
			for _, imported := range paths[1:] {
				if why := forbidden(paths[0], imported); why != "" {
					t.Errorf("%v: %s must not import %s: %s", target, paths[0], imported, why)
				}
			}
		}
	}
}

// Linking Ebitengine or oto would make it need the C library.
func TestZxshotIsStatic(t *testing.T) {
	t.Parallel()
	binary, err := elf.Open(program(t, "zxshot").Path)
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	if libraries, _ := binary.ImportedLibraries(); len(libraries) > 0 || binary.Section(".interp") != nil {
		t.Errorf("zxshot needs a loader, and %v", libraries)
	}
}
