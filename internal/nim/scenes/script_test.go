package scenes

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// usualScript is a whole game, with a check after every move.
var usualScript = "start --game stones --level hard --pile 21 --first you\nsettle\n" +
	strings.Repeat("type 1\nkey enter\nsettle\nexpect \"I took 3\"\n", 5) + "click 1\nsettle\nexpect Sorry\n"

// BenchmarkScript reports how much faster than real time a script plays, and the
// memory that playing leaves in use.
func BenchmarkScript(b *testing.B) {
	for _, games := range []int{1, 10} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			text, ticks := strings.Repeat(usualScript, games), 0
			var p *script.Player
			for b.Loop() {
				p = &script.Player{App: App(), OnTick: func(*host.Runner, host.Output) error { ticks++; return nil }}
				s, err := script.Parse(p.App, "usual", text)
				if err == nil {
					err = p.Play(s)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(ticks)/screen.TicksPerSecond/b.Elapsed().Seconds(), "×realtime")
			held := liveHeap()
			runtime.KeepAlive(p)
			b.ReportMetric(held-liveHeap(), "B-held")
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
