package deck_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// BenchmarkSaves compares 1,000 SAVEs under different names with 100, each stored as a host would.
func BenchmarkSaves(b *testing.B) {
	timed := func(saves int) time.Duration {
		app, err := basic.Load("saves.bas", fmt.Appendf(nil, `10 FOR i=1 TO %d: SAVE STR$ i CODE 40000,10: NEXT i`, saves))
		if err != nil {
			b.Fatal(err)
		}
		runner, err := host.Start(app, host.Env{})
		if err != nil {
			b.Fatal(err)
		}
		var state []byte
		start := time.Now()
		for !runner.Settled() {
			if out := runner.Tick(host.Event{}); out.Save != nil {
				state = out.Save(state)
			}
		}
		took := time.Since(start)
		if files, err := deck.Files(state); len(files) != saves {
			b.Fatal(len(files), err)
		}
		return took
	}
	var few, many time.Duration
	for b.Loop() {
		few, many = few+timed(100), many+timed(1000)
	}
	b.ReportMetric(float64(many)/float64(few), "×100")
}
