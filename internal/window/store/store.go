// Package store keeps a program's saved state, which it does not understand, safe
// from other windows, full disks and damage.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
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

// opener is a Medium that has work to do before its first Read, and notices of its own.
type opener interface{ open(tell func(Notice)) }

// Notice is trouble to tell of. It never stops play.
type Notice struct {
	Text string // for the player
	Path string // of the file concerned, for a log; it may be empty
}

// String returns the notice as one line for a log.
func (n Notice) String() string {
	text := strings.Join(strings.Fields(n.Text), " ")
	if n.Path != "" {
		text += " (" + n.Path + ")"
	}
	return text
}

// Store keeps saved state in a Medium. Change, News and Notices are quick. Flush
// and Look use the medium, and may be called from another goroutine.
type Store struct {
	medium Medium
	check  func(saved []byte) error

	busy    sync.Mutex // held while the medium is in use
	known   []byte     // the last good bytes that were read or written
	failing bool       // the player has been told, and no write has worked since

	mu      sync.Mutex
	pending []func([]byte) []byte // changes that are not in known yet
	merged  []byte                // known with those changes, each of which is made as it comes
	news    bool                  // another window has changed merged since News was called
	notices []Notice
}

// Open reads the medium. Check is the app's CheckSaved, and may be nil.
func Open(m Medium, check func(saved []byte) error) *Store {
	s := &Store{medium: m, check: check}
	if o, ok := m.(opener); ok {
		o.open(s.tell)
	}
	if _, err := m.Read(); errors.Is(err, fs.ErrNotExist) {
		return s // a lock would leave a folder behind for a program that never saves
	}
	defer m.Lock()()
	saved, _, err := s.read()
	s.warn(err)
	s.known, s.merged = saved, saved
	return s
}

// Saved returns the state with every change in it, whether written or not.
func (s *Store) Saved() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.merged
}

// Change makes a change, for the next Flush to write.
func (s *Store) Change(change func(stored []byte) []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending, s.merged = append(s.pending, change), change(s.merged)
}

// Flush writes the pending changes, on top of whatever another window has stored.
// If it fails they are kept for the next Flush. If the stored state has been
// removed or spoiled, it builds on the last good one, so a run should end with a
// Flush even if nothing is pending.
func (s *Store) Flush() {
	s.busy.Lock()
	defer s.busy.Unlock()
	if merged, changes := s.unwritten(); len(merged) == 0 && changes == 0 {
		return
	}
	defer s.medium.Lock()()
	stored, found, err := s.read()
	if found {
		s.rebase(stored)
	}
	merged, changes := s.unwritten()
	if found && changes == 0 {
		return
	}
	if err == nil {
		err = s.write(merged, changes)
	}
	if changes > 0 {
		s.warn(err)
	}
}

// unwritten returns what to write, and how many of the pending changes are in it.
func (s *Store) unwritten() (merged []byte, changes int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.merged, len(s.pending)
}

func (s *Store) write(merged []byte, changes int) error {
	if len(merged) > MaxSize {
		return fmt.Errorf("the state is over the limit of %d bytes", MaxSize)
	}
	if err := s.medium.Write(merged); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.known, s.pending, s.failing = merged, slices.Delete(s.pending, 0, changes), false
	return nil
}

// Look reads what another window may have saved, and writes nothing.
func (s *Store) Look() {
	s.busy.Lock()
	defer s.busy.Unlock()
	stored, err := s.medium.Read()
	if err == nil && len(stored) > 0 && !bytes.Equal(stored, s.known) && s.damageIn(stored) == nil {
		s.rebase(stored)
	}
}

// rebase makes the pending changes again, if another window has changed what lies
// under them. Most of that is done unlocked, so that no tick waits for it.
func (s *Store) rebase(stored []byte) {
	if bytes.Equal(stored, s.known) {
		return
	}
	s.mu.Lock()
	earlier := s.pending
	s.mu.Unlock()
	merged := apply(stored, earlier)

	s.mu.Lock()
	defer s.mu.Unlock()
	merged = apply(merged, s.pending[len(earlier):])
	s.news = s.news || !bytes.Equal(merged, s.merged)
	s.known, s.merged = stored, merged
}

// HasNews reports whether another window has changed the state since News was called.
func (s *Store) HasNews() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.news
}

// News is Saved for a caller that will tell the program.
func (s *Store) News() []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.news = false
	return s.merged
}

// HasNotices reports whether Notices has anything to give.
func (s *Store) HasNotices() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.notices) > 0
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

func (s *Store) damageIn(stored []byte) error {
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
	damage := s.damageIn(stored)
	if damage == nil {
		return stored, len(stored) > 0, nil
	}
	if errors.Is(damage, host.ErrNewerSave) {
		return nil, false, fmt.Errorf("the save is left alone, as %w", damage)
	}
	return nil, false, setAside(s.medium, damage, s.tell)
}

func setAside(m Medium, damage error, tell func(Notice)) error {
	name, path, err := m.SetAside()
	if err != nil {
		return fmt.Errorf("the save is damaged and cannot be moved: %w", err)
	}
	tell(Notice{fmt.Sprintf("The save was damaged: %.100v. It is kept as %s.", damage, name), path})
	return nil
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
