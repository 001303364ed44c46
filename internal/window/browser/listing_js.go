package browser

import (
	"encoding/base64"
	"syscall/js"
)

// Listing is a BASIC file that the page carries: see assets/web/play.js.
type Listing struct {
	Name string
	Data []byte
	ROM  []byte
	Args []string
	Keys string
}

// CarriedListing returns the page's BASIC file, and false if it has none.
func CarriedListing() (Listing, bool) {
	if !bridge.Truthy() || !bridge.Get("listing").Truthy() {
		return Listing{}, false
	}
	carried := bridge.Get("listing")
	l := Listing{Name: carried.Get("name").String(), Keys: carried.Get("keys").String()}
	l.Data, _ = base64.StdEncoding.DecodeString(carried.Get("data").String()) // what is not a program is refused later
	if rom := carried.Get("rom"); rom.Truthy() {
		l.ROM, _ = base64.StdEncoding.DecodeString(rom.String())
	}
	for i, args := 0, carried.Get("args"); args.Type() == js.TypeObject && i < args.Length(); i++ {
		l.Args = append(l.Args, args.Index(i).String())
	}
	return l, true
}
