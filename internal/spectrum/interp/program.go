package interp

import (
	"slices"
	"sort"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// line is what is known of a line of the program, or of the direct command.
type line struct {
	address int
	number  uint16
	text    []byte
	after   *line // nil until it is needed, and for the last line

	compiled bool
	code     syntax.Code
	starts   []int // the step with which each statement begins
}

func (l *line) end() int { return l.address + syntax.LineHeadSize + len(l.text) }

// program is an index of the lines in memory.
type program struct {
	lines      map[int]*line // by address
	start, end int           // of the memory that those were read from

	indexed bool
	order   []*line
	highest []uint16 // the highest number up to each line, since a tape's may be in any order
}

func (it *Interpreter) forgetProgram() {
	if it.line != nil && it.line != &it.direct {
		it.line.compiled, it.line.after = false, nil
	}
	it.program = program{lines: map[int]*line{}, start: it.programStart(), end: it.variablesStart()}
	it.forgetFunctions()
}

// forgetText has the lines that hold some changed bytes compiled again.
func (it *Interpreter) forgetText(address, size int) {
	it.forgetFunctions()
	it.indexLines()
	order := it.program.order
	i := sort.Search(len(order), func(i int) bool { return order[i].end() > address })
	if i < len(order) && address >= order[i].address+syntax.LineHeadSize && address+size <= order[i].end() {
		order[i].compiled = false
	} else {
		it.forgetProgram()
	}
}

// lineAt returns the line at an address, or nil if the program has ended there.
func (it *Interpreter) lineAt(address int) *line {
	number, text, _, ok := syntax.CutLine(it.span(address, machine.MemorySize))
	if !ok {
		return nil
	}
	p := &it.program
	l := p.lines[address]
	if l == nil {
		l = &line{address: address, number: number, text: text}
		p.lines[address], p.start, p.end = l, min(p.start, address), max(p.end, l.end())
	}
	return l
}

func (it *Interpreter) indexLines() {
	p := &it.program
	if p.indexed {
		return
	}
	p.indexed = true
	highest := uint16(0)
	for l := it.lineAt(it.programStart()); l != nil; l = it.lineAt(l.end()) {
		highest = max(highest, l.number)
		p.order, p.highest = append(p.order, l), append(p.highest, highest)
	}
	it.m.Charge(lineTime * len(p.order))
}

// findLine returns the first line with that number or a higher one, and its address.
// If there is none, it returns nil and the address of the program's end.
func (it *Interpreter) findLine(number uint16) (*line, int) {
	it.indexLines()
	p := &it.program
	passed := sort.Search(len(p.highest), func(i int) bool { return p.highest[i] >= number })
	it.m.Charge(lineTime * passed)
	switch {
	case passed < len(p.order):
		return p.order[passed], p.order[passed].address
	case passed > 0:
		return nil, p.order[passed-1].end()
	}
	return nil, it.programStart()
}

func (it *Interpreter) compile(l *line) {
	const overrun = 256 // the ROM reads on past a line that lacks its ENTER
	if l == &it.direct {
		it.compiler.Line(&l.code, l.text, syntax.NotInMemory)
	} else {
		address := l.address + syntax.LineHeadSize
		it.compiler.Line(&l.code, it.span(address, len(l.text)+overrun), address)
	}
	it.addNames()
	l.compiled, l.starts = true, l.starts[:0]
	for i, op := range l.code.Ops {
		if op.Code == syntax.Statement || op.Code == syntax.EmptyStatement {
			l.starts = append(l.starts, i)
		}
	}
}

// recompile is for memory that has changed anywhere, in the middle of a statement. The
// statement goes on in the new text, unless the part that it has done is no longer there.
func (it *Interpreter) recompile() {
	clear(it.variables)
	it.forgetProgram()
	l := it.lineAt(it.line.address)
	if l == nil || it.line == &it.direct {
		return
	}
	it.compile(l)
	if len(l.code.Ops) > it.next && slices.Equal(l.code.Ops[:it.next], it.code.Ops[:it.next]) {
		it.line, it.code = l, &l.code
	}
}
