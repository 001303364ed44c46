// Package script reads, plays and records .zxs scripts: plain text that drives
// a program in virtual time.
package script

import (
	"errors"
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/screen/host"
)

// The limits of a script.
const (
	maxSize  = 1 << 20   // bytes
	maxTicks = 5_000_000 // over a day of play
)

// Script is a script with no mistakes in it. It keeps only its text, and parses
// each line again as it plays, so a long one needs no more memory than that.
type Script struct {
	name, text string
	programs   map[string]host.App // that it loads, by path

	checks, loads bool
	timed         bool // its last input is followed by a wait, an until or a snap
}

// Load reads and parses a script file.
func Load(app host.App, path string) (*Script, error) {
	data, err := files.Read(path, maxSize)
	if err != nil {
		return nil, err
	}
	return Decode(app, path, data)
}

// Decode is Load for a file that has been read.
func Decode(app host.App, name string, data []byte) (*Script, error) {
	if len(data) > maxSize {
		return nil, fmt.Errorf("%s: the file is over the limit of %d bytes", name, maxSize)
	}
	return Parse(app, name, files.DecodeText(data))
}

// Parse checks every line of a script, and has the app, or the program that the script
// loads, check its start and saved lines. An error starts with "name:line:".
func Parse(app host.App, name, text string) (*Script, error) {
	if strings.ContainsRune(text, 0) {
		return nil, errors.New(name + ":1: this is not a text file, so it is not a script")
	}
	s := &Script{name: name, text: text, programs: map[string]host.App{}}
	snaps := map[string]int{}
	err := s.each(func(line int, c command) (err error) {
		s.checks = s.checks || c.verb == expect || c.verb == until || c.verb == snap
		s.timed = c.verb == wait || c.verb == until || c.verb == snap || s.timed && c.verb == expect
		switch c.verb {
		case load:
			s.loads = true
			app, err = s.program(c.text)
			return err
		case snap:
			if earlier, taken := snaps[c.text]; taken {
				return fmt.Errorf("line %d already has a snap named %s", earlier, c.text)
			}
			snaps[c.text] = line
		}
		return objection(app, c)
	})
	if err == nil {
		err = s.fits(maxTicks)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// objection returns why the app would refuse a command, if it would.
func objection(app host.App, c command) error {
	switch {
	case c.verb == start:
		r, err := host.Start(app, c.env)
		if err != nil {
			return err
		}
		return r.Close()
	case (c.verb == saved || c.verb == stored) && app.CheckSaved != nil:
		if err := app.CheckSaved([]byte(c.text)); err != nil {
			return fmt.Errorf("cannot use the saved state: %w", err)
		}
	}
	return nil
}

// Checks reports whether the script has an expect, an until or a snap.
func (s *Script) Checks() bool { return s.checks }

// ChoosesItsEnd reports whether the script's last input is followed by a wait, an until or a snap.
func (s *Script) ChoosesItsEnd() bool { return s.timed }

// fits refuses a script whose input and waits alone take more than limit ticks.
func (s *Script) fits(limit int) error {
	ticks := 0
	return s.each(func(_ int, c command) error {
		ticks += c.ticks
		if ticks > limit {
			return tooLong(limit)
		}
		return nil
	})
}

func tooLong(limit int) error { return fmt.Errorf("the script runs past the limit of %d ticks", limit) }

// each calls do with every command, and puts the place in front of any error.
func (s *Script) each(do func(line int, c command) error) error {
	line := 0
	for text := range strings.Lines(s.text) {
		line++
		c, err := parseLine(text)
		c.env.ReadFile = s.readFile
		if err == nil && c.verb != "" {
			err = do(line, c)
		}
		if report, ok := errors.AsType[*ReportError](err); ok && report.place != "" {
			return err // which has the line where the program stopped
		}
		if err != nil {
			return fmt.Errorf("%s%w", s.place(line), err)
		}
	}
	return nil
}

func (s *Script) place(line int) string { return fmt.Sprintf("%s:%d: ", s.name, line) }
