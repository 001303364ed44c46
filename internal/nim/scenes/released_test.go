package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

func TestReleasedControlsKeepTheirKeysNamesAndPlaces(t *testing.T) {
	var d *driver
	for line := range strings.Lines(testrig.Read(t, "testdata/released-controls.txt")) {
		var args, keys, key, name string
		var row, col, cols, rows int
		if line[0] == '#' || line[0] == '\n' {
			continue
		}
		if _, err := fmt.Sscanf(line, "[%q %q]", &args, &keys); err == nil {
			args, browser := strings.CutPrefix(args, "--browser")
			d = driveFrom(t, args, host.Env{Seed: 1, Browser: browser}, new([]byte)).keys("~" + keys + "~")
			continue
		}
		if _, err := fmt.Sscanf(line, "%d %d %d %d %s %q", &row, &col, &cols, &rows, &key, &name); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		if !slices.ContainsFunc(d.runner.Controls(), func(c host.Control) bool {
			return c.Name == name && c.Area == ui.Cells(row, col, cols, rows) && (key == "-" || c.Key.String() == key)
		}) {
			t.Errorf("%s is not on this screen:\n%s", strings.TrimSpace(line), d.text())
		}
	}
}

func TestTheArrowsGoRoundTheTitleAsReleased(t *testing.T) {
	drive(t, "").keys("←\n").shows("Fullscreen")
	drive(t, "").keys("→→→→→→→\n").shows("Novice").hides("Easy")
	drive(t, "").keys("↓↓↓\n").shows("Easy", "Novice") // the way to Rows
}

func TestCountsAndMovesStayReadable(t *testing.T) {
	d := drive(t, "--id sticks-8-3-l-x-y-1").keys("3\n").wait(40).shows("5 sticks left", "You took 3.", "Computer is thinking")
	d.settle().shows("4 sticks left", "You took 3. Computer took 1.", "Your turn").keys("3\n~").shows("Game over", "You took 3. Computer took 1.")
}
