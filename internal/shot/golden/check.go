package golden

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"time"

	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen/host"
)

// Checker checks an app against goldens.
type Checker struct {
	App         host.App
	Update      bool          // rewrite the files that differ, instead of failing
	HowToUpdate string        // what a failure tells its reader to use, such as "--update"
	Patience    time.Duration // with a tick, as in [script.Player]
}

// Result is the outcome of a check.
type Result struct {
	Scripts  int // 1, or 0 for a note or a failure from the search
	Snaps    int
	Failures []string
	Notes    []string // what was updated, what is unused, and warnings about snaps
	Warnings []error  // of the programs that the script runs
}

// Totals count the results of several checks.
type Totals struct{ Scripts, Snaps, Failures int }

func (t Totals) String() string {
	return count(t.Scripts, "script") + ", " + count(t.Snaps, "snap") + ", " + count(t.Failures, "failure")
}

// CheckAll checks all that Find finds, on every core. It reports each result
// in Find's order, as soon as those before it are known.
func (c Checker) CheckAll(paths []string, report func(Result)) (totals Totals) {
	const lookAhead = 1024 // so that one slow script does not idle the other cores
	inOrder, cores := make(chan chan Result, lookAhead), make(chan struct{}, runtime.GOMAXPROCS(0))
	go func() {
		defer close(inOrder)
		Find(paths, func(found Found) {
			result := make(chan Result, 1)
			inOrder <- result
			cores <- struct{}{}
			go func() {
				result <- c.Check(found)
				<-cores
			}()
		})
	}()
	for next := range inOrder {
		result := <-next
		totals.Scripts += result.Scripts
		totals.Snaps += result.Snaps
		totals.Failures += len(result.Failures)
		report(result)
	}
	return totals
}

// Check plays a script against its goldens. Anything else that Find has found
// already has its result.
func (c Checker) Check(found Found) Result {
	r := found.Result
	if found.Script != "" {
		r.Scripts = 1
		if err := c.play(found.Script, &r); err != nil {
			r.Failures = append(r.Failures, err.Error())
		}
	}
	return r
}

func (c Checker) play(path string, r *Result) error {
	s, err := script.Load(c.App, path)
	if err != nil {
		return err
	}
	r.Warnings = s.Warnings()
	if !s.Checks() {
		return errors.New(path + ": it checks nothing: give it a snap or an expect")
	}
	folder := c.Folder(stem(path), filepath.Base(path))
	player := script.Player{App: c.App, Patience: c.Patience}
	player.OnWarning = func(warning error) { r.Warnings = append(r.Warnings, warning) }
	var heard Sounds
	player.OnTick = func(_ *host.Runner, out host.Output) error {
		heard.Hear(out)
		return nil
	}
	player.OnSnap = func(runner *host.Runner, line int, name string) error {
		r.Snaps++
		place := fmt.Sprintf("%s:%d: snap %s: ", path, line, name)
		if warning := Warning(name); warning != "" {
			r.Notes = append(r.Notes, place+warning)
		}
		if err := folder.Snap(name, runner.Program().Screen().Frame(), &heard); err != nil {
			r.Failures = append(r.Failures, place+player.WithCause(err).Error())
		}
		return nil
	}
	if err := playWhole(&player, s, path); err != nil {
		return err
	}
	if len(r.Failures) == 0 {
		updated, err := folder.Finish()
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		r.Notes = append(r.Notes, updated...)
	}
	r.Notes = append(r.Notes, folder.Unused()...)
	return nil
}

// playWhole plays a script and closes its program.
func playWhole(player *script.Player, s *script.Script, path string) error {
	playErr := player.WithCause(player.Play(s))
	closeErr := player.Close()
	if _, placed := errors.AsType[*script.ReportError](closeErr); closeErr != nil && !placed {
		closeErr = fmt.Errorf("%s: %w", path, closeErr)
	}
	return cmp.Or(playErr, closeErr)
}
