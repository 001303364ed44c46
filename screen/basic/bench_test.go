package basic

import (
	"path/filepath"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// BenchmarkListing runs each program to its end, and says how many Spectrums that is.
func BenchmarkListing(b *testing.B) {
	paths, _ := filepath.Glob("testdata/speed/*.bas")
	for _, path := range paths {
		app := mustLoad(b, testrig.Read(b, path))
		b.Run(filepath.Base(path), func(b *testing.B) {
			ticks := 0
			for b.Loop() {
				runner, err := host.Start(app, host.Env{})
				if err != nil {
					b.Fatal(err)
				}
				for ; !runner.Settled(); ticks++ {
					runner.Tick(host.Event{})
				}
				if err := runner.Program().(*Program).Err(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(ticks)/screen.TicksPerSecond/b.Elapsed().Seconds(), "×Spectrum")
		})
	}
}
