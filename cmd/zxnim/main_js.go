package main

import (
	"context"
	"log"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/host"
	"github.com/zxnim/zxnim/cmd/internal/page"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/cmd/internal/window"
)

// This build must not import cobra or net/http: net/http alone adds 1.8 MB to the download.

func main() {
	warn := func(line string) { log.Print(line) }
	if err := window.Run(context.Background(), window.Options{Start: start, Warn: warn}); err != nil {
		log.Fatal(err) // the page tells the player that the game has stopped
	}
}

func start() (*host.Host, error) {
	store := save.NewStore(page.Storage{})
	saved, notice := store.Load()
	resume := page.WasPlaying() && saved.Game != nil
	options, err := setup.ParseQuery(page.Query())
	if err != nil && !resume {
		page.Alert("This link has a mistake: " + err.Error() + ".")
	}
	g := game.New(game.Config{Options: options.Seeded(setup.RandomSeed()), Saved: saved, Resume: resume, Browser: true})
	h := host.New(g, store, host.Services{
		SavePicture: page.SavePicture, CopyLink: page.CopyLink, Announce: page.Announce,
		Saved: func(c save.Change) {
			if c.Game != nil {
				page.MarkPlaying()
			}
		},
	})
	h.Tell(notice)
	return h, nil
}
