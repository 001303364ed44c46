//go:build linux

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site"
)

// firstFrame is when the first frame has been drawn, and the browser is ready for the next.
const firstFrame = `window.firstFrame = new Promise(done =>
	new PerformanceObserver(() => requestAnimationFrame(() => done(performance.now()))).observe({type: "mark"}))`

// BenchmarkFirstFrame times first visits to a site that is served compressed. If ZXNIM_OTHER_SITE
// names the folder of another release's site, it visits the two in turn, and compares their medians.
func BenchmarkFirstFrame(b *testing.B) {
	hosts := []*webHost{compressingHost(b, nimSite(b))}
	if other := os.Getenv("ZXNIM_OTHER_SITE"); other != "" {
		hosts = append(hosts, compressingHost(b, other))
	}
	ctx, stop, err := startChromium(b, chromedp.Flag("enable-unsafe-swiftshader", true))
	b.Cleanup(stop)
	if err != nil {
		b.Fatal(err)
	}
	times := make([][]float64, len(hosts))
	for b.Loop() {
		for i, host := range hosts {
			visit := openTab(ctx, b, host, chromedp.WithNewBrowserContext()).inject(firstFrame)
			time.Sleep(2 * time.Second) // for this window to finish opening, and the last to close
			visit.visit("")
			visit.await("typeof firstFrame", "object")
			milliseconds, err := strconv.ParseFloat(visit.eval("firstFrame"), 64)
			if err != nil {
				b.Fatal(err)
			}
			times[i] = append(times[i], milliseconds)
			_ = chromedp.Cancel(visit.ctx) // so that it takes no time from the next
		}
	}
	median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "ms")
	if len(hosts) > 1 {
		b.ReportMetric(median(times[1]), "other-ms")
		b.ReportMetric(median(times[1])/median(times[0]), "times-sooner")
	}
}

func compressingHost(b *testing.B, dir string) *webHost {
	files := map[string][]byte{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		files[entry.Name()] = []byte(testrig.Read(b, filepath.Join(dir, entry.Name())))
	}
	if len(files) == 0 {
		b.Fatal("there is no site in", dir)
	}
	host := newWebHost(b, dir, "")
	host.files.Store(new(site.Site{Files: files}.Handler()))
	return host
}
