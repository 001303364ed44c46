package screentest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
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
	warn(app.Warnings...)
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

// warned holds the text of each warning that has been printed.
var warned sync.Map

// warn prints each warning once, however many tests run its program. A test's own log would stay hidden when it passes.
func warn(warnings ...error) {
	for _, warning := range warnings {
		if _, told := warned.LoadOrStore(warning.Error(), true); !told {
			fmt.Fprintln(os.Stderr, warning)
		}
	}
}

func report(t *testing.T, r golden.Result) {
	t.Helper()
	warn(r.Warnings...)
	for _, note := range r.Notes {
		t.Log(note)
	}
	for _, failure := range r.Failures {
		t.Error(failure)
	}
}
