// Package examples tests the listings that the workbench offers.
package examples

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

// Each script loads its own program, so they need no app.
func TestScripts(t *testing.T) { screentest.Scripts(t, host.App{}, ".") }

// run plays a listing, with more lines after it, until it waits or stops.
func run(t *testing.T, name string, lines []string, args ...string) *screentest.Run {
	t.Helper()
	app, err := basic.Load(name, []byte(testrig.Read(t, name)+strings.Join(lines, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	r := screentest.Start(t, app, args...)
	r.Settle()
	return r
}

func teach(t *testing.T, lines ...string) *screentest.Run {
	t.Helper()
	return run(t, "teach-it-nim.bas", lines)
}

const (
	takeTheSpare = "141 LET take=left-1-(most+1)*INT ((left-1)/(most+1))"
	orElseOne    = "150 IF take=0 THEN LET take=1"
)

func TestAPerfectPupilWinsEveryChance(t *testing.T) {
	r := teach(t, takeTheSpare, orElseOne)
	r.Expect("You won 106 of 106 chances.")
	r.Snap("perfect")
}

// No start has 7 sticks, so the opponent must steer the game there.
func TestAMistakeLateInAGameIsFound(t *testing.T) {
	r := teach(t, takeTheSpare, orElseOne, "160 IF left=7 AND most=3 THEN LET take=1")
	r.Expect("You won 90 of 106 chances.")
	r.Expect("From 7, another take wins.")
	r.Snap("late")
}

func TestAnIllegalMoveIsExplained(t *testing.T) {
	for line, want := range map[string]string{
		"150 LET take=2":                         "With left=1 and most=3, you set take=2. It must be a whole number from 1 to 1.",
		"150 IF left=9 THEN LET take=1.5":        "With left=9 and most=3, you set take=1.5.",
		"150 IF left=30 THEN LET take=0":         "With left=30 and most=3, you set take=0.",
		"150 IF left>20 THEN LET take=most+most": "With left=21 and most=3, you set take=6.",
	} {
		teach(t, line).Expect(want)
	}
	teach(t, "150 IF left=22 AND most=5 THEN LET take=6").Snap("illegal")
}

func TestTheMatchboxMachineLearnsToWin(t *testing.T) {
	for _, seed := range []string{"7", "1985", "60000"} {
		r := run(t, "matchbox.bas", nil, "--seed", seed)
		press := func(key host.Key) {
			r.Key(key)
			r.Settle()
		}
		for range 12 {
			press('p')
		}
		for _, key := range " 132" {
			press(host.Key(key))
			if key == '3' {
				r.Expect("1 left.")
			}
		}
		press('1') // 2 was refused
		r.Expect("You took the last. I win!")
	}
}

func TestTheMatchboxMachineLearnsFromAPerson(t *testing.T) {
	r := run(t, "matchbox.bas", []string{"240 LET take=1"})
	for _, key := range " 233" { // which leaves it 9, 5 and 1
		r.Key(host.Key(key))
		r.Settle()
	}
	r.Expect("I took the last. You win!")
	r.Expect("Beads thrown away: 1")
}
