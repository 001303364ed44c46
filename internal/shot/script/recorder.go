package script

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/screen/host"
)

// spareRoom is the bytes that a Recorder leaves for its Ending, and for the heading
// and the LoadLine that its caller may put first.
const spareRoom = 8 << 10

// LoadLine returns the line that makes a script run the BASIC program at that path.
func LoadLine(path string) string { return "load " + strconv.Quote(filepath.ToSlash(path)) + "\n" }

// Recorder writes a run as a script. It writes each event as it comes, so a crash
// leaves the script that reproduces it. At a script's limits it ends the recording
// early, so that what it has written can still be played.
type Recorder struct {
	w      io.Writer
	runner *host.Runner
	idle   int // ticks since the last event
	busy   int // how many of those began with the run unsettled
	size   int // of the script so far
	ticks  int // the most that it takes to play
	err    error
}

// NewRecorder starts a script for a run that began with env and has not yet ticked.
func NewRecorder(w io.Writer, env host.Env, runner *host.Runner) *Recorder {
	r := &Recorder{w: w, runner: runner}
	if len(env.Saved) > 0 {
		r.write(saved, bare(string(env.Saved)))
	}
	r.write(StartLine(env))
	return r
}

// StartLine returns the line that starts a run from env, without its end.
func StartLine(env host.Env) string {
	args := []string{start}
	for _, arg := range env.Args {
		if arg == "" || strings.ContainsAny(arg, ` #"“`) || bare(arg) != arg {
			arg = strconv.Quote(arg)
		}
		args = append(args, arg)
	}
	seedOption := "--" + drawnSeed
	if env.Seeded {
		seedOption = "--seed"
	}
	args = append(args, seedOption, strconv.FormatUint(uint64(env.Seed), 10))
	for _, name := range settingNames {
		if *setting(&env.Settings, name) {
			args = append(args, "--"+name)
		}
	}
	args = append(args, "--"+dateName, env.Settings.Date.String())
	if env.RunID != 0 {
		args = append(args, "--"+runID, strconv.FormatUint(uint64(env.RunID), 10))
	}
	if env.Browser {
		args = append(args, "--browser")
	}
	return strings.Join(args, " ")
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
	if r.err == nil && r.ticks+r.idle >= maxTicks {
		if _, ticks := r.pause(); r.ticks+ticks >= maxTicks {
			r.cutShort(fmt.Errorf("a script holds only %d ticks", maxTicks))
		}
	}
	if r.err != nil {
		return
	}
	if r.runner.Resolve(e).Kind == host.None {
		r.idle++
		if !r.runner.Settled() {
			r.busy = r.idle
		}
		return
	}
	r.catchUp()
	r.ticks++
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
	case host.None, host.Focus: // only a page has a focus of its own, and a page is not recorded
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
// click replays in the control's middle, and a dropped one does not replay at all,
// so any other is marked sure: the replay must not judge it afresh.
func (r *Recorder) recordClick(e host.Event) {
	meant := r.runner.Resolve(e)
	if found, _ := r.runner.Find(meant.Text); meant.Text != "" && found == meant {
		r.write(click, strconv.Quote(meant.Text))
		return
	}
	args := []string{strconv.Itoa(e.Row), strconv.Itoa(e.Col)}
	if _, guarded := r.runner.Program().(host.Controller); guarded {
		args = append(args, sure)
	}
	r.write(click, args...)
}

// recordSettings writes the one setting that an Adjust changes.
func (r *Recorder) recordSettings(now host.Settings) {
	was, name := r.runner.Settings(), settingNames[0]
	if now.Date != was.Date {
		r.write(set, dateName, now.Date.String())
		return
	}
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

// Err returns why the recording has stopped, if it has.
func (r *Recorder) Err() error { return r.err }

// Ending returns the lines that would end the script now, with a snap.
func (r *Recorder) Ending() string {
	line, _ := r.pause()
	return line + snap + " end\n"
}

// Finish writes the Ending, and returns Err.
func (r *Recorder) Finish() error {
	r.emit(r.Ending())
	return r.err
}

// pause returns the line for the ticks that had no event, and how long it may take
// to play. A settled run does not change, so settle stands for them however many they were.
func (r *Recorder) pause() (line string, ticks int) {
	_, keepsTime := r.runner.Program().(host.Sleeper)
	switch settled := r.runner.Settled() && !keepsTime; {
	case r.idle == 0:
		return "", 0
	case settled && r.busy <= settleTicks:
		return settle + "\n", r.busy
	case settled:
		ticks = r.busy
	default:
		ticks = r.idle
	}
	return wait + " " + strconv.Itoa(ticks) + "\n", ticks
}

func (r *Recorder) catchUp() {
	line, ticks := r.pause()
	r.emit(line)
	r.idle, r.busy, r.ticks = 0, 0, r.ticks+ticks
}

func (r *Recorder) write(verb string, args ...string) {
	line := strings.Join(append([]string{verb}, args...), " ") + "\n"
	if r.size+len(line) > maxSize-spareRoom {
		r.cutShort(fmt.Errorf("a script holds only %d bytes", maxSize))
	}
	r.emit(line)
}

func (r *Recorder) cutShort(why error) {
	if r.err == nil {
		r.emit(r.Ending() + "# The run went on, but " + why.Error() + ".\n")
		r.err = cmp.Or(r.err, why)
	}
}

func (r *Recorder) emit(text string) {
	if r.err == nil && text != "" {
		r.size += len(text)
		_, r.err = io.WriteString(r.w, text)
	}
}
