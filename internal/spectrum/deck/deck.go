// Package deck is the cassette recorder: what LOAD finds, and where SAVE goes.
package deck

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// Deck plays the file's own tape, which is never written, and records on a second,
// which is the program's saved state.
type Deck struct {
	blocks   []tape.Block
	next     int
	loadedTo int          // just past the last program that was found
	cued     []tape.Block // a saved file, which is played before the tape goes on
	gaps     []gap

	saved    shelf
	changes  shelf // since the last tick
	replaced bool  // one of those has taken the place of a saved file
}

// Insert puts in a tape, wound to its start.
func (d *Deck) Insert(blocks []tape.Block) { d.blocks, d.next, d.loadedTo, d.cued = blocks, 0, 0, nil }

// Rewind goes back to just after the program, so that another RUN finds its files again.
func (d *Deck) Rewind() { d.next, d.cued = d.loadedTo, nil }

// Seek prefers what has been saved to the tape's file of that name, except for the program
// that starts the run. It rewinds the tape if it must, to find a file by name.
func (d *Deck) Seek(kind tape.Kind, name []byte) (found bool) {
	isWanted := func(b tape.Block) bool {
		h, ok := b.Header()
		return ok && h.Kind == kind && (name == nil || bytes.Equal(h.Name[:], name))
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
	if f, isSaved := d.saved.find(kind, name); isSaved && !first {
		d.cued, d.next = f.Blocks(), after
		return true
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

// maxGaps bounds the memory of a program that LOADs ever new names.
const maxGaps = 100

// gap is a file that the tape lacked when it stood before a block.
type gap struct {
	before int
	file   tape.File
}

// Lacks notes a file that a LOAD did without, for [Deck.Completed].
func (d *Deck) Lacks(f tape.File) {
	isNoted := func(g gap) bool { return labelOf(g.file.Header) == labelOf(f.Header) }
	if len(d.gaps) < maxGaps && !slices.ContainsFunc(d.gaps, isNoted) {
		d.gaps = append(d.gaps, gap{d.next, f})
	}
}

// Completed returns the tape with each file that it lacked, at the place where a LOAD looked for it.
func (d *Deck) Completed() []tape.Block {
	var blocks []tape.Block
	from := 0
	for _, g := range slices.SortedStableFunc(slices.Values(d.gaps), func(a, b gap) int { return a.before - b.before }) {
		blocks, from = slices.Concat(blocks, d.blocks[from:g.before], g.file.Blocks()), g.before
	}
	return append(blocks, d.blocks[from:]...)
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
	if d.saved.sizeWith(f) > maxSaved && labelOf(f.Header) != typedLabel {
		return errFull
	}
	_, replaces := d.saved.find(f.Kind, f.Name[:])
	d.replaced = d.replaced || replaces
	d.saved.put(f)
	d.changes.put(f)
	return nil
}

// TakeChanges returns what stores the files that have been saved since it was last called, or nil.
func (d *Deck) TakeChanges() func(stored []byte) []byte {
	if d.changes.size == 0 {
		return nil
	}
	changes, store := d.changes.files(), extended
	if d.replaced {
		store = rewritten
	}
	d.changes, d.replaced = shelf{}, false
	return func(stored []byte) []byte { return store(stored, changes) }
}

// Restore replaces the saved files with those of a state that has passed [CheckSaved].
func (d *Deck) Restore(stored []byte) {
	files, _ := Files(stored)
	d.saved = shelf{}
	d.saved.put(files...)
}

// TypedProgram returns the saved file that is named [Typed], if there is one.
func (d *Deck) TypedProgram() (tape.File, bool) {
	return d.saved.find(typedLabel.kind, typedLabel.name[:])
}
