// Package deck is the cassette recorder: what LOAD finds, and where SAVE goes.
package deck

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen/host"
)

// Deck plays the file's own tape, which is never
// written, and records on a second, which is the program's saved state.
type Deck struct {
	blocks   []tape.Block
	next     int
	loadedTo int          // just past the last program that was found
	cued     []tape.Block // a saved file, which is played before the tape goes on

	saved   []tape.File
	changes []tape.File // since the last tick
}

// withFile returns the files with one more at the end, in place of any of that kind and name.
func withFile(files []tape.File, f tape.File) []tape.File {
	same := func(g tape.File) bool { return g.Kind == f.Kind && g.Name == f.Name }
	return append(slices.DeleteFunc(slices.Clone(files), same), f)
}

// Insert puts in a tape, wound to its start.
func (d *Deck) Insert(blocks []tape.Block) { d.blocks, d.next, d.loadedTo, d.cued = blocks, 0, 0, nil }

// Rewind goes back to just after the program, so that another RUN finds its files again.
func (d *Deck) Rewind() { d.next, d.cued = d.loadedTo, nil }

// Seek prefers what has been saved to the tape's file of that name, except for the program
// that starts the run. A file that is asked for by name is also looked for behind.
func (d *Deck) Seek(kind tape.Kind, name []byte) (found bool) {
	matches := func(h tape.Header) bool { return h.Kind == kind && (name == nil || bytes.Equal(h.Name[:], name)) }
	isWanted := func(b tape.Block) bool {
		h, ok := b.Header()
		return ok && matches(h)
	}
	if name != nil && !slices.ContainsFunc(d.blocks[d.next:], isWanted) {
		if behind := slices.IndexFunc(d.blocks, isWanted); behind >= 0 {
			d.next = behind
		}
	}
	first, after := d.loadedTo == 0 && len(d.blocks) > 0, d.next
	ahead := slices.IndexFunc(d.blocks[d.next:], isWanted)
	if ahead >= 0 {
		header, _ := d.blocks[d.next+ahead].Header()
		name, after = header.Name[:], min(d.next+ahead+2, len(d.blocks))
	}
	if kind == tape.Program {
		d.loadedTo = after
	}
	for _, f := range slices.Backward(d.saved) {
		if matches(f.Header) && !first {
			d.cued, d.next = f.Blocks(), after
			return true
		}
	}
	return ahead >= 0
}

// Next plays one block. It returns false at the end of the tape.
func (d *Deck) Next() (block tape.Block, ok bool) {
	switch {
	case len(d.cued) > 0:
		block, d.cued = d.cued[0], d.cued[1:]
	case d.next < len(d.blocks):
		block = d.blocks[d.next]
		d.next++
	default:
		return block, false
	}
	return block, true
}

// maxSaved is the most that a program can SAVE under all its names, headers included.
const maxSaved = 256 << 10

var (
	errFull    = errors.New("SAVE holds 256K at most")
	errTooLong = fmt.Errorf("SAVE takes %d bytes at most", tape.MaxTAPData)
)

// Save records a file, or says why it cannot in words that fit the screen.
func (d *Deck) Save(f tape.File) error {
	if len(f.Data) > tape.MaxTAPData {
		return errTooLong
	}
	saved := withFile(d.saved, f)
	if len(tapOf(saved)) > maxSaved {
		return errFull
	}
	d.saved, d.changes = saved, withFile(d.changes, f)
	return nil
}

// TakeChanges returns what stores the files that have been saved since it was last called, or nil.
func (d *Deck) TakeChanges() func(stored []byte) []byte {
	if len(d.changes) == 0 {
		return nil
	}
	changes := d.changes
	d.changes = nil
	return func(stored []byte) []byte {
		files, _ := decodeSaved(stored) // the host has had CheckSaved judge it
		for _, f := range changes {
			files = withFile(files, f)
		}
		state, _ := json.Marshal(savedState{savedVersion, tapOf(files)})
		return state
	}
}

// Restore replaces the saved files with those of a saved state.
func (d *Deck) Restore(stored []byte) { d.saved, _ = decodeSaved(stored) }

// savedState is the saved files as a .tap, in JSON, since a browser can store only text.
type savedState struct {
	Version int    `json:"version"`
	TAP     []byte `json:"tap"`
}

const savedVersion = 1

func tapOf(files []tape.File) []byte {
	var blocks []tape.Block
	for _, f := range files {
		blocks = append(blocks, f.Blocks()...)
	}
	return tape.TAP(blocks)
}

// CheckSaved says why a saved state cannot be used.
func CheckSaved(stored []byte) error {
	_, err := decodeSaved(stored)
	return err
}

func decodeSaved(stored []byte) (files []tape.File, err error) {
	var state savedState
	if len(stored) == 0 {
		return nil, nil
	}
	if err := json.Unmarshal(bytes.TrimPrefix(stored, []byte("\uFEFF")), &state); err != nil {
		return nil, err
	}
	switch {
	case state.Version > savedVersion:
		return nil, host.ErrNewerSave
	case state.Version != savedVersion:
		return nil, errors.New("it has no version")
	}
	blocks, _ := tape.ReadTAP(state.TAP) // one that is cut short differs below
	files = tape.Files(blocks)
	if !bytes.Equal(tapOf(files), state.TAP) {
		return nil, errors.New("its tape is cut short, or has a wrong checksum")
	}
	return files, nil
}
