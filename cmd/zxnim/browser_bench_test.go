//go:build linux

package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/screen"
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

// countTicks has window.ticks count those that the page gives its program.
const countTicks = `window.ticks = 0;
	Object.defineProperty(window, "zxnim", {configurable: true, set(bridge) {
		const start = (program, ...rest) => bridge.start({...program, advance: (n) => (ticks += n, program.advance(n))}, ...rest);
		Object.defineProperty(window, "zxnim", {value: {...bridge, start}});
	}})`

// BenchmarkMachineCode reports the share of a core that the page's own process and all of Chromium take
// for 50 ticks a second. The code changes the picture and sounds the speaker in every frame, and never
// halts. ZXNIM_GAME may name a tape to run in its place, which is sent the keys in ZXNIM_GAME_KEYS.
func BenchmarkMachineCode(b *testing.B) {
	// LD HL,4000h; next: INC (HL); INC HL; LD A,H; AND 10h; OUT (254),A; LD A,H; CP 5Bh; JR NZ,next; and again
	game := "10 FOR a=4e4 TO 40016: READ n: POKE a,n: NEXT a: RANDOMIZE USR 4e4\n20 DATA 33,0,64,52,35,124,230,16,211,254,124,254,91,32,244,24,239"
	if path := os.Getenv("ZXNIM_GAME"); path != "" {
		game = testrig.Read(b, path)
	}
	ctx, stop, err := startChromium(b, chromedp.DisableGPU)
	b.Cleanup(stop)
	if err != nil {
		b.Fatal(err)
	}
	page := openTab(ctx, b, newWebHost(b, writeListing(b, b.TempDir(), game, site.Listing{}), "")).inject(noWorker).inject(countTicks)
	page.resize(1366, 768, 1, false).load()
	for _, key := range cmp.Or(os.Getenv("ZXNIM_GAME_KEYS"), "xx") { // a key also lets it sound
		time.Sleep(2 * time.Second)
		page.keys(string(key))
	}
	used := func() (ticks, own, all float64) {
		info, err := chromedp.CallBrowser(ctx, systeminfo.GetProcessInfo, struct{}{})
		if err != nil {
			b.Fatal(err)
		}
		for _, process := range info.ProcessInfo {
			all += process.CPUTime
			if process.Type == "renderer" {
				own += process.CPUTime
			}
		}
		ticks, _ = strconv.ParseFloat(page.eval("ticks"), 64)
		return ticks, own, all
	}
	ticksBefore, ownBefore, allBefore := used()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	ticks, own, all := used()
	seconds := (ticks - ticksBefore) / screen.TicksPerSecond
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((ticks-ticksBefore)/b.Elapsed().Seconds(), "ticks/s")
	b.ReportMetric(100*(own-ownBefore)/seconds, "%-page")
	b.ReportMetric(100*(all-allBefore)/seconds, "%-chromium")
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
