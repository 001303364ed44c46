//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

// callBrowser sends a command that is for the whole browser, about the tab's storage.
func callBrowser[P any](b *tab, command cdp.Command[P, cdp.Empty], params func(cdp.BrowserContextID) P) {
	b.t.Helper()
	if _, err := chromedp.CallBrowser(b.ctx, command, params(chromedp.FromContext(b.ctx).BrowserContextID)); err != nil {
		b.t.Fatal(err)
	}
}

// listen notes the sound that the page plays, at each sample's place in time. It stops
// the sound's clock too, so that a slow machine leaves no gaps.
const listen = `{
	Object.defineProperty(AudioContext.prototype, "currentTime", {get: () => performance.now() / 1000});
	const start = AudioBufferSourceNode.prototype.start;
	window.heard = [];
	AudioBufferSourceNode.prototype.start = function (when) {
		window.context = this.context;
		window.first ??= when;
		this.buffer.getChannelData(0).forEach((v, i) => heard[Math.round((when - first) * this.buffer.sampleRate) + i] = v * 32768);
		start.call(this, when);
	};
}`

func TestBrowserSoundIsTheTunesOwn(t *testing.T) {
	b := newTab(t, typistSite).inject(listen).open("")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: "b"})
	b.eval("Array.from({length: 20}, () => clock.pass(16))")
	var tune sound.Tune
	if err := tune.Beep(0.1, 0); err != nil {
		t.Fatal(err)
	}
	var queue sound.Queue
	queue.Add(0, tune)
	want := make([]int16, 6*sound.SampleRate/50)
	queue.Read(want)
	if got := b.eval(`"[" + heard.join(" ") + "]"`); got != fmt.Sprint(want) {
		t.Errorf("the page played %d other samples", strings.Count(got, " ")+1)
	}
	b.await("context.state", "running")

	b.expect("context.suspend().then(() => context.state)", "suspended") // as a call does on a phone
	b.keys("x")
	b.await("context.state", "running")
}

// The page plays on through half a second of silence, so that a rest in a tune keeps its length.
func TestBrowserPlaysTheSpeakersEdges(t *testing.T) {
	b := newTab(t, typistSite).inject(listen).open("")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: "o"})
	b.eval("Array.from({length: 60}, () => clock.pass(16))")
	var pulses sound.Pulses
	pulses.Add(0, []int32{0, 4000, 69999})
	want := make([]int16, 27*sound.TickSamples)
	pulses.Mix(want)
	if got := b.eval(`"[" + heard.join(" ") + "]"`); got != fmt.Sprint(want) {
		t.Errorf("the page played %d other samples", strings.Count(got, " ")+1)
	}
}

func TestBrowserSoundStartsAtTheFirstGesture(t *testing.T) {
	b := newTab(t, nimSite).inject(listen)
	p := b.playID("STICKS-12-3-L-X-C-5") // a deal and a move go by unheard
	b.expect("heard.length", "0")
	p.types("1\n")
	b.expect("heard.some(v => v > 1000)", "true")
}

// inGesture notes whether each of the things that Safari allows only there was asked for in a key's handler.
const inGesture = `{
	window.asked = [];
	for (const [owner, name] of [[Clipboard.prototype, "writeText"], [Element.prototype, "requestFullscreen"]]) {
		const real = owner[name];
		owner[name] = function (...args) { asked.push(name + " " + window.event?.type); return real.apply(this, args); };
	}
}`

func TestBrowserCopiesAndFillsTheScreenInsideTheGesture(t *testing.T) {
	b := newTab(t, typistSite).inject(inGesture).open("?utm_source=x#top")
	callBrowser(b, browser.SetPermission, func(id cdp.BrowserContextID) browser.SetPermissionParams {
		return browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: "granted", BrowserContextID: id}
	})
	const link = "?word=a%26b%2E"
	b.keys("c")
	b.await(transcript, "Link copied.")
	b.expect("navigator.clipboard.readText()", b.host.url+link)
	b.settle()
	b.keys("f")
	b.await("document.fullscreenElement === document.documentElement", "true")
	b.expect("asked", "writeText keydown,requestFullscreen keydown")
	b.settle()
	b.keys("l")
	b.await("(clock.settle(), "+transcript+")", "Copied, with a link.")
	b.expect("navigator.clipboard.readText()", "Day 1: won\n"+b.host.url)

	b.inject(`delete Navigator.prototype.clipboard; document.execCommand = () => false`).open(link)
	b.await(transcript, "args [--word=a&b.]")
	b.keys("c")
	b.await(transcript, "Copy the link")
	b.expect(alertText, b.host.url+link)
}

func TestBrowserDownloadsAPictureAndClaimsNoMore(t *testing.T) {
	// A browser that resists fingerprinting lets no canvas be read.
	b, dir := newTab(t, nimSite).inject(`HTMLCanvasElement.prototype.toBlob = CanvasRenderingContext2D.prototype.getImageData = undefined`), t.TempDir()
	callBrowser(b, browser.SetDownloadBehavior, func(id cdp.BrowserContextID) browser.SetDownloadBehaviorParams {
		return browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir, BrowserContextID: id}
	})
	p := b.playID(shortGame)
	want := p.twin.Program().Screen().Frame()
	b.eval("window.toDataURL = HTMLCanvasElement.prototype.toDataURL, delete HTMLCanvasElement.prototype.toDataURL")
	b.key("rawKeyDown", input.DispatchKeyEventParams{Key: "F9"})
	b.eval("HTMLCanvasElement.prototype.toDataURL = toDataURL")
	p.after(host.Event{Kind: host.Notice, Text: "Your browser was asked to download zxnim.png."})
	testrig.Await(t, func() error {
		png, err := os.ReadFile(filepath.Join(dir, "zxnim.png"))
		if err == nil && (len(png) == 0 || !testrig.SamePixels(testrig.DecodePNG(t, png), want)) {
			err = errors.New("the picture is not the frame")
		}
		return err
	})
}

func TestBrowserSharesAnyBytesBetweenTabs(t *testing.T) {
	a := newTab(t, typistSite).open("")
	b := a.sibling().open("")
	a.keys("s")
	b.await(transcript, "stored ff00")
	b.keys("s")
	a.await(transcript, "stored ff00ff00")
	a.run("location.reload()").await(transcript, "saved ff00ff00")
	a.expect("Object.keys(localStorage)", sitePath+"Typist & Co.save")
}

func TestBrowserTellsOfAProgramsError(t *testing.T) {
	b := newTab(t, typistSite).open("")
	b.keys("e")
	b.await(statusText, "The game has stopped: the <b>ribbon</b> has run out.")
	b.keys("x")
	b.expect("(clock.pass(100), clock.pending())", "0 frames, 0 timers")
	b.expect(`[document.title, document.images[0].naturalWidth]`, "Typist & Co,256")
	if cover := boxOf(t, b.resize(640, 640, 1, false), "document.images[0]"); b.screenshot().RGBAAt(int(cover.X)+9, int(cover.Y)+9).G != 0 {
		t.Error("the loading screen is not the program's own")
	}
}

func TestBrowserGivesTheLocalDate(t *testing.T) {
	b := newTab(t, typistSite).inject(`clock.set("2027-03-14T23:59")`)
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "Pacific/Honolulu"})
	b.open("").keys("d")
	b.saw("press d true", "began on 2027-03-14", "release d")
	b.eval("clock.repeat()")
	b.saw()
	b.eval(`clock.set("2027-03-15T00:00"), clock.repeat()`)
	b.saw("muted false on 2027-03-15")

	// Input never overtakes the news of a clock that was set.
	b.eval(`clock.set("2026-12-31T08:00")`)
	b.keys("x")
	b.saw("muted false on 2026-12-31", "press x true", "release x")
}

func TestBrowserBringsOverASaveThatHadNoFolder(t *testing.T) {
	b := newTab(t, typistSite).inject(`localStorage["Typist & Co.save"] ??= "old"`).open("")
	b.await(transcript, "saved 6f6c64")
	b.eval(`localStorage["Typist & Co.save"] = "that of another program"`)
	b.open("?again").await(transcript, "saved 6f6c64")
}
