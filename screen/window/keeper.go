//go:build !js

package window

import (
	"context"
	"io/fs"
	"os"
	"time"

	"github.com/zxnim/zxnim/internal/window/store"
)

// lookEvery is how often the saved file is checked for another window's changes.
const lookEvery = time.Second

// keeper does the store's slow work, so that no tick waits for a disk or a lock.
// A sync on macOS can take many ticks.
type keeper struct {
	store   *store.Store
	file    store.File
	changed chan struct{}
	news    chan struct{} // signals that the store has something for the program
}

func newKeeper(s *store.Store, file store.File) *keeper {
	return &keeper{s, file, make(chan struct{}, 1), make(chan struct{}, 1)}
}

func (k *keeper) flushSoon() { nudge(k.changed) }

func (k *keeper) run(ctx context.Context) {
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	var seen fs.FileInfo
	for {
		select {
		case <-ctx.Done():
			return
		case <-k.changed:
			k.store.Flush()
		case <-look.C:
			now, err := k.file.Stat()
			if err != nil || os.SameFile(now, seen) && now.ModTime().Equal(seen.ModTime()) && now.Size() == seen.Size() {
				continue
			}
			seen = now
			k.store.Look()
		}
		if k.store.HasNews() {
			nudge(k.news)
		}
	}
}
