// Package listing turns the files that hold a BASIC program into a tape, and a tape's
// program back into text. It reads listings as people save them, with the escapes of
// zmakebas, BASin and bas2tap. docs/listings.md describes the text.
package listing

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// MaxSize is the size of the largest file that Open accepts.
const MaxSize = 16 << 20

// ReadFile returns a file's content for Open. It reads no more than it takes for Open to refuse one.
func ReadFile(path string) ([]byte, error) { return files.Read(path, MaxSize) }

// Source is a file that holds a program.
type Source struct {
	// Name is the file's name, as Open was given it.
	Name string
	// Tape has the program, and whatever else the file's own tape holds.
	Tape []tape.Block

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

// Open reads a listing, a .tap, a .tzx or a +3DOS file. The content decides which it
// is. Every error starts with the name, and that of a listing wraps a [Mistake] for
// each line that is wrong.
func Open(name string, data []byte) (*Source, error) {
	blocks, text, err := identify(name, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if blocks != nil {
		return &Source{Name: name, Tape: blocks}, nil
	}
	p, rows, err := read(name, text)
	if err != nil {
		return nil, err
	}
	return &Source{Name: name, Tape: p.blocks(name), rows: rows}, nil
}

// identify returns the blocks of a file that is or could be a tape, or else its text.
func identify(name string, data []byte) (blocks []tape.Block, text string, err error) {
	switch {
	case len(data) > MaxSize:
		return nil, "", fmt.Errorf("the file is too big: the limit is %d MiB", MaxSize>>20)
	case tape.IsTZX(data):
		tzx, err := tape.ReadTZX(data)
		blocks, err = withProgram(tzx.Blocks, err)
		return blocks, "", err
	case bytes.HasPrefix(data, []byte(plus3Signature)):
		blocks, err = readPlus3(name, data)
		return blocks, "", err
	case tape.IsTAP(data):
		blocks, err = withProgram(tape.ReadTAP(data))
		return blocks, "", err
	}
	text = files.DecodeText(data)
	ext := strings.ToLower(filepath.Ext(name))
	switch {
	case !strings.ContainsRune(text, 0):
		return nil, text, nil
	case slices.Contains([]string{".sna", ".z80", ".szx"}, ext), bytes.HasPrefix(data, []byte("ZXST")):
		return nil, "", errors.New("it is a snapshot of a whole machine, which needs an emulator: use a listing or a tape")
	case ext == ".tap":
		blocks, err = withProgram(tape.ReadTAP(data))
		return blocks, "", err
	}
	return nil, "", fmt.Errorf("it is neither text nor a tape: a zero byte stands in its line %d", 1+strings.Count(text[:strings.IndexByte(text, 0)], "\n"))
}

// withProgram lets a cut tape pass if the whole blocks hold a program.
func withProgram(blocks []tape.Block, readErr error) ([]tape.Block, error) {
	_, err := firstProgram(blocks)
	switch {
	case err == nil:
		return blocks, nil
	case readErr != nil:
		return nil, readErr
	}
	return nil, err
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
	word := func(at int) int { return int(binary.LittleEndian.Uint16(data[plus3Kind+at:])) }
	content := data[plus3HeaderSize:]
	switch {
	case tape.Kind(data[plus3Kind]) != tape.Program:
		return nil, errors.New("the +3DOS file holds machine code or data, and no BASIC program")
	case len(content) < word(1):
		return nil, errCut
	}
	return programOf(content[:word(1)], word(3), word(5)).blocks(name), nil
}
