//go:build !js

package page

import "io/fs"

// Code is a program compiled for the browser, with what a page needs to run it.
type Code struct {
	Wasm   []byte
	Script []byte // the page's half of the host, and Go's runtime
	// Sources holds the folder assets/web, of the same version as the wasm.
	Sources fs.FS
}

// NewCode joins a wasm with its sources, and with wasm_exec.js from the toolchain that built it.
func NewCode(wasm, runtime []byte, sources fs.FS) Code {
	code := Code{Wasm: wasm, Sources: sources}
	code.Script = append(code.source("host/*.js"), runtime...)
	return code
}

// source joins the sources that match some patterns.
func (c Code) source(patterns ...string) (text []byte) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(c.Sources, "web/"+pattern)
		for _, name := range names {
			data, _ := fs.ReadFile(c.Sources, name) // the compiler has read it, to embed it
			text = append(text, data...)
		}
	}
	return text
}
