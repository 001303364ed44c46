package page

// Listing is a Spectrum program that a page carries as JSON, for zxnim's own wasm to run.
type Listing struct {
	Name string   `json:"name"`
	Data []byte   `json:"data"`
	ROM  []byte   `json:"rom,omitempty"`
	Args []string `json:"args"`
	Keys string   `json:"keys"`

	// The rest is for assets/web/play.js.
	Cover      bool   `json:"cover,omitempty"`      // it has a loading screen of its own
	SavePrefix string `json:"savePrefix,omitempty"` // tells it from other files that were served at this address
	Version    string `json:"version,omitempty"`    // what the server answers until the file is saved again
	Mistake    string `json:"mistake,omitempty"`    // why it cannot be run
}
