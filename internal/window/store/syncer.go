//go:build !js

package store

import (
	"context"
	"io/fs"
	"os"
	"time"

	"github.com/zxnim/zxnim/internal/window/wakeup"
)

// LookEvery is how often the saved file is checked for another window's changes.
const LookEvery = time.Second

// Disk is a Medium in which a change can be seen without reading it.
type Disk interface {
	Medium
	Stat() (fs.FileInfo, error)
}

// Syncer does the store's slow work, so that no tick waits for a disk or a lock.
// A sync on macOS can take many ticks.
type Syncer struct {
	store   *Store
	file    Disk
	changed wakeup.Signal
	News    wakeup.Signal // signals that the store has something for the program
}

// NewSyncer returns a Syncer for a store that is kept in that file.
func NewSyncer(s *Store, file Disk) *Syncer {
	return &Syncer{s, file, wakeup.New(), wakeup.New()}
}

// FlushSoon has the pending changes written.
func (y *Syncer) FlushSoon() { y.changed.Send() }

// Run works until ctx is done.
func (y *Syncer) Run(ctx context.Context) {
	look := time.NewTicker(LookEvery)
	defer look.Stop()
	var seen fs.FileInfo
	for {
		select {
		case <-ctx.Done():
			return
		case <-y.changed:
			y.store.Flush()
		case <-look.C:
			now, _ := y.file.Stat() // nil if it has gone
			if now == nil && seen == nil || os.SameFile(now, seen) && now.ModTime().Equal(seen.ModTime()) && now.Size() == seen.Size() {
				continue
			}
			seen = now
			y.store.Look()
		}
		if y.store.HasNews() || y.store.HasNotices() {
			y.News.Send()
		}
	}
}
