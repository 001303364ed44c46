package window

import (
	"encoding/binary"
	"errors"
	"image"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
)

// startGuardedXvfb starts a server that wants a cookie, and returns the XAUTHORITY
// that has one for every display of this machine, as ssh -X leaves it.
func startGuardedXvfb(t *testing.T) (x *testrig.Xvfb, variable string) {
	t.Helper()
	path := testrig.Write(t, filepath.Join(t.TempDir(), "cookies"), "")
	x = testrig.StartXvfb(t, "-auth", path) // which lets anyone in while the file is empty

	machine, err := os.Hostname()
	entry := []byte{1, 0} // a cookie by the machine's name
	for _, field := range []string{machine, "", "MIT-MAGIC-COOKIE-1", "sixteen bytes ok"} {
		entry = append(binary.BigEndian.AppendUint16(entry, uint16(len(field))), field...)
	}
	later := time.Now().Add(time.Minute) // the server reads it again if it is a second newer
	if err := errors.Join(err, os.WriteFile(path, entry, 0o600), os.Chtimes(path, later, later)); err != nil {
		t.Fatal(err)
	}
	return x, "XAUTHORITY=" + path
}

// forward passes a port of the loopback address on to a display, and returns its DISPLAY.
func forward(t *testing.T, display string) string {
	t.Helper()
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = port.Close() })
	relay := func(to, from net.Conn) {
		defer to.Close()
		_, _ = io.Copy(to, from) // until either end goes
	}
	go func() {
		for {
			client, err := port.Accept()
			if err != nil {
				return
			}
			if server, err := net.Dial("unix", "@/tmp/.X11-unix/X"+display[1:]); err == nil {
				go relay(server, client)
				go relay(client, server)
			}
		}
	}()
	const firstPort = 6000
	return "127.0.0.1:" + strconv.Itoa(port.Addr().(*net.TCPAddr).Port-firstPort)
}

// keepsOrder checks that the window is heard, and not polled.
func (e *etch) keepsOrder() {
	e.t.Helper()
	e.stall(func() { e.Type("1\n2") })
	e.gets(`"1"`, "enter", `"2"`)
}

func TestAServerWithOnlyAnAbstractSocketIsHeard(t *testing.T) {
	t.Parallel()
	launchEtch(t, testrig.StartXvfb(t, "-nolisten", "unix")).keepsOrder()
}

func TestAForwardedServerWithACookieIsHeard(t *testing.T) {
	t.Parallel()
	x, cookies := startGuardedXvfb(t)
	x.Name = forward(t, x.Name)
	launchEtch(t, x, func(command *exec.Cmd) { command.Env = append(command.Env, cookies) }).keepsOrder()
}

// The window starts hidden, so Ebitengine does not set its size again for i3.
func TestI3GivesTheWindowItsSize(t *testing.T) {
	t.Parallel()
	x, dir := testrig.StartXvfb(t), t.TempDir()
	config := "# i3 config file (v4)\nfont fixed\ndefault_border none\nfor_window [class=\"Etch\"] floating enable\n" +
		"exec --no-startup-id touch ready\n"
	i3 := exec.Command(testrig.Need(t, "i3"), "--shmlog-size=0", "-c", testrig.Write(t, filepath.Join(dir, "config"), config))
	i3.Dir, i3.Env = dir, []string{"DISPLAY=" + x.Name, "XDG_RUNTIME_DIR=" + dir, "PATH=" + os.Getenv("PATH")}
	testrig.Start(t, i3)
	testrig.Await(t, func() error { return os.Remove(filepath.Join(dir, "ready")) })

	e := launchEtch(t, x, func(command *exec.Cmd) { command.Args = append(command.Args, "--scale=2") })
	e.shows(e.picture(), 2)
	if size := e.Screenshot().Rect.Size(); size != image.Pt(640, 480) {
		t.Errorf("the window is %v", size)
	}
	e.Click(red.Mul(2))
	testrig.AwaitText(t, func() string { return e.read("run.zxs") }, `click "Red"`)
}
