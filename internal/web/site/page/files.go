//go:build !js

package page

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/screen/host"
)

// The files whose names stay the same from one release to the next.
const (
	Index    = "index.html"
	Manifest = "zxnim.webmanifest"
	Loader   = "zxnim-loader.js" // for a policy that forbids the copy inside the page
	Worker   = "zxnim-worker.js"
)

// Files returns the content of each file of an app's site, by name.
// All but Index, Manifest, Loader and Worker are named for their content, so no cache
// can mix two releases.
func Files(app host.App, code Code) map[string][]byte { return files(app, code, nil) }

// Files is [Files] for a page that carries the listing. The app gives its name and cover.
func (l Listing) Files(app host.App, code Code) map[string][]byte {
	l.Cover = app.Cover != nil
	return files(app, code, &l)
}

func files(app host.App, code Code, listing *Listing) map[string][]byte {
	loader := code.source("page.js")
	r := release{files: map[string][]byte{Loader: loader, Worker: code.source("worker.js")}}
	icon := drawIcon(app)
	icons := []manifestIcon{
		{r.addPicture(icon.png(192, 192)), "192x192", "any"},
		{r.addPicture(icon.png(512, 512)), "512x512", "any"},
		{r.addPicture(icon.png(288, 512)), "512x512", "maskable"}, // a mask may cut all but the middle four fifths
	}
	description := cmp.Or(app.Description, app.Name+", on a ZX Spectrum's screen.")
	r.files[Manifest] = marshal(manifest{app.Name, description, Index, "standalone", "#000000", "#000000", icons})
	r.listed = append(r.listed, Manifest)

	module, style, markup := "play.js", code.source("page.css", "machine.css"), []byte(nil)
	if code.Workbench {
		module, style, markup = "nim.js", append(style, code.source("workbench/workbench.css")...), code.source("workbench/workbench.html")
	}
	main, preloads := r.addModules(code, module)
	gaps := []string{
		"{{main}}", main, "{{preloads}}", preloads,
		"{{name}}", html.EscapeString(app.Name), "{{description}}", html.EscapeString(description),
		"{{manifest}}", Manifest, "{{worker}}", Worker, "{{icon}}", icons[0].Src,
		"{{listing}}", string(marshal(listing)),
		"{{cover}}", r.addPicture(drawCover(app)),
		"{{loader}}", r.need(Loader+"?"+Digest(loader), loader), "{{loader-text}}", string(loader),
		"{{style}}", string(style), "{{workbench}}", string(markup),
		"{{runtime}}", r.need(r.add(code.Runtime, ".js"), code.Runtime),
		"{{wasm}}", r.need(r.add(code.Wasm, ".wasm"), code.Wasm), "{{wasm-size}}", strconv.Itoa(len(code.Wasm)),
	}
	gaps = append(gaps, "{{files}}", strings.Join(r.listed, " "))
	r.files[Index] = []byte(strings.NewReplacer(gaps...).Replace(string(code.source(Index))))
	return r.files
}

// release gathers a site's files, and the list from which worker.js keeps them.
type release struct {
	files  map[string][]byte
	listed []string
}

func (r *release) add(data []byte, ext string) (name string) {
	name = "zxnim-" + Digest(data) + ext
	r.files[name] = data
	return name
}

func (r *release) addPicture(png []byte) (name string) {
	name = r.add(png, ".png")
	r.listed = append(r.listed, name)
	return name
}

// addModules adds a module and what it imports. It returns its name, and links that fetch them all at once.
func (r *release) addModules(code Code, source string) (name, preloads string) {
	modules, name := code.modules(source)
	var links []string
	for _, module := range slices.Sorted(maps.Keys(modules)) {
		r.files[module] = modules[module]
		links = append(links, `<link rel="modulepreload" href="`+r.need(module, modules[module])+`">`)
	}
	return name, strings.Join(links, "\n")
}

// need lists a file that the game cannot do without, with the hash that proves a download whole.
func (r *release) need(url string, data []byte) string {
	sum := sha256.Sum256(data)
	r.listed = append(r.listed, url+"#sha256-"+base64.StdEncoding.EncodeToString(sum[:]))
	return url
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

// marshal escapes "<", so that its JSON can stand inside a page.
func marshal[T manifest | *Listing](value T) []byte {
	data, _ := json.Marshal(value) // strings cannot fail
	return data
}
