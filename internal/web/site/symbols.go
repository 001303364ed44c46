//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
)

// The layout of the runtime's symbol table, as runtime.pcHeader and runtime._func have it. Go
// changes the magic number when it changes the layout.
const (
	symbolsMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // since Go 1.20, for wasm

	// In the header, each of eight bytes:
	headerFuncCount = 8
	headerNames     = 32 // of functions, and then of files
	headerValues    = 56 // tables of a value for each place in a function
	headerFuncs     = 64

	// In a function's record, each of four bytes but the count of its data:
	funcName       = 4
	funcStackSizes = 16
	funcFiles      = 20
	funcLines      = 24
	funcTableCount = 28
	funcUnit       = 32
	funcFirstLine  = 36
	funcDataCount  = 43
	funcTables     = 44 // which its data follow
)

// The tables and data of a function that serve only to print its arguments in a stack trace.
var (
	traceTables = []uint32{3}    // abi.PCDATA_ArgLiveIndex
	traceData   = []uint32{5, 6} // abi.FUNCDATA_ArgInfo and FUNCDATA_ArgLiveInfo
)

// knownByName are the functions whose frames the runtime finds by their names. It also tells
// its own goroutines from others by name, but only to count and to print them.
var knownByName = []string{"reflect.makeFuncStub", "reflect.methodValueCall"}

// keepSymbols is the edit for a program that may ask which line has called it.
func keepSymbols([]byte) {}

// stripSymbols clears from a program's memory what only a stack trace needs: the names of files
// and functions, and the numbers of lines. They are a tenth of the download. Each becomes what
// the runtime takes for unknown. A table of another layout is left as it is.
func stripSymbols(memory []byte) {
	start := bytes.Index(memory, []byte(symbolsMagic))
	if start < 0 {
		return
	}
	table := memory[start:]
	header := func(at int) uint64 { return binary.LittleEndian.Uint64(table[at:]) }
	names, values, funcs := table[header(headerNames):], table[header(headerValues):], table[header(headerFuncs):]
	before := slices.Clone(table[:header(headerFuncs)])
	oldNames, oldValues := before[header(headerNames):], before[header(headerValues):]
	clear(table[header(headerNames):header(headerFuncs)])

	for i := range header(headerFuncCount) {
		f := record(funcs[record(funcs).get(uint32(8*i+4)):])
		name, _, _ := bytes.Cut(oldNames[f.get(funcName):], []byte{0})
		if slices.Contains(knownByName, string(name)) {
			copy(names[f.get(funcName):], name)
		} else {
			f.set(funcName, 0)
		}
		for _, at := range f.strip() {
			copy(values[at:], cutValues(oldValues[at:]))
		}
	}
}

// record is memory that begins with a function's record.
type record []byte

func (f record) get(at uint32) uint32 { return binary.LittleEndian.Uint32(f[at:]) }
func (f record) set(at, value uint32) { binary.LittleEndian.PutUint32(f[at:], value) }

// strip returns where the tables of values that the function still needs begin.
func (f record) strip() (needed []uint32) {
	for _, at := range []uint32{funcFiles, funcLines, funcUnit, funcFirstLine} {
		f.set(at, 0)
	}
	needed = append(needed, f.get(funcStackSizes))
	tables := f.get(funcTableCount)
	for i := range tables {
		if slices.Contains(traceTables, i) {
			f.set(funcTables+4*i, 0)
		}
		needed = append(needed, f.get(funcTables+4*i))
	}
	for _, i := range traceData {
		if i < uint32(f[funcDataCount]) {
			f.set(funcTables+4*(tables+i), math.MaxUint32)
		}
	}
	return slices.DeleteFunc(needed, func(at uint32) bool { return at == 0 })
}

// cutValues returns the first table of values: pairs of varints, until a later pair begins with 0.
func cutValues(tables []byte) []byte {
	end := 0
	for end == 0 || tables[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(tables[end:])
			end += size
		}
	}
	return tables[:end]
}
