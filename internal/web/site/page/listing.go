//go:build !js

package page

import "github.com/zxnim/zxnim/screen/host"

// Listing is a BASIC file that a page carries for zxnim's own wasm to run. It is
// described where it is read, in assets/web/play.js.
type Listing struct {
	Name  string   `json:"name"`
	Data  []byte   `json:"data"`
	ROM   []byte   `json:"rom,omitempty"`
	Args  []string `json:"args"`
	Keys  string   `json:"keys"`
	Cover bool     `json:"cover,omitempty"`

	Place   string `json:"place,omitempty"`
	Version string `json:"version,omitempty"`
	Mistake string `json:"mistake,omitempty"`
}

// Files is [Files] for a page that carries the listing. The app gives its name and cover.
func (l Listing) Files(app host.App, code Code) map[string][]byte {
	l.Cover = app.Cover != nil
	return files(app, code, &l)
}
