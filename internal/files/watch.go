package files

import (
	"context"
	"os"
	"time"
)

// watchInterval is short enough to seem at once, and long enough for an editor to finish a save.
const watchInterval = 150 * time.Millisecond

// Watch sends a value each time that a file has been saved or removed, and has then
// rested for a moment. It goes by the path, so it follows an editor that saves by
// renaming. The channel is closed when ctx is done.
func Watch(ctx context.Context, path string) <-chan struct{} {
	changes := make(chan struct{}, 1)
	told := stampOf(path)
	go func() {
		defer close(changes)
		for seen := told; ctx.Err() == nil; {
			now := stampOf(path)
			if now == seen && now != told && len(changes) == 0 {
				told = now
				changes <- struct{}{}
			}
			seen = now
			time.Sleep(watchInterval)
		}
	}()
	return changes
}

// stamp tells one state of a file from another. It is zero if there is no file.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}
