package screentest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

func load(t *testing.T, listing string) host.App {
	t.Helper()
	app, err := basic.Load("game.bas", []byte(listing))
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func TestAPassingTestPrintsAWarningOnce(t *testing.T) {
	if os.Getenv("WARNED") != "" {
		app := load(t, "10 FOR a=4e4 TO 40005: READ b: POKE a,b: NEXT a: RANDOMIZE USR 4e4: DATA 1,253,191,237,65,201")
		screentest.Start(t, app).Settle()
		screentest.Start(t, app).Settle()
		return
	}
	command := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), "WARNED=1")
	if out, err := command.CombinedOutput(); err != nil || strings.Count(string(out), "sound chip") != 1 {
		t.Errorf("got %v, and %q", err, out)
	}
}
