//go:build release && !js

package site

import (
	"context"
	"embed"
)

// builtSite is written by "zxnim web -o" before a release is compiled.
//
//go:embed site
var builtSite embed.FS

// Own returns the site that was built into this release.
func Own(context.Context, func()) (Site, error) {
	files, err := read(builtSite, "site")
	delete(files, ledgerFile)
	return newSite(nameIn(files), "github.com/zxnim/zxnim/cmd/zxnim", files), err
}
