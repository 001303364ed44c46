package screentest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/screentest"
)

var wreck = basic.App("wreck", func(m *basic.Machine) {
	m.Print(screen.Text("Score 0"))
	m.Plot(300, 0)
})

// TestCareless is a user's test, which the next one runs in a process of its own.
func TestCareless(t *testing.T) {
	if os.Getenv("CARELESS") == "" {
		t.Skip("another test runs it")
	}
	for _, name := range []string{"2+3", "2*3"} {
		t.Run(name, func(t *testing.T) { screentest.Start(t, testrig.Toy()).Snap("sum") })
	}
	t.Run("twice", func(t *testing.T) {
		screentest.Start(t, testrig.Toy()).Snap("a")
		screentest.Start(t, testrig.Toy(), "--seed", "2").Snap("a")
	})
	t.Run("wreck", func(t *testing.T) {
		screentest.Start(t, wreck).Settle()
		screentest.Start(t, testrig.Toy()).Snap("a")
	})
	t.Run("expected", func(t *testing.T) {
		run := screentest.Start(t, wreck)
		run.Until("Score 0")
		run.Settle()
		run.Snap("a")
		run.Expect("B Integer out of range")
	})
	*screentest.Patience = 20 * time.Millisecond
	stuck := basic.App("stuck", func(*basic.Machine) { select {} })
	t.Run("stuck", func(t *testing.T) { screentest.Start(t, stuck).Wait(1) })
	screentest.Scripts(t, stuck, testrig.Write(t, "stuck-script.zxs", "wait 1\nsnap a"))
}

func TestWhatShouldFailDoesAndUpdatesNothing(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	command := exec.Command(self, "-test.run=^TestCareless$", "-test.v")
	command.Env = append(os.Environ(), "ZXSHOT_UPDATE=1", "CARELESS=1")
	out, _ := command.CombinedOutput()
	testrig.InOrder(t, string(out),
		"TestCareless/2+3 and TestCareless/2*3 would share the golden", "an earlier snap has that name",
		"the program stopped: failing_test.go:", "the program is stuck", "stuck-script.zxs:1: the program is stuck",
		"PASS: TestCareless/2+3", "FAIL: TestCareless/2*3", "FAIL: TestCareless/twice", "FAIL: TestCareless/wreck",
		"PASS: TestCareless/expected", "FAIL: TestCareless/stuck ", "FAIL: TestCareless/stuck-script")
	if made, _ := filepath.Glob("testdata/*"); len(made) != 2 {
		t.Errorf("only the two that passed should have goldens: %q", made)
	}
}
