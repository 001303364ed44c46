//go:build release

package web

import (
	"context"
	"embed"
)

// builtSite is written by "zxnim web -o" before a release is compiled.
//
//go:embed site
var builtSite embed.FS

// Build returns the site that was built into this release.
func Build(context.Context, func()) (Site, error) {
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
