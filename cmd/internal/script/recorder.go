package script

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/internal/files"
)

const recordingMark = "# Recorded by zxnim."

// Create opens a file to record to. It replaces an earlier recording, and nothing else.
func Create(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if text, _ := files.ReadText(path, maxSize); !strings.HasPrefix(text, recordingMark) {
			return nil, fmt.Errorf("cannot record to %s: it holds something other than a recording", path)
		}
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot record to %s: %w", path, files.Cause(err))
	}
	return file, nil
}

// Recorder writes a run of the game as a script. It writes each event as it
// comes, so a crash leaves the script that reproduces it.
type Recorder struct {
	w    io.Writer
	game *game.Game
	idle int // ticks since the last event
	err  error
}

// NewRecorder starts a script for a game that was made from config and has not yet ticked.
func NewRecorder(w io.Writer, config game.Config, g *game.Game) *Recorder {
	r := &Recorder{w: w, game: g}
	r.write(recordingMark + " See its last screen with: zxshot take --script FILE -o screen.png")
	if config.Saved != (save.State{}) {
		r.write(saved, string(config.Saved.Encode()))
	}
	r.write(start, config.Options.Args()...)
	return r
}

// Record notes the event of the tick that is about to happen.
func (r *Recorder) Record(e game.Event) {
	if e.Kind == game.None {
		r.idle++
		return
	}
	r.catchUp()
	switch e.Kind {
	case game.Char:
		r.write(typing, strconv.Quote(string(e.Char)))
	case game.Click:
		r.write(click, strconv.Itoa(e.Row), strconv.Itoa(e.Col))
	case game.Notice:
		r.write(notice, strconv.Quote(e.Text))
	default:
		for _, k := range keyNames {
			if k.kind == e.Kind {
				r.write(key, k.name)
				break
			}
		}
	}
}

// Finish ends the script with a snap, and returns the first error in writing it.
func (r *Recorder) Finish() error {
	r.catchUp()
	r.write(snap, "end")
	return r.err
}

// catchUp accounts for the ticks that had no event. A settled game does not
// change, so settle stands for them however many they were.
func (r *Recorder) catchUp() {
	switch {
	case r.idle == 0:
	case r.game.Settled():
		r.write(settle)
	default:
		r.write(wait, strconv.Itoa(r.idle))
	}
	r.idle = 0
}

func (r *Recorder) write(verb string, args ...string) {
	if r.err == nil {
		_, r.err = fmt.Fprintln(r.w, strings.Join(append([]string{verb}, args...), " "))
	}
}
