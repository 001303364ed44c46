//go:build !js

package basic_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

const module = "github.com/zxnim/zxnim"

// The example, and the program and script of the newcomer's page, must work from
// outside this module, where no internal package can be reached.
func TestDocsInAModuleOfTheirOwn(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(root+"/docs/example")); err != nil {
		t.Fatal(err)
	}
	// Our own requirements stand in for go mod tidy, which could need the network.
	requirements := strings.Replace(testrig.Read(t, root+"/go.mod"), module, "downhill", 1)
	testrig.Write(t, dir+"/go.mod", requirements+"require "+module+" v0.0.0\nreplace "+module+" => "+strconv.Quote(root)+"\n")
	testrig.Write(t, dir+"/go.sum", testrig.Read(t, root+"/go.sum"))

	// The page introduces each file with its name and a colon.
	files := regexp.MustCompile("(?s)`([\\w./]+)`:\n\n```\\w*\n(.*?)```").FindAllStringSubmatch(testrig.Read(t, root+"/docs/your-program.md"), -1)
	if len(files) != 3 {
		t.Fatalf("the page has %d files, want a program, a test and a script", len(files))
	}
	if err := os.MkdirAll(dir+"/page/testdata", 0o777); err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		testrig.Write(t, dir+"/page/"+file[1], file[2])
	}

	for pkg, update := range map[string]string{".": "", "./page": "1"} {
		test := exec.Command("go", "test", "-vet=off", "-ldflags=-w", "-v", pkg)
		test.Dir, test.Env = dir, append(os.Environ(), "GOWORK=off", "ZXSHOT_UPDATE="+update)
		out, err := test.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		testrig.Contains(t, string(out), "PASS: TestScreens/")
	}
}
