// Package script reads, plays and records .zxs scripts: plain text that drives
// the game in virtual time.
package script

import (
	"errors"
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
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
	checks     bool
}

// Load reads and parses a script file.
func Load(path string) (*Script, error) {
	text, err := files.ReadText(path, maxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse checks every line of a script. An error starts with "name:line:".
func Parse(name, text string) (*Script, error) {
	if strings.ContainsRune(text, 0) {
		return nil, errors.New(name + ":1: this is not a text file, so it is not a script")
	}
	s := &Script{name: name, text: text}
	snaps := map[string]int{}
	err := s.each(func(line int, c command) error {
		s.checks = s.checks || c.verb == expect || c.verb == snap
		if c.verb != snap {
			return nil
		}
		if earlier, taken := snaps[c.text]; taken {
			return fmt.Errorf("line %d already has a snap named %s", earlier, c.text)
		}
		snaps[c.text] = line
		return nil
	})
	if err == nil {
		err = s.fits(maxTicks)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Checks reports whether the script has an expect or a snap.
func (s *Script) Checks() bool { return s.checks }

// fits refuses a script whose input and waits alone take more than limit ticks.
func (s *Script) fits(limit int) error {
	ticks := 0
	return s.each(func(_ int, c command) error {
		if ticks += c.ticks; ticks > limit {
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
		if err == nil && c.verb != "" {
			err = do(line, c)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", s.name, line, err)
		}
	}
	return nil
}
