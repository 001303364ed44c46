//go:build !js

package page

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/screen/host"
)

// The files whose names stay the same from one release to the next.
const (
	Index    = "index.html"
	Manifest = "zxnim.webmanifest"
	Worker   = "zxnim-worker.js"
)

// Files returns the content of each file of an app's site, by name. Wasm is the app
// compiled for the browser, and runtime is wasm_exec.js from the same toolchain.
// All but Index, Manifest and Worker are named for their content, so no cache can
// mix two releases.
func Files(app host.App, wasm, runtime []byte) map[string][]byte {
	files := map[string][]byte{}
	add := func(data []byte, ext string) string {
		name := "zxnim-" + Digest(data) + ext
		files[name] = data
		return name
	}
	wasmName := add(wasm, ".wasm")
	runtimeName := add([]byte(source("host/*.js")+string(runtime)), ".js")
	icon := drawIcon(app)
	icons := []manifestIcon{
		{add(icon.png(192, 192), ".png"), "192x192", "any"},
		{add(icon.png(512, 512), ".png"), "512x512", "any"},
		{add(icon.png(288, 512), ".png"), "512x512", "maskable"}, // a mask may cut all but the middle four fifths
	}
	description := cmp.Or(app.Description, app.Name+", on a ZX Spectrum's screen.")
	files[Manifest] = marshal(manifest{app.Name, description, "./", "standalone", "#000000", "#000000", icons})

	// The style, the loader and the cover are inside the page, so that one request shows the loading screen.
	files[Index] = []byte(strings.NewReplacer(
		"{{name}}", html.EscapeString(app.Name), "{{description}}", html.EscapeString(description),
		"{{style}}", source("page.css")+source("machine.css"), "{{script}}", source("page.js"),
		"{{wasm}}", wasmName, "{{wasm-size}}", strconv.Itoa(len(wasm)), "{{runtime}}", runtimeName,
		"{{manifest}}", Manifest, "{{worker}}", Worker, "{{touch-icon}}", icons[0].Src,
		"{{cover}}", dataURL(drawCover(app)), "{{icon}}", dataURL(icon.png(64, 64)),
	).Replace(source(Index)))

	sum := sha256.Sum256(wasm)
	kept := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return name == Index })
	about := release{Digest(files[Index]), wasmName, "sha256-" + base64.StdEncoding.EncodeToString(sum[:]), runtimeName, kept}
	files[Worker] = []byte(strings.Replace(source("worker.js"), "{{release}}", string(marshal(about)), 1))
	return files
}

// Digest returns a short hash of a file's content.
func Digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

type manifest struct {
	Name        string         `json:"name"`
	Description string         `json:"description"`
	Start       string         `json:"start_url"`
	Display     string         `json:"display"`
	Background  string         `json:"background_color"`
	Theme       string         `json:"theme_color"`
	Icons       []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Src     string `json:"src"`
	Sizes   string `json:"sizes"`
	Purpose string `json:"purpose"`
}

// release is what worker.js is told of the files that it keeps.
type release struct {
	ID        string   `json:"id"`
	Wasm      string   `json:"wasm"`
	Integrity string   `json:"integrity"`
	Runtime   string   `json:"runtime"`
	Files     []string `json:"files"`
}

func marshal[T manifest | release](value T) []byte {
	data, _ := json.Marshal(value) // strings cannot fail
	return data
}

// source joins the files of assets/web that match a pattern. They are built in, so reading cannot fail.
func source(pattern string) string {
	var text strings.Builder
	names, _ := fs.Glob(assets.Web(), "web/"+pattern)
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Web(), name)
		text.Write(data)
	}
	return text.String()
}

func dataURL(png []byte) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)
}
