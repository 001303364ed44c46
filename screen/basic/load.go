package basic

import (
	"path/filepath"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen/host"
)

// Load returns an app that runs the program in a file, machine code and all: a listing, a .tap,
// a .tzx, a +3DOS file or a 48K snapshot. The name is for the app's title and for messages,
// and the content decides the format. The error lists each mistake in a listing, by line and
// column. With no name and no data, the app opens at BASIC's prompt.
//
// Besides --seed, which sets the frame counter at the start, the app takes these:
//
//	--speed N|max     how many times as fast as a Spectrum it runs, from 0.1 to 2000
//	--arrows KEYS     the four keys that up, down, left and right press, such as qaop
//	--rom FILE        runs that 16K ROM on the Z80, and loads the program into it
//	--keyboard early  reads 255 for no key, as an issue 2 Spectrum does, and not 191
//
// Esc is BREAK, and Tab hurries while it is held. Once the program has stopped, Enter runs
// it again, and anything else that is typed is a direct command. What it SAVEs is its saved state.
func Load(name string, data []byte) (host.App, error) {
	source := &listing.Source{Name: "BASIC"}
	if name != "" || len(data) > 0 {
		var err error
		source, err = listing.Open(name, data)
		if err != nil {
			return host.App{}, err
		}
	}
	app := session.App(source, func(env host.Env, o session.Options) (host.Program, error) {
		rest, err := o.Take(env)
		if err != nil {
			return nil, err
		}
		if len(rest) > 0 {
			return nil, noSuchOption(filepath.Base(source.Name), rest[0])
		}
		return &Program{session.OfBASIC(source, o)}, nil
	})
	app.Options = []string{"speed", "arrows", "keyboard"}
	return app, nil
}

// ParseKeys reads a list of a Spectrum's keys, such as "qaop" or "q,a,o,p,space". The keys
// with names are space, enter, backspace, up, down, left, right and comma.
func ParseKeys(text string) ([]host.Key, error) { return session.ParseKeys(text) }
