package listing

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// maxProgram is the most bytes of lines and variables that a 48K loads after power-on.
const maxProgram = 41476

// program is what SAVE writes.
type program struct {
	lines, variables []byte
	autostart        int
}

func programOf(data []byte, autostart, linesSize int) program {
	linesSize = min(linesSize, len(data))
	return program{data[:linesSize], data[linesSize:], autostart}
}

// blocks returns the program's tape, on which it is named after its file.
func (p program) blocks(path string) []tape.Block {
	name := strings.Map(func(char rune) rune {
		if char < ' ' || char > '~' {
			return '?'
		}
		return char
	}, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	data := slices.Concat(p.lines, p.variables)
	header := tape.Header{
		Kind: tape.Program, Name: tape.Name(name),
		Length: uint16(len(data)), Param1: uint16(p.autostart), Param2: uint16(len(p.lines)),
	}
	return tape.File{Header: header, Data: data}.Blocks()
}

// firstProgram returns the program that LOAD "" would load, or says what the tape has instead.
func firstProgram(blocks []tape.Block) (program, error) {
	hasCode := false
	for _, f := range tape.Files(blocks) {
		switch {
		case f.Kind != tape.Program:
			hasCode = hasCode || f.Kind == tape.Code
		case len(f.Data) < int(f.Length):
			return program{}, errors.New("the tape's program is cut short, or is recorded for a loader in machine code")
		case f.Damaged:
			return program{}, errors.New("the tape's program is damaged: its checksum is wrong")
		default:
			return programOf(f.Data[:f.Length], int(f.Param1), int(f.Param2)), nil
		}
	}
	if hasCode {
		return program{}, errors.New("the tape has no BASIC program, only machine code or a screen")
	}
	return program{}, errors.New("the tape has no BASIC program")
}
