package workbench

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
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
	p := Program{Name: stem(f.Name), Text: files.DecodeText(f.Data)}
	if !strings.ContainsRune(p.Text, 0) {
		p.Text = inUTF8(p.Text)
		return p, nil
	}
	source, err := listing.Open(f.Name, f.Data)
	if err != nil {
		return Program{}, err
	}
	if source.Snapshot != nil || len(afterProgram(source.Tape)) > 0 {
		p.File = &f
	}
	p.Text, err = source.Text()
	return p, err
}

// inUTF8 takes any other text to be in Windows's older encoding, as a listing's £ and © are.
func inUTF8(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var chars []rune
	for _, b := range []byte(text) {
		chars = append(chars, rune(b))
	}
	return string(chars)
}

// source returns the file itself until its listing is edited, and then that listing with the rest of the file's tape.
func (p Program) source() (*listing.Source, error) {
	var rest []tape.Block
	if p.File != nil {
		original, err := listing.Open(p.File.Name, p.File.Data)
		if err != nil {
			return nil, err
		}
		if text, _ := original.Text(); text == p.Text {
			return original, nil
		}
		rest = afterProgram(original.Tape)
	}
	source, err := listing.Open(p.Name+".bas", []byte(p.Text))
	if err != nil {
		return nil, err
	}
	source.Tape = append(source.Tape, rest...)
	return source, nil
}

// afterProgram returns the blocks that follow the first program's two.
func afterProgram(blocks []tape.Block) []tape.Block {
	first := slices.IndexFunc(blocks, func(b tape.Block) bool {
		header, ok := b.Header()
		return ok && header.Kind == tape.Program
	})
	return blocks[min(first+2, len(blocks)):]
}

// Tape returns the program as a .tap.
func (p Program) Tape() ([]byte, error) {
	source, err := p.source()
	if err != nil {
		return nil, err
	}
	blocks, err := source.Blocks()
	return tape.TAP(blocks), err
}
