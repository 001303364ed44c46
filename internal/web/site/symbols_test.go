//go:build !js

package site

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

func TestAStrippedProgramRunsAsBefore(t *testing.T) {
	node := testrig.Need(t, "node")
	tools := toolchain{progress: func() {}}
	wasm, _, err := tools.compile(t.Context(), "./testdata/stripped", stripSymbols)
	must(t, err)
	if bytes.Contains(wasm, []byte("main.chain")) || bytes.Contains(wasm, []byte("stripped/main.go")) {
		t.Error("the names are still there: this version of Go may have another symbol table")
	}
	goroot, err := tools.run(t.Context(), nil, "env", "GOROOT")
	must(t, err)
	path := testrig.Write(t, filepath.Join(t.TempDir(), "stripped.wasm"), string(wasm))
	run := exec.Command(node, "--stack-size=4096", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), path)
	run.Env = []string{} // a wasm has little room for an environment
	out, err := run.CombinedOutput()
	if want := "2000 runtime error: index out of range [2000] with length 3 in ?\n"; err != nil || string(out) != want {
		t.Errorf("got %s, %v", out, err)
	}
}
