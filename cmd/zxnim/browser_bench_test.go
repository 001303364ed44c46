//go:build linux

package main

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
)

// BenchmarkFirstFrame times first visits. If ZXNIM_OTHER_SITE names the folder of another
// release's site, it visits the two in turn, and compares their medians.
func BenchmarkFirstFrame(b *testing.B) {
	sites := []string{nimSite(b)}
	if other := os.Getenv("ZXNIM_OTHER_SITE"); other != "" {
		sites = append(sites, other)
	}
	ctx, stop, err := startChromium(b, chromedp.Flag("enable-unsafe-swiftshader", true))
	b.Cleanup(stop)
	if err != nil {
		b.Fatal(err)
	}
	times := make([][]float64, len(sites))
	for b.Loop() {
		for i, site := range sites {
			visit := openTab(ctx, b, newWebHost(b, site, ""), chromedp.WithNewBrowserContext())
			visit.visit("")
			const marks = `performance.getEntriesByName("first frame")`
			visit.await(marks+".length > 0", "true")
			milliseconds, err := strconv.ParseFloat(visit.eval(marks+"[0].startTime"), 64)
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
	if len(sites) > 1 {
		b.ReportMetric(median(times[1]), "other-ms")
		b.ReportMetric(median(times[1])/median(times[0]), "times-sooner")
	}
}
