package save

import (
	"errors"
	"fmt"
	"io/fs"
)

// Medium is a place that holds one encoded State: a file, or a browser's storage.
type Medium interface {
	// Read returns what is stored, or an error that wraps fs.ErrNotExist.
	Read() ([]byte, error)
	// Write replaces what is stored, whole or not at all.
	Write(data []byte) error
	// SetAside moves what is stored to a new name, and returns the name.
	SetAside() (string, error)
	// Lock keeps other writers out, as far as the medium can, until unlock is called.
	Lock() (unlock func())
}

// Store keeps a State in a Medium. Trouble never stops play: it comes back as a
// notice for the player, who hears only once that saving has failed.
type Store struct {
	medium  Medium
	unsaved []Change // kept while writing fails, so that results are not lost
	warned  bool
}

// NewStore returns a store that uses the medium.
func NewStore(m Medium) *Store { return &Store{medium: m} }

// Load returns what is saved, or the zero State.
func (s *Store) Load() (state State, notice string) {
	defer s.medium.Lock()()
	state, notice, err := s.read()
	return state, notice + s.warn(err)
}

// Save applies a change to what is stored now, which another window may have written.
func (s *Store) Save(c Change) (notice string) {
	defer s.medium.Lock()()
	s.unsaved = append(s.unsaved, c)
	state, notice, err := s.read()
	if err == nil {
		for _, c := range s.unsaved {
			state = state.Apply(c)
		}
		err = s.medium.Write(append(state.Encode(), '\n'))
	}
	if err == nil {
		s.unsaved = nil
	}
	return notice + s.warn(err)
}

// read fails if what is stored must not be overwritten.
func (s *Store) read() (state State, notice string, err error) {
	data, err := s.medium.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return State{}, "", nil
	}
	if err != nil {
		return State{}, "", err
	}
	state, err = Decode(data)
	if errors.Is(err, ErrNewer) {
		return State{}, "", fmt.Errorf("the save is left alone, as %w", err)
	}
	if err == nil {
		return state, "", nil
	}
	name, err := s.medium.SetAside()
	if err != nil {
		return State{}, "", fmt.Errorf("the save is damaged and cannot be moved: %w", err)
	}
	return State{}, "The save was damaged. It is kept as " + name + ". ", nil
}

func (s *Store) warn(err error) string {
	if err == nil || s.warned {
		return ""
	}
	s.warned = true
	return "Playing on without saving: " + err.Error() + "."
}
