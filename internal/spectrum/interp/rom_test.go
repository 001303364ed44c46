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
	Exact        bool // it was made by the recorder in testdata, which has no slips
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

func check(t *testing.T, rec *recording) {
	got := replay(rec, slips{})
	if got.matches {
		return
	}
	if found, ok := findSlips(rec); ok {
		t.Logf("it matches, given that the recorder %v", found)
		return
	}
	if got.passed < len(rec.Checks) {
		t.Fatalf("the run differs from the ROM's within %d statements: it has %+v", (got.passed+1)*checkEvery, got.outcome)
	}
	t.Errorf("the run ended with\n%+v; the ROM's (%s) with\n%+v", got.outcome, rec.Why, rec.outcome)
}

// A fault in the interpreter must not pass for a slip of the recorder's.
func TestSlipsExplainNoWrongScreen(t *testing.T) {
	for _, rec := range romtest.Load[recording](t, "testdata/language.jsonl")[:60] {
		rec.CRC++
		if found, ok := findSlips(&rec); ok {
			t.Errorf("%s matches a wrong screen, given that the recorder %v", rec.Name, found)
		}
	}
}

// Time is charged and never measured, so this is as exact as any other test.
func TestPaceIsTheROMs(t *testing.T) {
	var ratios []float64
	near := 0
	for _, rec := range recordings(t, "language.jsonl", "programs.jsonl") {
		if rec.Statements == 0 {
			continue
		}
		found, _ := findSlips(&rec)
		ratio := float64(replay(&rec, found).tStates) / float64(rec.TStates)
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
