// Package testrig is what the tests of both programs share: outside tools, built
// binaries and waiting. Only tests import it.
package testrig

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience bounds every wait. It is generous, as it measures nothing: it only
// turns a hang into a failure.
const patience = time.Minute

// Need returns the path of the first of the programs that is on PATH. Without one
// the test is skipped, or fails if CI is set. With -short it is always skipped.
func Need(t testing.TB, programs ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that need", programs[0])
	}
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal(programs[0], "is not on PATH, and CI must run this test")
	}
	t.Skip(programs[0], "is not on PATH")
	return ""
}

// FreeROM returns the path of the ROM in Debian's opense-basic. Without it, the test ends as in [Need].
func FreeROM(t testing.TB) string {
	t.Helper()
	const path = "/usr/share/spectrum-roms/opense.rom"
	_, err := os.Stat(path)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal("opense-basic is not installed, and CI must run this test")
	}
	if err != nil {
		t.Skip("opense-basic is not installed")
	}
	return path
}

// Build compiles a package without cgo, with any further environment.
func Build(output, pkg string, env ...string) error {
	build := exec.Command("go", "build", "-ldflags=-w", "-o", output, pkg) // most of linking is for a debugger
	build.Env = append(append(os.Environ(), "CGO_ENABLED=0"), env...)
	if out, err := build.CombinedOutput(); err != nil {
		return errors.New("building " + pkg + ": " + string(out))
	}
	return nil
}

// Start starts a process, and kills it when the test ends.
func Start(t testing.TB, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Kill() // it may have ended already
		_ = command.Wait()
	})
}

// Await tries until check returns nil, and fails with its last error if it never does.
func Await(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

// Write makes a file and its folders, and returns its path.
func Write(t testing.TB, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

// Read returns a file's content.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Contains fails the test unless text has every one of the parts.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// InOrder fails the test unless text has the parts, one after another.
func InOrder(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		_, rest, found := strings.Cut(text, part)
		if !found {
			t.Errorf("%q is missing from the rest:\n%s", part, text)
			return
		}
		text = rest
	}
}

// RGBA returns a copy of an image's pixels.
func RGBA(img image.Image) *image.RGBA {
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, rgba.Rect.Min, draw.Src)
	return rgba
}

// DecodePNG returns the pixels of a PNG.
func DecodePNG(t testing.TB, data []byte) *image.RGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return RGBA(img)
}

// SamePixels reports whether two images look alike.
func SamePixels(a, b image.Image) bool {
	return a.Bounds() == b.Bounds() && bytes.Equal(RGBA(a).Pix, RGBA(b).Pix)
}
