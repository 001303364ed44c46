// Package listing turns the files that hold a BASIC program into a tape, and a tape's
// program back into text. It reads listings as people save them, with the escapes of
// zmakebas, BASin and bas2tap. docs/listings.md describes the text.
package listing

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
)

// MaxSize is the size of the largest file that Open accepts.
const MaxSize = zxfile.MaxSize

// ReadFile returns a file's content for Open. It reads no more than it takes for Open to refuse one.
func ReadFile(path string) ([]byte, error) { return files.Read(path, MaxSize) }

// Source is a file that holds a program.
type Source struct {
	// Name is the file's name, as Open was given it.
	Name string
	// Tape has the program, and whatever else the file's own tape holds.
	Tape []tape.Block
	// Stored has each block of a .tzx once, even those that its jumps pass over.
	Stored []tape.Block
	// Snapshot is set, in place of Tape, if the file holds a whole machine.
	Snapshot *zxfile.Snapshot
	// Needs128K is set if a tape says so of itself, as few do.
	Needs128K bool
	// Flaw says why a tape could not be read to its end. Tape has what comes before that.
	Flaw error
	// Warnings are for the user to see. Those about a row of a listing are each a [Mistake].
	Warnings []error

	file []byte      // of a tape or a snapshot, out of any zip
	rows map[int]int // of a listing, by the number of the line that starts there
}

// IsListing reports whether the file was text.
func (s *Source) IsListing() bool { return s.rows != nil }

// Place returns where a line of the program stands, as "game.bas:12". A tape has no
// such places, so for one it returns only the name.
func (s *Source) Place(line int) string {
	if row, known := s.rows[line]; known {
		return s.Name + ":" + strconv.Itoa(row)
	}
	return s.Name
}

// Published returns a file that opens as the same program, and holds nothing else: not
// the comments of a listing, which becomes a tape, nor the other files of a zip.
func (s *Source) Published() []byte {
	if s.file == nil {
		return tape.TAP(s.Tape)
	}
	return s.file
}

// Open reads a listing, a tape, a +3DOS file, a 48K snapshot, or a zip that holds a tape or
// a snapshot. The content decides which it is. Every error starts with the name, and that
// of a listing wraps a [Mistake] for each line that is wrong.
func Open(name string, data []byte) (*Source, error) {
	s, err := OpenAny(name, data)
	if err != nil || s.Snapshot != nil {
		return s, err
	}
	_, err = firstProgram(s.Tape)
	if errors.Is(err, errNoProgram) {
		err = s.addLoader()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, cmp.Or(s.Flaw, err))
	}
	return s, nil
}

// ErrUnknownFormat is wrapped by the error for a file that is none of those that Open reads.
var ErrUnknownFormat = errors.New("it is neither text nor a tape nor a snapshot")

// OpenAny is Open for a file that need not hold a program, such as a tape of graphics.
func OpenAny(name string, data []byte) (*Source, error) {
	s := &Source{Name: name}
	text, isText, err := s.identify(data)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case !isText:
		return s, nil
	}
	return read(name, text)
}

// identify fills in the source, unless the file is text.
func (s *Source) identify(data []byte) (text string, isText bool, err error) {
	name, data, err := zxfile.Unzip(s.Name, data)
	switch {
	case err != nil:
		return "", false, err
	case bytes.HasPrefix(data, []byte(plus3Signature)):
		s.Tape, err = readPlus3(name, data)
		return "", false, err
	case tape.IsTZX(data), tape.IsTAP(data):
		return "", false, s.readTape(data)
	}
	text = files.DecodeText(data)
	before, _, hasZero := strings.Cut(text, "\x00")
	if !hasZero {
		return text, true, nil
	}
	s.file = data
	s.Snapshot, err = zxfile.ReadSnapshot(name, data)
	switch {
	case !errors.Is(err, zxfile.ErrNoSnapshot):
		return "", false, err
	case strings.EqualFold(filepath.Ext(name), ".tap"):
		return "", false, s.readTape(data)
	}
	return "", false, fmt.Errorf("%w: a zero byte stands in its line %d", ErrUnknownFormat, 1+strings.Count(before, "\n"))
}

// readTape lets a flawed tape pass if it has any whole blocks, since they may be all that is needed.
func (s *Source) readTape(data []byte) error {
	s.file = data
	if tape.IsTZX(data) {
		tzx, flaw := tape.ReadTZX(data)
		s.Tape, s.Stored, s.Needs128K, s.Flaw = tzx.Blocks, tzx.Stored, tzx.Needs128K, flaw
	} else {
		s.Tape, s.Flaw = tape.ReadTAP(data)
	}
	if len(s.Tape) == 0 {
		return s.Flaw
	}
	return nil
}

// A +3DOS file starts with a header of its own, which holds a tape's header without the name.
const (
	plus3Signature  = "PLUS3DOS"
	plus3HeaderSize = 128
	plus3Kind       = 15
)

func readPlus3(name string, data []byte) ([]tape.Block, error) {
	errCut := errors.New("the +3DOS file is cut short")
	if len(data) < plus3HeaderSize {
		return nil, errCut
	}
	word := func(at int) uint16 { return binary.LittleEndian.Uint16(data[plus3Kind+at:]) }
	header := tape.Header{Kind: tape.Kind(data[plus3Kind]), Name: NameOnTape(name), Length: word(1), Param1: word(3), Param2: word(5)}
	content := data[plus3HeaderSize:]
	if len(content) < int(header.Length) {
		return nil, errCut
	}
	return tape.File{Header: header, Data: content[:header.Length]}.Blocks(), nil
}
