// Package site builds the game's static site, and serves it or writes it to a folder.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

const indexName = "index.html"

// Site is the content of each file, by name. Every file but index.html has a hash
// of its content in its name, so no cache can mix two releases.
type Site map[string][]byte

// newSite wraps a compiled game, and the Go runtime's script from the same toolchain, in the page.
func newSite(app host.App, wasm, runtime []byte) (Site, error) {
	wasmName, runtimeName := hashedName(wasm, ".wasm"), hashedName(runtime, ".js")
	var sources [3]string
	for i, name := range []string{indexName, "page.css", "page.js"} {
		data, err := fs.ReadFile(assets.Web(), "web/"+name)
		if err != nil {
			return nil, err
		}
		sources[i] = string(data)
	}
	loading, icon := screen.New(), screen.New()
	app.Cover(loading)
	app.Icon(icon)
	borderless := loading.Frame()
	borderless.Borderless = true

	// The style, script and pictures go inside the page, so that one request shows the loading screen.
	page := strings.NewReplacer(
		"{{style}}", sources[1], "{{script}}", sources[2],
		"{{wasm}}", wasmName, "{{wasm-size}}", strconv.Itoa(len(wasm)), "{{runtime}}", runtimeName,
		"{{loading}}", dataURL(picture.Encode(borderless)),
		"{{icon}}", dataURL(picture.Encode(picture.Corner(icon.Frame(), host.IconCells, 2))),
	).Replace(sources[0])
	return Site{indexName: []byte(page), wasmName: wasm, runtimeName: runtime}, nil
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

func hashedName(data []byte, ext string) string { return "zxnim-" + digest(data) + ext }

func dataURL(png []byte) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)
}
