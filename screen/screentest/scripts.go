package screentest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/shot/golden"
	"github.com/zxnim/zxnim/screen/host"
)

const updateVariable = "ZXSHOT_UPDATE"

// patience is how long one tick may take.
var patience = 10 * time.Second

func checker(app host.App) golden.Checker {
	value := strings.ToLower(strings.TrimSpace(os.Getenv(updateVariable)))
	update := !slices.Contains([]string{"", "0", "false", "no", "off"}, value)
	return golden.Checker{App: app, Update: update, HowToUpdate: updateVariable + "=1 go test", Patience: patience}
}

// Scripts plays each script at path against the goldens beside it: those of
// game.zxs are in the folder game.golden. The path is a folder to search, one
// script or a pattern, and it must lead to at least one script.
//
// Each script is a subtest, named by its path within the folder and without .zxs.
// They run one after another, so the app need not be safe for concurrent use.
func Scripts(t *testing.T, app host.App, path string) {
	t.Helper()
	warn(t, app.Warnings)
	c := checker(app)
	var all []golden.Found
	golden.Find([]string{path}, func(found golden.Found) { all = append(all, found) })
	for _, found := range all {
		if found.Script == "" {
			report(t, found.Result)
			continue
		}
		t.Run(subtestName(path, found.Script), func(t *testing.T) {
			t.Helper()
			report(t, c.Check(found))
		})
	}
}

func subtestName(folder, script string) string {
	name, err := filepath.Rel(folder, script)
	if err != nil || name == "." || !filepath.IsLocal(name) {
		name = filepath.Base(script)
	}
	return filepath.ToSlash(strings.TrimSuffix(name, filepath.Ext(name)))
}

func warn(t testing.TB, warnings []error) {
	t.Helper()
	for _, warning := range warnings {
		t.Log(warning)
	}
}

func report(t *testing.T, r golden.Result) {
	t.Helper()
	warn(t, r.Warnings)
	for _, note := range r.Notes {
		t.Log(note)
	}
	for _, failure := range r.Failures {
		t.Error(failure)
	}
}
