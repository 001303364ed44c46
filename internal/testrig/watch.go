package testrig

import (
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
)

// LogTo sends a stream to a file, and returns a function that reads what it has so far.
func LogTo(t testing.TB, stream *io.Writer) func() string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	*stream = file
	return func() string { return Read(t, file.Name()) }
}

// AwaitText waits until some text holds what is wanted.
func AwaitText(t testing.TB, text func() string, want string) {
	t.Helper()
	Await(t, func() error {
		if got := text(); !strings.Contains(got, want) {
			return fmt.Errorf("%q never came in %q", want, got)
		}
		return nil
	})
}

// Origin returns where the screen lies in a window that shows it centred at that scale.
func Origin(window image.Image, scale int) image.Point {
	return window.Bounds().Size().Sub(image.Pt(screen.Width, screen.Height).Mul(scale)).Div(2)
}

// Shows reports whether every pixel of a window is that of a frame: whole, centred
// and crisp at that scale, with the border's colour filling the rest.
func Shows(window *image.RGBA, frame image.Image, scale int) bool {
	origin, size, want := Origin(window, scale), image.Pt(screen.Width, screen.Height).Mul(scale), RGBA(frame)
	same := image.Rectangle{origin, origin.Add(size)}.In(window.Rect)
	for y := 0; same && y < window.Rect.Dy(); y++ {
		for x := 0; same && x < window.Rect.Dx(); x++ {
			var from image.Point
			if at := image.Pt(x, y).Sub(origin); at.In(image.Rectangle{Max: size}) {
				from = at.Div(scale).Add(image.Pt(screen.BorderLeft, screen.BorderTop))
			}
			same = window.RGBAAt(x, y) == want.RGBAAt(from.X, from.Y)
		}
	}
	return same
}
