//go:build release

package site

import (
	"context"
	"embed"

	"github.com/zxnim/zxnim/screen/host"
)

// builtSite is written by "zxnim web -o" before a release is compiled.
//
//go:embed site
var builtSite embed.FS

// Build returns the site that was built into this release.
func Build(context.Context, host.App, func()) (Site, error) {
	entries, err := builtSite.ReadDir("site")
	if err != nil {
		return nil, err
	}
	site := Site{}
	for _, entry := range entries {
		if site[entry.Name()], err = builtSite.ReadFile("site/" + entry.Name()); err != nil {
			return nil, err
		}
	}
	return site, nil
}
