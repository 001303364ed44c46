package script

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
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

// Recorder writes a run as a script. It writes each event as it comes, so a crash
// leaves the script that reproduces it.
type Recorder struct {
	w      io.Writer
	runner *host.Runner
	idle   int // ticks since the last event
	busy   int // how many of those began with the run unsettled
	named  int // ticks for which a click on a name could still begin a double click
	err    error
}

// NewRecorder starts a script for a run that began with env and has not yet ticked.
func NewRecorder(w io.Writer, env host.Env, runner *host.Runner) *Recorder {
	r := &Recorder{w: w, runner: runner}
	r.write(recordingMark + " It replays to the same screen as a screenshot test.")
	if len(env.Saved) > 0 {
		r.write(saved, bare(string(env.Saved)))
	}
	var args []string
	for _, arg := range env.Args {
		if arg == "" || strings.ContainsAny(arg, ` #"“`) || bare(arg) != arg {
			arg = strconv.Quote(arg)
		}
		args = append(args, arg)
	}
	seedOption := drawnSeed
	if env.Seeded {
		seedOption = "--seed"
	}
	args = append(args, seedOption, strconv.FormatUint(uint64(env.Seed), 10))
	for _, name := range settingNames {
		if *setting(&env.Settings, name) {
			args = append(args, "--"+name)
		}
	}
	if env.Browser {
		args = append(args, "--browser")
	}
	r.write(start, args...)
	return r
}

// bare returns saved bytes as they are if a line can hold them so, and else quoted.
func bare(text string) string {
	unprintable := func(r rune) bool { return !strconv.IsPrint(r) || r == utf8.RuneError }
	if text != strings.TrimSpace(text) || strings.HasPrefix(text, `"`) || strings.ContainsFunc(text, unprintable) {
		return strconv.Quote(text)
	}
	return text
}

// Record notes the event of the tick that is about to happen.
func (r *Recorder) Record(e host.Event) {
	r.named = max(0, r.named-1)
	if r.runner.Resolve(e).Kind == host.None {
		if r.idle++; !r.runner.Settled() {
			r.busy = r.idle
		}
		return
	}
	r.catchUp()
	switch e.Kind {
	case host.Press, host.Release:
		r.recordKey(e)
	case host.Click:
		r.recordClick(e)
	case host.Point:
		if e.Row < 0 {
			r.write(point, away)
		} else {
			r.write(point, strconv.Itoa(e.Row), strconv.Itoa(e.Col))
		}
	case host.Notice:
		r.write(notice, strconv.Quote(e.Text))
	case host.Stored:
		r.write(stored, bare(e.Text))
	case host.Adjust:
		r.recordSettings(e.Settings)
	case host.None:
	}
}

func (r *Recorder) recordKey(e host.Event) {
	verb, name := key, e.Key.String()
	if e.Key >= 0 {
		verb, name = typing, strconv.Quote(string(rune(e.Key)))
	}
	if e.Kind == host.Release {
		verb = release
	} else if e.Held {
		verb = hold
	}
	r.write(verb, name)
}

// recordClick writes a control's name where that finds the same control. Such a
// click replays in the control's middle, from where it could pair with a click
// that was too far from the real one; so a cell that soon follows is marked sure.
func (r *Recorder) recordClick(e host.Event) {
	meant := r.runner.Resolve(e)
	if found, _ := r.runner.Find(meant.Text); meant.Text != "" && found == meant {
		r.write(click, strconv.Quote(meant.Text))
		r.named = screen.TicksPerSecond
		return
	}
	args := []string{strconv.Itoa(e.Row), strconv.Itoa(e.Col)}
	if e.Sure || r.named > 0 {
		args = append(args, sure)
	}
	r.write(click, args...)
}

// recordSettings writes the one setting that an Adjust changes.
func (r *Recorder) recordSettings(now host.Settings) {
	was, name := r.runner.Settings(), settingNames[0]
	for _, other := range settingNames {
		if *setting(&now, other) != *setting(&was, other) {
			name = other
		}
	}
	if *setting(&now, name) {
		r.write(set, name, "on")
	} else {
		r.write(set, name, "off")
	}
}

// Err returns the first error in writing the script.
func (r *Recorder) Err() error { return r.err }

// Finish ends the script with a snap, and returns the first error in writing it.
func (r *Recorder) Finish() error {
	r.catchUp()
	r.write(snap, "end")
	return r.err
}

// catchUp accounts for the ticks that had no event. A settled run does not
// change, so settle stands for them however many they were.
func (r *Recorder) catchUp() {
	_, keepsTime := r.runner.Program().(host.Sleeper)
	switch settled := r.runner.Settled() && !keepsTime; {
	case r.idle == 0:
	case settled && r.busy <= settleTicks:
		r.write(settle)
	case settled:
		r.write(wait, strconv.Itoa(r.busy))
	default:
		r.write(wait, strconv.Itoa(r.idle))
	}
	r.idle, r.busy = 0, 0
}

func (r *Recorder) write(verb string, args ...string) {
	if r.err == nil {
		_, r.err = fmt.Fprintln(r.w, strings.Join(append([]string{verb}, args...), " "))
	}
}
