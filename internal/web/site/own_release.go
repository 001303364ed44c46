//go:build release && !js

package site

import (
	"context"
	"embed"
	"path"

	"github.com/zxnim/zxnim/assets"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

// builtSite is written by "zxnim web -o" before a release is compiled.
//
//go:embed site/*.wasm site/zxnim-????????????????.js
var builtSite embed.FS

// OwnCode returns the code that was built into this release.
func OwnCode(context.Context) (page.Code, error) {
	code := page.Code{Sources: assets.Web()}
	files, err := read(builtSite, "site")
	for name, data := range files {
		if path.Ext(name) == ".wasm" {
			code.Wasm = data
		} else {
			code.Runtime = data
		}
	}
	return code, err
}
