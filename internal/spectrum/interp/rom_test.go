package interp_test

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig/romtest"
)

// outcome is how a run ended. testdata/README.md describes the fields.
type outcome struct {
	Statements      int
	Report          string
	Line, Statement int
	CRC             uint32
	Border          byte
}

// recording is a run of a tape on the ROM.
type recording struct {
	Name, Why    string
	TAP          []byte
	Seed         uint16
	Keys, Inkeys string
	Checks       []uint32
	TStates      int64
	outcome
}

const checkEvery = 500

// recordings returns those of the files that are in the folder of cases.
func recordings(t *testing.T, names ...string) (all []recording) {
	folder := cmp.Or(os.Getenv("ZXNIM_ROM_CASES"), "testdata")
	for _, name := range names {
		path := filepath.Join(folder, name)
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			all = append(all, romtest.Load[recording](t, path)...)
		}
	}
	if len(all) == 0 {
		t.Skipf("%s holds none of %v", folder, names)
	}
	return all
}

func TestROMPrograms(t *testing.T) {
	for _, rec := range recordings(t, "language.jsonl", "programs.jsonl") {
		t.Run(rec.Name, func(t *testing.T) { check(t, &rec) })
	}
}

func TestOurOwnRecordings(t *testing.T) {
	for _, rec := range romtest.Load[recording](t, "testdata/edges.jsonl") {
		t.Run(rec.Name, func(t *testing.T) { check(t, &rec) })
	}
}

// roughlyTimed holds the long programs that overwork a step whose time is only an average,
// with the share of the ROM's time that they are known to take.
var roughlyTimed = map[string]float64{
	"pace/statements passed over": 0.89, "pace/long names": 1.11, "pace/digits": 1.18, "pace/copying": 0.87,
	"pace/equal strings": 1.20, "pace/division": 1.21, "pace/VAL of fractions": 1.12, "pace/colour codes": 0.91,
	"pace/at most": 1.09, "pace/negation": 0.91, "pace/INT": 1.25, "pace/SGN": 1.24, "pace/ABS": 1.16,
	"pace/AND of a string": 1.11, "pace/short DRAW": 1.32, "pace/functions of 0": 0.89,
}

// keepsPace judges the time of a long program. Time is charged and never measured, so
// this is as exact as any other test.
func (rec *recording) keepsPace(tStates float64) bool {
	const tolerance = 0.08
	return math.Abs(tStates/float64(rec.TStates)-cmp.Or(roughlyTimed[rec.Name], 1)) <= tolerance
}

func longRecordings(t *testing.T) []recording {
	return romtest.Load[recording](t, "testdata/long.jsonl")
}

func TestLongProgramsKeepTheROMsPace(t *testing.T) {
	for _, rec := range longRecordings(t) {
		t.Run(rec.Name, func(t *testing.T) {
			took := float64(check(t, &rec).tStates)
			t.Logf("it takes %.2f of the ROM's time", took/float64(rec.TStates))
			if !rec.keepsPace(took) {
				t.Fail()
			}
		})
	}
}

func check(t *testing.T, rec *recording) run {
	got := replay(rec)
	if got.passed < len(rec.Checks) {
		t.Fatalf("the run differs from the ROM's within %d statements: it has %+v", (got.passed+1)*checkEvery, got.outcome)
	}
	if !got.matches {
		t.Fatalf("the run ended with\n%+v; the ROM's (%s) with\n%+v", got.outcome, rec.Why, rec.outcome)
	}
	return got
}

func TestPaceIsTheROMs(t *testing.T) {
	var ratios []float64
	near := 0
	for _, rec := range recordings(t, "language.jsonl", "programs.jsonl") {
		if rec.Statements == 0 {
			continue
		}
		ratio := float64(replay(&rec).tStates) / float64(rec.TStates)
		ratios = append(ratios, ratio)
		if math.Abs(ratio-1) <= 0.15 {
			near++
		}
	}
	slices.Sort(ratios)
	at := func(percent int) float64 { return ratios[(len(ratios)-1)*percent/100] }
	t.Logf("%d of %d within 15%%; least %.2f, 5th percentile %.2f, median %.2f, 95th %.2f, most %.2f",
		near, len(ratios), at(0), at(5), at(50), at(95), at(100))
	if 10*near < 9*len(ratios) {
		t.Error("fewer than nine in ten take within 15% of the ROM's time")
	}
}
