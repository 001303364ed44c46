package workbench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// Program is what the workbench keeps under one name, and what a link carries.
type Program struct {
	Name string `json:"name"`
	Text string `json:"text"`
	// File is what Text was listed from, if that holds more than Text does.
	File *File `json:"file,omitempty"`
}

// File is a file as it was opened.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Open returns the program in a file. A listing opens as it is, to have its mistakes mended.
func Open(f File) (Program, error) {
	p := Program{Name: files.Stem(f.Name), Text: files.DecodeText(f.Data)}
	if !strings.ContainsRune(p.Text, 0) {
		p.Text = inUTF8(p.Text)
		return p, nil
	}
	source, err := listing.Open(f.Name, f.Data)
	if err != nil {
		return Program{}, err
	}
	p.Text = listed(source)
	if len(source.Tape) != programBlocks {
		p.File = &f
	}
	if source.Snapshot != nil {
		p.Text = snapshotNote + p.Text
	}
	return p, nil
}

const (
	programBlocks = 2 // a header and its data
	snapshotNote  = "# Run resumes the snapshot. Once its BASIC is changed, only that is run.\n"
)

// listed returns a source's BASIC, or an empty program for a snapshot that has none.
func listed(source *listing.Source) string {
	text, _ := source.Text()
	return cmp.Or(text, "Auto 0\n")
}

// inUTF8 takes a stray byte to be in Windows's older encoding, as the reader of listings does.
func inUTF8(text string) string {
	var chars []rune
	for at, char := range text {
		if char == utf8.RuneError && !strings.HasPrefix(text[at:], "\uFFFD") {
			char = rune(text[at])
		}
		chars = append(chars, char)
	}
	return string(chars)
}

// source returns the file itself until its BASIC is changed, and then the listing in its place on the file's tape.
func (p Program) source() (*listing.Source, error) {
	source, err := listing.Open(p.Name+".bas", []byte(p.Text))
	if err != nil || p.File == nil {
		return source, err
	}
	original, err := listing.Open(p.File.Name, p.File.Data)
	if err != nil || listed(original) == listed(source) {
		return original, err
	}
	first := slices.IndexFunc(original.Tape, func(b tape.Block) bool {
		header, ok := b.Header()
		return ok && header.Kind == tape.Program
	})
	if first >= 0 {
		source.Tape = slices.Replace(original.Tape, first, min(first+programBlocks, len(original.Tape)), source.Tape...)
	}
	return source, nil
}

// Tape returns the program as a .tap that a real Spectrum can load.
func (p Program) Tape() ([]byte, error) {
	source, err := p.source()
	if err != nil {
		return nil, err
	}
	blocks, err := source.Blocks()
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(blocks, func(b tape.Block) bool { return b.Form != tape.Standard || len(b.Bytes)-2 > tape.MaxTAPData }) {
		return nil, fmt.Errorf("%s has blocks that a .tap cannot hold", p.File.Name)
	}
	blocks = session.WithFirstCopies(blocks)
	return tape.TAP(blocks), nil
}
