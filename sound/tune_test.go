package sound_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/zxnim/zxnim/sound"
)

func TestROM(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("ZXNIM_ROM_CASES"), "testdata"), "beep.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	cases := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(data, []byte("\uFEFF"))))
	for first := true; first || cases.More(); first = false {
		var want struct {
			Seconds, Pitch float64
			Report         string
			Cycles, Period int
		}
		if err := cases.Decode(&want); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprintf("%v,%v", want.Seconds, want.Pitch), func(t *testing.T) {
			got := want
			got.Report, got.Cycles, got.Period = "0", 0, 0
			var tune sound.Tune
			if err := tune.Beep(want.Seconds, want.Pitch); err != nil {
				got.Report = err.Error()[:1]
			} else {
				got.Cycles, got.Period = tune[0].Cycles(), tune[0].Period()
			}
			if got != want {
				t.Errorf("got %+v; the ROM has %+v", got, want)
			}
		})
	}
}

func TestWildArgumentsGiveAReport(t *testing.T) {
	var tune sound.Tune
	errs := []error{tune.Pause(0), tune.Pause(-1), tune.Pause(65536), tune.Beep(10, 60), tune.Beep(1, 69.9)}
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -1e300} {
		errs = append(errs, tune.Beep(x, 0), tune.Beep(1, x))
	}
	for i, err := range errs {
		if !errors.Is(err, sound.ErrOutOfRange) {
			t.Errorf("call %d: %v", i, err)
		}
	}
	if len(tune) != 0 || len(tune.PCM()) != 0 {
		t.Errorf("the tune gained %v", tune)
	}
}
