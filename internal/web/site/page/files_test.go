//go:build !js

package page

import (
	"encoding/json"
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

func TestANameStaysText(t *testing.T) {
	const name = `</title><b>"É" {{script}}`
	files := Files(host.App{Name: name}, nil, nil)
	index := string(files[Index])
	testrig.Contains(t, index, "<title>&lt;/title&gt;&lt;b&gt;&#34;É&#34; {{script}}</title>")
	if rest := strings.ReplaceAll(index, "É&#34; {{script}}", ""); strings.Contains(rest, "{{") || strings.Contains(rest, "<b>") {
		t.Errorf("the page has a gap, or markup from the name:\n%s", rest)
	}
	var m manifest
	if err := json.Unmarshal(files[Manifest], &m); err != nil || m.Name != name {
		t.Errorf("the manifest has %q, %v", m.Name, err)
	}
}

func TestIconsAreTheAppsOwn(t *testing.T) {
	files := Files(host.App{Name: "dot", Icon: func(s *screen.Screen) {
		s.Paper(screen.Blue)
		s.Cls()
		s.Print(screen.At(2, 2), screen.Paper(screen.Red), screen.Text(" "))
	}}, nil, nil)
	var m manifest
	if err := json.Unmarshal(files[Manifest], &m); err != nil || len(m.Icons) != 3 {
		t.Fatal(m, err)
	}
	for _, icon := range m.Icons {
		img := testrig.DecodePNG(t, files[icon.Src])
		side := img.Rect.Dx()
		if fmt.Sprintf("%dx%d", side, img.Rect.Dy()) != icon.Sizes || img.RGBAAt(0, 0) != (color.RGBA{B: 192, A: 255}) ||
			img.RGBAAt(side/2, side/2) != (color.RGBA{R: 192, A: 255}) || img.RGBAAt(side/2-1, side/2) != img.RGBAAt(0, 0) {
			t.Errorf("%v is not the app's icon", icon)
		}
	}
}

func TestAnyChangeMakesANewWorker(t *testing.T) {
	workers := map[string]bool{}
	for _, files := range []map[string][]byte{
		Files(host.App{Name: "a"}, []byte("1"), []byte("1")),
		Files(host.App{Name: "a"}, []byte("1"), []byte("1")),
		Files(host.App{Name: "a"}, []byte("2"), []byte("1")),
		Files(host.App{Name: "a"}, []byte("1"), []byte("2")),
		Files(host.App{Name: "a", Description: "New."}, []byte("1"), []byte("1")),
	} {
		workers[string(files[Worker])] = true
	}
	if len(workers) != 4 {
		t.Errorf("four releases have %d workers", len(workers))
	}
}
