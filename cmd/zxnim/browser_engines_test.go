//go:build linux

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// TestOtherBrowsers plays in real time, and so is left to .ci/run.
func TestOtherBrowsers(t *testing.T) {
	if os.Getenv("ZXNIM_ALL_BROWSERS") == "" {
		t.Skip("set ZXNIM_ALL_BROWSERS=1 to play in Firefox and WebKit")
	}
	for name, start := range map[string]func(*testing.T) commander{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			site, d := newWebHost(t, nimSite(t), noGamepads), &webDriver{t, start(t)}
			d.must("url", object{"url": site.url + "?id=" + shortGame})
			awaitText(t, func() string { return d.eval(hasStarted) }, "true")
			p := play(t, d, host.Env{}, "--id="+shortGame)
			moves := 0
			p.win(func(count string) {
				moves++
				if moves == 1 {
					p.types(count + "\n")
					return
				}
				take, element := p.find(count)
				d.tap(boxOf(t, d, element).middle())
				p.after(host.Event{Kind: host.Point, Row: take.Row, Col: take.Col}, take)
			})
			testrig.InOrder(t, d.eval(liveRegion), p.said...)

			awaitText(t, func() string { return d.eval("navigator.serviceWorker.controller?.state") }, "activated")
			site.stop()
			d.must("url", object{"url": site.url + "?id=STONES-13-5-W-P-Y-9"})
			awaitText(t, func() string { return d.eval(hasStarted) }, "true")
			play(t, d, host.Env{Saved: p.saved}, "--id=STONES-13-5-W-P-Y-9")

			visit := func(address string) { d.must("url", object{"url": address}) }
			visit(site.url + "?workbench")
			link := (&bench{t, d}).writeAndShare()
			d.eval("localStorage.clear()")
			visit(link)
			(&bench{t, d}).receives()
		})
	}
}

// The headless shell of the other tests installs nothing, and so finds no fault.
func TestOtherBrowsersCanInstallTheGame(t *testing.T) {
	if os.Getenv("ZXNIM_ALL_BROWSERS") == "" {
		t.Skip("set ZXNIM_ALL_BROWSERS=1 to ask the whole of Chromium")
	}
	ctx, stop, err := startChromium(t, chromedp.ExecPath(testrig.Need(t, "chromium", "chromium-browser", "google-chrome")))
	t.Cleanup(stop)
	if err != nil {
		t.Fatal(err)
	}
	b := openTab(ctx, t, newWebHost(t, nimSite(t), noGamepads)).load()
	if problems := call(b, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors; len(problems) > 0 {
		t.Errorf("it cannot be installed: %v", problems[0])
	}
}

type object = map[string]any

// commander sends a WebDriver command, named by the end of its path, and returns its value.
type commander func(command string, params object) (json.RawMessage, error)

// webDriver is a webPage in a browser that speaks WebDriver.
type webDriver struct {
	t    *testing.T
	send commander
}

func (d *webDriver) must(command string, params object) {
	d.t.Helper()
	if _, err := d.send(command, params); err != nil {
		d.t.Fatal(err)
	}
}

func (d *webDriver) eval(expression string) (value string) {
	raw, err := d.send("execute/sync", object{"script": "return Promise.resolve(" + expression + ").then(String)", "args": []string{}})
	if err == nil {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		return err.Error()
	}
	return value
}

func (d *webDriver) settle() {
	const asksForNoFrames = `new Promise(done => {
		const ask = requestAnimationFrame;
		let asked = false;
		window.requestAnimationFrame = frame => (asked = true, ask(frame));
		ask(() => ask(() => (window.requestAnimationFrame = ask, done(!asked))));
	})`
	awaitText(d.t, func() string { return d.eval(asksForNoFrames) }, "true")
}

func (d *webDriver) keys(text string) {
	for _, char := range strings.ReplaceAll(text, "\n", "\uE006") {
		d.act("key", object{"type": "keyDown", "value": string(char)}, object{"type": "keyUp", "value": string(char)})
	}
}

func (d *webDriver) tap(x, y float64) {
	d.act("pointer", object{"type": "pointerMove", "x": int(x), "y": int(y)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (d *webDriver) act(device string, actions ...object) {
	source := object{"type": device, "id": device, "actions": actions}
	if device == "pointer" {
		source["parameters"] = object{"pointerType": "mouse"}
	}
	d.must("actions", object{"actions": []object{source}})
}

// startFamily starts a process, and kills it and its children when the test ends.
func startFamily(t *testing.T, command *exec.Cmd) {
	home := filepath.Join(shared, filepath.Base(t.Name()))
	testrig.Write(t, filepath.Join(home, ".keep"), "")
	command.Env = append(command.Environ(), "HOME="+home, "PULSE_SERVER=unix:"+filepath.Join(home, "no-server"))
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	testrig.Start(t, command)
	t.Cleanup(func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) })
}

// startFirefox speaks Marionette, which is WebDriver over a socket, as Debian has no geckodriver.
func startFirefox(t *testing.T) commander {
	profile := filepath.Join(shared, "firefox-profile", fmt.Sprint(time.Now().UnixNano()))
	testrig.Write(t, filepath.Join(profile, "user.js"), `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);`)
	startFamily(t, exec.Command(testrig.Need(t, "firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile))
	var conn net.Conn
	testrig.Await(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { _ = conn.Close() })
	replies := bufio.NewReader(conn)
	receive := func() (reply []byte, err error) {
		var size int
		_ = conn.SetDeadline(time.Now().Add(2 * time.Minute))
		_, err = fmt.Fscanf(replies, "%d:", &size)
		if err == nil {
			reply = make([]byte, size)
			_, err = io.ReadFull(replies, reply)
		}
		return reply, err
	}
	names := map[string]string{"session": "NewSession", "url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
	send := func(command string, params object) (json.RawMessage, error) {
		request, _ := json.Marshal([]any{0, 1, "WebDriver:" + names[command], params})
		_, _ = fmt.Fprintf(conn, "%d:%s", len(request), request) // a failure shows in the reply
		reply, err := receive()
		var parts [4]json.RawMessage // a kind, a number, an error and a result
		if err != nil || json.Unmarshal(reply, &parts) != nil || string(parts[2]) != "null" {
			return nil, errors.Join(err, errors.New(string(reply)))
		}
		return valueOf(parts[3])
	}
	if _, err := receive(); err != nil { // the greeting
		t.Fatal(err)
	}
	(&webDriver{t, send}).must("session", object{})
	return send
}

func startWebKit(t *testing.T) commander {
	driver := testrig.Need(t, "WebKitWebDriver")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := "http://" + free.Addr().String()
	command := exec.Command(driver, fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	command.Env = append(os.Environ(), "DISPLAY="+testrig.StartXvfb(t).Name, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	_ = free.Close()
	startFamily(t, command)

	send := func(command string, params object) (json.RawMessage, error) {
		request, _ := json.Marshal(params)
		response, err := (&http.Client{Timeout: 2 * time.Minute}).Post(address+"/"+command, "application/json", bytes.NewReader(request))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		reply, err := io.ReadAll(response.Body)
		if err != nil || response.StatusCode != http.StatusOK {
			return nil, errors.Join(err, errors.New(string(reply)))
		}
		return valueOf(reply)
	}
	var session struct{ SessionID string }
	testrig.Await(t, func() error {
		value, err := send("session", object{"capabilities": object{}})
		if err != nil {
			return err
		}
		return json.Unmarshal(value, &session)
	})
	address += "/session/" + session.SessionID
	return send
}

func valueOf(reply []byte) (json.RawMessage, error) {
	var result struct{ Value json.RawMessage }
	err := json.Unmarshal(reply, &result)
	return result.Value, err
}
