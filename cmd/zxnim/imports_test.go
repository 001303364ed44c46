//go:build linux

package main

import (
	"debug/elf"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/zxnim/zxnim/"

// layers lists the packages from the ground up. Each may import only those of earlier
// layers, so nothing outside cmd imports anything inside it.
var layers = [][]string{
	{"engine", "screen/internal/calc", "internal/sheet", "internal/files", "internal/console"},
	{"screen"},
	{"assets", "sound", "internal/picture", "internal/zxfile"},
	{"screen/host"},
	{"screen/basic", "internal/store", "internal/script", "internal/page", "internal/reel", "internal/rig", "internal/romtest"},
	{"screen/window", "internal/site", "internal/golden"},
	{"screen/screentest", "docs/example"},
	{"cmd/internal/match", "cmd/internal/plainjson", "cmd/internal/ui", "cmd/internal/original"},
	{"cmd/internal/setup", "cmd/internal/art"},
	{"cmd/internal/save"},
	{"cmd/internal/game", "cmd/internal/dialogue", "cmd/internal/cli"},
	{"cmd/zxnim", "cmd/zxshot"},
}

func layerOf(path string) int {
	name := strings.TrimPrefix(path, module)
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestImportsRunOneWay(t *testing.T) {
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
				ours, foreign := strings.HasPrefix(imported, module), strings.Contains(strings.Split(imported, "/")[0], ".")
				device := strings.Contains(imported, "/ebiten") || strings.Contains(imported, "/ebitengine/")
				if ours && (layerOf(imported) < 0 || layerOf(imported) >= layerOf(paths[0]) || strings.HasSuffix(imported, "/rig")) ||
					device && paths[0] != module+"screen/window" || foreign && paths[0] == module+"engine" {
					t.Errorf("%v: %s must not import %s", target, paths[0], imported)
				}
			}
		}
	}
}

// Linking Ebitengine or oto would make it need the C library.
func TestZxshotIsStatic(t *testing.T) {
	binary, err := elf.Open(program(t, "zxshot").Path)
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	if libraries, _ := binary.ImportedLibraries(); len(libraries) > 0 || binary.Section(".interp") != nil {
		t.Errorf("zxshot needs a loader, and %v", libraries)
	}
}
