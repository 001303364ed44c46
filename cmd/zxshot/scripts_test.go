package main

import (
	"crypto/sha256"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// The output must start with "ok", so an unused golden fails this test too.
func TestGoldens(t *testing.T) {
	if code, stdout, stderr := zxshot("check", scripts); code != cli.Success || !strings.HasPrefix(stdout, "ok") {
		t.Errorf("%s%s", stdout, stderr)
	}
}

// One short script runs a hundred times, and the others twice.
func TestEveryRunIsIdentical(t *testing.T) {
	paths, _ := filepath.Glob(scripts + "/*.zxs")
	if len(paths) == 0 {
		t.Fatal("no scripts")
	}
	for _, path := range paths {
		s, err := script.Load(scenes.App(), path)
		if err != nil {
			t.Fatal(err)
		}
		results := map[string]bool{}
		runs := 2
		if filepath.Base(path) == "first-move.zxs" {
			runs = 100
		}
		for range runs {
			all := sha256.New()
			p := &script.Player{App: scenes.App(), OnTick: func(_ *host.Runner, out host.Output) error {
				if out.Tune != nil || out.Say != "" {
					all.Write(fmt.Appendf(nil, "%#v %s", out.Tune, out.Say))
				}
				all.Write([]byte{0})
				return nil
			}}
			p.OnSnap = func(runner *host.Runner, _ int, _ string) error {
				frame := runner.Frame()
				all.Write(append(frame.Memory[:], byte(frame.Border)))
				return nil
			}
			if err := p.Play(s); err != nil {
				t.Fatal(err)
			}
			results[string(all.Sum(nil))] = true
		}
		if len(results) != 1 {
			t.Errorf("%s gave %d different results", path, len(results))
		}
	}
}

func TestGoldensPassUnderNode(t *testing.T) {
	node := testrig.Need(t, "node")
	wasm := filepath.Join(t.TempDir(), "zxshot.wasm")
	if err := testrig.Build(wasm, ".", "GOOS=js", "GOARCH=wasm"); err != nil {
		t.Fatal(err)
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	// The run is too short to gain from the optimising compiler.
	run := exec.Command(node, "--liftoff-only", filepath.Join(strings.TrimSpace(string(goroot)), "lib/wasm/wasm_exec_node.js"), wasm, "check", scripts)
	run.Env = []string{} // the runtime has little room for an environment
	_, native, _ := zxshot("check", scripts)
	if out, err := run.CombinedOutput(); err != nil || string(out) != native {
		t.Errorf("%v: %s", err, out)
	}
}
