package listing

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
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

// NameOnTape returns the name that a file is given on a tape: its own, without the ending.
func NameOnTape(path string) [10]byte {
	return tape.Name(strings.Map(func(char rune) rune {
		if char < ' ' || char > '~' {
			return '?'
		}
		return char
	}, files.Stem(path)))
}

// blocks returns the program's tape, on which it is named after its file.
func (p program) blocks(path string) []tape.Block {
	data := slices.Concat(p.lines, p.variables)
	header := tape.Header{
		Kind: tape.Program, Name: NameOnTape(path),
		Length: uint16(len(data)), Param1: uint16(p.autostart), Param2: uint16(len(p.lines)),
	}
	return tape.File{Header: header, Data: data}.Blocks()
}

// firstProgram returns the program that LOAD "" would load, or says what the tape has instead.
func firstProgram(blocks []tape.Block) (program, error) {
	for _, f := range tape.Files(blocks) {
		switch {
		case f.Kind != tape.Program:
		case len(f.Data) < int(f.Length):
			return program{}, errors.New("the tape's program is cut short, or is recorded for a loader in machine code")
		case f.Damaged:
			return program{}, errors.New("the tape's program is damaged: its checksum is wrong")
		default:
			return programOf(f.Data, int(f.Param1), int(f.Param2)), nil
		}
	}
	if slices.ContainsFunc(blocks, isSpoiledHeader) {
		return program{}, errors.New("the tape's program is damaged: the checksum of its header is wrong")
	}
	return program{}, errNoProgram
}

var errNoProgram = errors.New("the tape has no BASIC program")

func isSpoiledHeader(b tape.Block) bool {
	data, _ := b.Whole()
	header, ok := tape.NewBlock(tape.HeaderFlag, data).Header()
	return ok && b.Bytes[0] == tape.HeaderFlag && header.Kind == tape.Program
}

// Blocks returns the file's tape. That of a snapshot is what SAVE would write of its BASIC.
func (s *Source) Blocks() ([]tape.Block, error) {
	if s.Snapshot == nil {
		return s.Tape, nil
	}
	ram := s.Snapshot.RAM[:]
	offset := func(variable int) int {
		return int(binary.LittleEndian.Uint16(ram[variable-machine.DisplayStart:])) - machine.DisplayStart
	}
	lines, variables, end := offset(machine.Prog), offset(machine.Vars), offset(machine.ELine)-1
	switch {
	case lines < machine.DisplaySize || variables < lines || end < variables || ram[end] != machine.VarsEnd:
		return nil, fmt.Errorf("%s: the snapshot has no BASIC program: machine code has taken its place", s.Name)
	case lines == end:
		return nil, fmt.Errorf("%s: the snapshot has no BASIC program", s.Name)
	}
	return program{ram[lines:variables], ram[variables:end], tape.NoAutostart}.blocks(s.Name), nil
}
