//go:build !js

package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"regexp"

	"github.com/zxnim/zxnim/internal/web/site/page"
)

// Release f1ded31 wrote no ledger. Its worker lists the files, with the page's digest, and
// the page names the program.
var (
	releaseInWorker = regexp.MustCompile("JSON.parse\\(`(.*)`\\)")
	namesInPage     = regexp.MustCompile(`(?s)<meta name="description" content="(.*?)">.*?<title>(.*?)</title>`)
	iconInManifest  = regexp.MustCompile(`"src":"zxnim-[0-9a-f]{16}\.png",`)
)

// What that release wrote: its worker without the list, and its manifest without the icons' names.
const (
	bareWorkerDigest = "039b45a5ed9b43dd"
	bareManifest     = `{"name":%s,"description":%s,"start_url":"./","display":"standalone",` +
		`"background_color":"#000000","theme_color":"#000000","icons":[{"sizes":"192x192","purpose":"any"},` +
		`{"sizes":"512x512","purpose":"any"},{"sizes":"512x512","purpose":"maskable"}]}`
)

// inferLedger returns the ledger of a folder that release f1ded31 wrote, or else an empty one.
func inferLedger(folder fs.FS) ledger {
	content := func(name string) []byte {
		data, _ := fs.ReadFile(folder, name) // a file that cannot be read is not recognised
		return withLF(data)
	}
	worker, manifest := content(page.Worker), content(page.Manifest)
	list, names := releaseInWorker.FindSubmatch(worker), namesInPage.FindStringSubmatch(string(content(page.Index)))
	var release struct {
		ID    string
		Files []string
	}
	if list == nil || names == nil || json.Unmarshal(list[1], &release) != nil {
		return ledger{}
	}
	l := ledger{Name: html.UnescapeString(names[2]), Files: map[string]string{page.Index: release.ID}}
	for _, name := range release.Files {
		if hashed := hashedNames.FindStringSubmatch(name); hashed != nil {
			l.Files[name] = hashed[1]
		}
	}
	if page.Digest(bytes.Replace(worker, list[1], nil, 1)) == bareWorkerDigest {
		l.Files[page.Worker] = page.Digest(worker)
	}
	name, _ := json.Marshal(l.Name)
	description, _ := json.Marshal(html.UnescapeString(names[1]))
	if string(iconInManifest.ReplaceAll(manifest, nil)) == fmt.Sprintf(bareManifest, name, description) {
		l.Files[page.Manifest] = page.Digest(manifest)
	}
	return l
}
