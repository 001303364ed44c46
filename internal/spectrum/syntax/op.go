// Package syntax is the one parser of Sinclair BASIC. It checks a line as the ROM's
// editor does, and compiles a line, an item of DATA, the text of a VAL or an answer to
// INPUT into operations on a stack, in the order in which the ROM would carry them out.
package syntax

import "github.com/zxnim/zxnim/internal/spectrum/calc"

// Op is one step of a program. Its operands are on the calculator's stack.
type Op struct {
	// Code is a keyword or an operator's character, which stands for itself, or else
	// one of the constants below.
	Code byte
	// Arg is a small constant of the step: a Type, a Form, a report or a comparison.
	// For a step that puts a value on the stack, it is how many bytes of the processor's
	// stack the ROM is using there, which count towards Out of memory.
	Arg byte
	// Size is the length of some text.
	Size uint16
	// Index is the number of a statement, the address of some text, or a name's place in
	// [Compiler.Names]. For a file of CODE it is a checksum of how its name is written.
	Index int32
	// Value is the number that is written in the line.
	Value calc.Number
}

// The steps that have no keyword or character of their own.
const (
	Statement      byte = iota // statement number Index begins
	EmptyStatement             // the same, for one with nothing in it
	EndOfLine
	EndOfExpression // go back to the FN, VAL, READ or INPUT that wanted its value
	Fail            // stop with the report Arg
	Foreign         // stop at the keyword of another machine, [ForeignWords][Index]
	Skip            // pass over Size bytes of DATA or DEF FN

	Number
	Literal        // a string that lies in the program
	Text           // a string that lies in [Code.Text]
	Variable       // a simple number
	StringVariable // a string with no brackets after it

	// An element or a slice begins with one of the first three. Each subscript that a comma
	// follows is a Subscript. It ends with LastSubscript, or as a slice does.
	Array
	StringArray // or a simple string: which, only the run can tell
	StringValue
	Subscript
	LastSubscript
	SliceFrom
	SliceTo
	SliceToEnd

	// A target is found before its value is worked out.
	Target
	StringTarget
	ElementTarget // in place of a LastSubscript
	SliceTarget   // after a string's element or slice
	Assign
	AssignString
)

// More of them, among the codes of the graphics.
const (
	Negate byte = 128 + iota
	Join
	StringAnd
	CompareStrings // by the operator Arg
	InkeyStream
	UsrString
	Argument // of FN; Arg is its Type. Here and in the FN before, Size is 1 if an argument follows.
	Call

	PrintNumber
	PrintString
	BeginColour
	KeepColours
	BeginGraphics
	Arc
	Ask // for a value of Type Arg, as INPUT does; LINE has its keyword
	EndInput
	Dimension
	EndDim
	ListNumber // these two take turns, for each line of a LIST
	ListText
)

// Type is what an expression gives.
type Type byte

// The types.
const (
	Numeric Type = iota
	String
)

// Form is what a SAVE, LOAD, VERIFY or MERGE names after the file.
type Form byte

// The forms. The name of the file is on the stack, and above it what is listed here.
const (
	WholeProgram Form = iota
	StartsAt          // the line
	CodeForm          // the address and the length, or 0 for either
	DataForm          // nothing; Index is the array's name
)

// Code is compiled text. Compiling into one again uses its memory again.
type Code struct {
	Ops  []Op
	Text []byte
}

// A name begins with the byte that begins its variable in memory, less the top bit:
// five bits of its letter, and these. A longer name's other characters follow, in lower case.
const (
	ArrayName  = 0x00
	LongName   = 0x20
	StringName = 0x40
	SimpleName = 0x60
	KindOfName = 0x60 // the mask
)
