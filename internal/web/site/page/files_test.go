//go:build !js

package page

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/color"
	"path"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

var code = Code{Wasm: []byte("wasm"), Runtime: []byte("runtime"), Sources: assets.Web()}

func TestANameStaysText(t *testing.T) {
	const name = `</title><b>"É" {{loader}}`
	files := Files(host.App{Name: name}, code)
	index := string(files[Index])
	testrig.Contains(t, index, "<title>&lt;/title&gt;&lt;b&gt;&#34;É&#34; {{loader}}</title>")
	if rest := strings.ReplaceAll(index, "É&#34; {{loader}}", ""); strings.Contains(rest, "{{") || strings.Contains(rest, "<b>") {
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
	}}, code)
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

func TestThePageListsEveryFileThatItsWorkerMustKeep(t *testing.T) {
	files := Files(host.App{Name: "a"}, code)
	_, list, _ := strings.Cut(string(files[Index]), "data-files=")
	for name, data := range files {
		sum := sha256.Sum256(data)
		switch path.Ext(name) {
		case ".png", ".webmanifest":
			testrig.Contains(t, list, name+" ")
		case ".js", ".css", ".wasm":
			if name != Worker {
				testrig.InOrder(t, list, name, "#sha256-"+base64.StdEncoding.EncodeToString(sum[:]))
			}
		}
	}
	testrig.Contains(t, string(files[Manifest]), `"start_url":"index.html"`) // not every host has a page for a folder
}
