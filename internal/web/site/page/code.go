//go:build !js

package page

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Code is a program compiled for the browser, with what a page needs to run it.
type Code struct {
	Wasm    []byte
	Runtime []byte // wasm_exec.js, from the toolchain that built the wasm
	// Sources holds the folder assets/web, of the same version as the wasm.
	Sources fs.FS
	// Workbench adds the workbench to the page. Only zxnim's own wasm has its other half.
	Workbench bool
}

// source joins some files of assets/web.
func (c Code) source(names ...string) (text []byte) {
	for _, name := range names {
		data, _ := fs.ReadFile(c.Sources, "web/"+name) // the compiler has read it, to embed it
		text = append(text, data...)
	}
	return text
}

// imported matches the end of an import statement, where it names a module.
var imported = regexp.MustCompile(`"\.\.?/[\w./-]+\.js";`)

// modules returns a module and all that it imports, by the names that they have in a site, and its
// own name there. Modules may import each other, so each is named for the content of them all.
func (c Code) modules(main string) (published map[string][]byte, name string) {
	sources := map[string][]byte{}
	resolve := func(from string, mention []byte) string {
		return path.Join(path.Dir(from), strings.Trim(string(mention), `";`))
	}
	var read func(name string)
	read = func(name string) {
		if _, seen := sources[name]; !seen {
			sources[name] = c.source(name)
			for _, mention := range imported.FindAll(sources[name], -1) {
				read(resolve(name, mention))
			}
		}
	}
	read(main)

	prefix := "zxnim-" + Digest(c.source(slices.Sorted(maps.Keys(sources))...)) + "-"
	rename := func(name string) string { return prefix + strings.ReplaceAll(name, "/", "-") }
	published = map[string][]byte{}
	for name, text := range sources {
		published[rename(name)] = imported.ReplaceAllFunc(text, func(mention []byte) []byte {
			return []byte(`"./` + rename(resolve(name, mention)) + `";`)
		})
	}
	return published, rename(main)
}
