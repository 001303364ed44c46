package syntax

import (
	"encoding/binary"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// A line in memory is its number, high byte first, the length of its text, and the text.
// What begins with a higher number than MaxStoredLine is a variable.
const (
	LineHeadSize  = 4
	MaxLine       = 9999 // that the editor takes
	MaxStoredLine = 0x3FFF
)

// CutLine returns the line that a program begins with, if it does. The text has its
// ENTER, and is shorter than the head says if the program ends inside it.
func CutLine(program []byte) (number uint16, text, rest []byte, ok bool) {
	if len(program) < LineHeadSize || binary.BigEndian.Uint16(program) > MaxStoredLine {
		return 0, nil, program, false
	}
	end := min(LineHeadSize+int(binary.LittleEndian.Uint16(program[2:])), len(program))
	return binary.BigEndian.Uint16(program), program[LineHeadSize:end], program[end:], true
}

// AppendLine adds a line to a program, given its statements as [Enter] returns them.
func AppendLine(program []byte, number uint16, stored []byte) []byte {
	program = binary.BigEndian.AppendUint16(program, number)
	program = binary.LittleEndian.AppendUint16(program, uint16(len(stored)+1))
	return append(append(program, stored...), token.Enter)
}
