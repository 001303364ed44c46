// Package store keeps a program's saved state, which it does not understand, safe
// from other windows, full disks and damage.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/zxnim/zxnim/screen/host"
)

// MaxSize is the most that a program may save, in bytes.
const MaxSize = 4 << 20

// Medium is a place that holds saved state: a file, or a browser's storage. Its
// errors give a cause but no path, so as to fit the screen.
type Medium interface {
	// Read returns what is stored, or an error that wraps fs.ErrNotExist.
	Read() ([]byte, error)
	// Write replaces what is stored, whole or not at all.
	Write(data []byte) error
	// SetAside moves what is stored out of the way. It returns the new name in
	// short, for the player, and in full, for a log.
	SetAside() (name, path string, err error)
	// Lock keeps other writers out, as far as the medium can, until unlock is called.
	Lock() (unlock func())
}

// Notice is trouble to tell of. It never stops play.
type Notice struct {
	Text string // for the player
	Path string // of the file concerned, for a log; it may be empty
}

// Store keeps saved state in a Medium. Change, News and Notices are quick. Flush
// and Look use the medium, and may be called from another goroutine.
type Store struct {
	medium Medium
	check  func(saved []byte) error

	busy    sync.Mutex // held while the medium is in use
	failing bool       // the player has been told, and no write has worked since

	mu      sync.Mutex
	known   []byte                // the last good bytes that were read or written
	pending []func([]byte) []byte // changes that are not in them yet
	view    []byte                // what the program believes is stored
	stale   bool                  // known has changed since News was called
	notices []Notice
}

// Open reads the medium, and returns what is saved there, or nil. Check is the
// app's CheckSaved, and may be nil.
func Open(m Medium, check func(saved []byte) error) (s *Store, saved []byte) {
	s = &Store{medium: m, check: check}
	defer m.Lock()()
	saved, _, err := s.read()
	s.warn(err)
	s.known, s.view = saved, saved
	return s, saved
}

// Change notes a change, for the next Flush to apply to what is stored by then.
func (s *Store) Change(change func(stored []byte) []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending, s.view = append(s.pending, change), change(s.view)
}

// Flush writes the pending changes. If it fails they are kept for the next Flush.
// If the stored state has been removed or spoiled, it builds on the last good one,
// so a run should end with a Flush even if nothing is pending.
func (s *Store) Flush() {
	s.busy.Lock()
	defer s.busy.Unlock()
	s.mu.Lock()
	known, pending := s.known, s.pending
	s.mu.Unlock()
	if len(known) == 0 && len(pending) == 0 {
		return
	}

	defer s.medium.Lock()()
	stored, found, err := s.read()
	if found {
		known = stored
	}
	if err == nil && (len(pending) > 0 || !found) {
		changed := apply(known, pending)
		if err = s.write(changed); err == nil {
			s.learn(changed, len(pending))
			return
		}
	}
	if len(pending) > 0 {
		s.warn(err)
	}
	s.learn(known, 0)
}

func (s *Store) write(data []byte) error {
	if len(data) > MaxSize {
		return fmt.Errorf("the state is over the limit of %d bytes", MaxSize)
	}
	err := s.medium.Write(data)
	s.failing = s.failing && err != nil
	return err
}

// Look reads what another window may have saved, and writes nothing.
func (s *Store) Look() {
	s.busy.Lock()
	defer s.busy.Unlock()
	stored, err := s.medium.Read()
	s.mu.Lock()
	same := bytes.Equal(stored, s.known)
	s.mu.Unlock()
	if err == nil && !same && s.judge(stored) == nil {
		s.learn(stored, 0)
	}
}

// learn notes what is stored, and how many of the pending changes are in it.
func (s *Store) learn(stored []byte, written int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.known, s.pending, s.stale = stored, s.pending[written:], true
}

// HasNews reports whether News or Notices has anything to give.
func (s *Store) HasNews() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stale = s.stale && !bytes.Equal(s.view, apply(s.known, s.pending))
	return s.stale || len(s.notices) > 0
}

// News returns the saved state, if another window has made it differ from what
// the program believes. The caller must tell the program before its next change.
func (s *Store) News() (saved []byte, changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.stale {
		return nil, false
	}
	s.stale = false
	if saved = apply(s.known, s.pending); bytes.Equal(saved, s.view) {
		return nil, false
	}
	s.view = saved
	return saved, true
}

// Notices returns what the player has not been told yet.
func (s *Store) Notices() (notices []Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices, s.notices = s.notices, nil
	return notices
}

func apply(state []byte, changes []func([]byte) []byte) []byte {
	for _, change := range changes {
		state = change(state)
	}
	return state
}

func (s *Store) judge(stored []byte) error {
	switch {
	case s.check != nil:
		return s.check(stored)
	case len(stored) > MaxSize:
		return fmt.Errorf("it is over the limit of %d bytes", MaxSize)
	}
	return nil
}

// read sets aside what is damaged. It fails if what is stored must not be overwritten.
func (s *Store) read() (stored []byte, found bool, err error) {
	stored, err = s.medium.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, err
	}
	damage := s.judge(stored)
	if damage == nil {
		return stored, len(stored) > 0, nil
	}
	if errors.Is(damage, host.ErrNewerSave) {
		return nil, false, fmt.Errorf("the save is left alone, as %w", damage)
	}
	name, path, err := s.medium.SetAside()
	if err != nil {
		return nil, false, fmt.Errorf("the save is damaged and cannot be moved: %w", err)
	}
	s.tell(Notice{fmt.Sprintf("The save was damaged: %.100v. It is kept as %s.", damage, name), path})
	return nil, false, nil
}

func (s *Store) warn(err error) {
	if err != nil && !s.failing {
		s.failing = true
		s.tell(Notice{Text: "Playing on without saving: " + err.Error() + "."})
	}
}

func (s *Store) tell(n Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, n)
}
