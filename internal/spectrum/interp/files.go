package interp

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// Tape is the cassette recorder, and whoever works it.
type Tape interface {
	// Seek is told what a LOAD is about to look for, and may wind to it. The name is
	// nil if any will do. It returns false if playing on would be in vain.
	Seek(kind tape.Kind, name []byte) bool
	// Next plays one block. It returns false at the end of the tape.
	Next() (tape.Block, bool)
	// Save records a file, or says why it cannot in words that fit the screen.
	Save(tape.File) error
	// Lacks is told of a LOAD that went on without its file, and of a file that would have done the same.
	Lacks(tape.File)
}

// request is what a SAVE, LOAD, VERIFY or MERGE names.
type request struct {
	tape.Header
	named bool
	array int32 // the number of its name
}

func (it *Interpreter) file(op *syntax.Op) machine.Report {
	wanted, r := it.popRequest(op)
	if r != machine.None {
		return r
	}
	if op.Code == token.Save {
		return it.save(wanted)
	}
	found, r := it.FindHeader(wanted.Header, wanted.named)
	if r == machine.EndOfFile {
		return it.missing(op, wanted)
	}
	if r != machine.None {
		return r
	}
	defer it.m.RestoreBorder()
	block, _ := it.tape.Next()
	data, ok := block.Load(tape.DataFlag, int(found.Length))
	if !ok {
		return machine.TapeError
	}
	it.Loaded = it.Loaded || op.Code != token.Verify && it.line == &it.direct
	switch {
	case found.Kind == tape.Code:
		header := found.Bytes() // the ROM leaves it here, after the one that was wanted, and some games read it
		it.write(it.work+len(header), header)
		return it.loadCode(wanted, found, data, op.Code == token.Verify)
	case op.Code == token.Verify:
		return verify(it.contents(&wanted), data)
	case op.Code == token.Merge:
		return it.merge(data)
	case found.Kind == tape.Program:
		return it.loadProgram(found, data)
	}
	return it.loadArray(wanted.array, data)
}

func (it *Interpreter) popRequest(op *syntax.Op) (q request, r machine.Report) {
	q.Kind, q.Param1 = it.compiler.KindOf(*op), tape.NoAutostart
	switch syntax.Form(op.Arg) {
	case syntax.WholeProgram:
	case syntax.StartsAt:
		q.Param1, r = it.popWord()
	case syntax.CodeForm:
		var second machine.Report
		q.Param2 = tape.NoAutostart
		q.Length, r = it.popWord()
		q.Param1, second = it.popWord()
		r = cmp.Or(r, second)
	case syntax.DataForm:
		name := it.compiler.Names[op.Index][0]
		q.array, q.Param1 = op.Index, uint16(name|topBit)<<8
		if op.Code != token.Load && it.find(op.Index) == 0 {
			r = machine.VariableNotFound
		}
	}
	name := it.bytesOf(it.popText())
	fill(q.Name[copy(q.Name[:], name):], ' ')
	q.named = len(name) > 0
	if op.Code == token.Save && (!q.named || len(name) > len(q.Name)) {
		r = machine.InvalidFileName
	}
	return q, r
}

// contents returns the bytes that a request stands for, and completes its header.
func (it *Interpreter) contents(q *request) (data []byte) {
	switch q.Kind {
	case tape.Program:
		data = it.span(it.programStart(), it.variablesEnd()-it.programStart())
		q.Param2 = uint16(it.variablesStart() - it.programStart())
	case tape.Code:
		data = it.span(int(q.Param1), int(q.Length))
	default:
		address := it.find(q.array)
		data = it.span(address+stringHeadSize, it.wordAt(address+1))
	}
	q.Length = uint16(len(data))
	return data
}

// save does not ask for the tape to be started, since there is nothing to start.
func (it *Interpreter) save(q request) machine.Report {
	data := slices.Clone(it.contents(&q))
	it.m.Charge(saveTime)
	if err := it.tape.Save(tape.File{Header: q.Header, Data: data}); err != nil {
		return it.explain(machine.TapeError, err.Error())
	}
	return machine.None
}

// FindHeader plays the tape up to the file that is wanted, or the next of its kind if that is not
// named, and prints the name of each that it meets. It reports EndOfFile if there is none.
func (it *Interpreter) FindHeader(wanted tape.Header, named bool) (tape.Header, machine.Report) {
	m := it.m
	var name []byte
	if named {
		name = wanted.Name[:]
	}
	if !it.tape.Seek(wanted.Kind, name) {
		return tape.Header{}, machine.EndOfFile
	}
	for {
		block, ok := it.tape.Next()
		if !ok {
			return tape.Header{}, machine.EndOfFile
		}
		m.Charge(blockTime)
		found, isHeader := block.Header()
		if !isHeader {
			continue
		}
		m.Poke(machine.ScrCt, 3)
		r := cmp.Or(m.Select(machine.SystemStream), m.PrintText("\r"+found.Kind.Word()+": "), m.PrintAll(found.Name[:]...))
		if r != machine.None {
			return found, r
		}
		if found.Kind == wanted.Kind && (!named || found.Name == wanted.Name) {
			return found, m.Print(token.Enter)
		}
	}
}

// missing is for a file that the tape lacks, for which a Spectrum would wait for ever. It is no
// failure if the program SAVEs that file itself: it has not done so yet.
func (it *Interpreter) missing(op *syntax.Op, wanted request) machine.Report {
	save, ok := op.MatchingSave()
	if ok && (wanted.Kind == tape.Code || it.find(op.Index) != 0) && it.hasSave(save) {
		wanted.Length = max(wanted.Length, 1) // the ROM cannot load an empty block; with no address, this byte falls in the ROM
		data := slices.Clone(it.contents(&wanted))
		it.tape.Lacks(tape.File{Header: wanted.Header, Data: data})
		return machine.None
	}
	return it.explain(machine.TapeError, "The tape has no "+wanted.Describe())
}

func (it *Interpreter) hasSave(step syntax.Op) bool {
	it.indexLines()
	defer it.addNames()
	code := it.spareCode()
	return slices.ContainsFunc(it.program.order, func(l *line) bool {
		it.m.Charge(scanTime * len(l.text))
		it.compiler.Line(code, l.text, syntax.NotInMemory)
		return slices.Contains(code.Saves(), step)
	})
}

func verify(inMemory, onTape []byte) machine.Report {
	if !bytes.Equal(inMemory, onTape) {
		return machine.TapeError
	}
	return machine.None
}

func (it *Interpreter) loadCode(wanted request, found tape.Header, data []byte, onlyVerify bool) machine.Report {
	address := int(cmp.Or(wanted.Param1, found.Param1))
	switch {
	case wanted.Length != 0 && wanted.Length < found.Length:
		return machine.TapeError
	case onlyVerify:
		return verify(it.span(address, len(data)), data)
	}
	it.write(address, data)
	it.loadEnd = uint16(address + len(data))
	if start, ok := it.loadedReturn(address, len(data)); ok {
		it.callCode(Autostart, start)
		return machine.None
	}
	if address <= machine.PPC && address+len(data) > machine.StkEnd {
		return it.enterLoadedImage()
	}
	return it.resume()
}

// loadedReturn finds an address in RAM that a LOAD has left among the ROM's three return
// addresses. Many games start themselves in that way.
func (it *Interpreter) loadedReturn(address, size int) (at uint16, ok bool) {
	for word := max(it.pointer-4, 0); word <= it.pointer; word += 2 {
		if address <= word && word+2 <= address+size && it.wordAt(word) >= machine.DisplayStart {
			return uint16(word), true
		}
	}
	return 0, false
}

// enterLoadedImage goes on from the statement after a SAVE whose CODE held a whole program with its
// system variables. That was a common way to keep people from listing one.
func (it *Interpreter) enterLoadedImage() machine.Report {
	it.setCommand(it.commandInMemory())
	it.forgetEverything()
	return it.jump(PlaceIn(it.m).next())
}

// resume goes on with the next statement, after a file has changed the running line or moved it.
func (it *Interpreter) resume() machine.Report {
	if it.line.compiled {
		return machine.None
	}
	return it.findPlace(it.place.next())
}

func (it *Interpreter) loadProgram(h tape.Header, data []byte) machine.Report {
	start := it.programStart()
	if r := it.resize(start, max(it.variablesEnd()-start, 0), len(data)); r != machine.None {
		return r
	}
	copy(it.span(start, len(data)), data)
	it.m.SetWord(machine.Vars, uint16(start)+h.Param2)
	it.m.SetWord(machine.DatAdd, uint16(start-1))
	it.forgetEverything()
	switch {
	case h.Param1 <= syntax.MaxStoredLine:
		return it.jump(Place{Line: h.Param1})
	case it.line == &it.direct:
		return machine.None
	}
	return machine.OK
}

func (it *Interpreter) loadArray(index int32, data []byte) machine.Report {
	it.remove(index)
	v, r := it.addVariable(stringHeadSize + len(data))
	if r == machine.None {
		v[0], v[1], v[2] = it.compiler.Names[index][0]|topBit, byte(len(data)), byte(len(data)>>8)
		copy(v[stringHeadSize:], data)
	}
	return r
}

// merge adds a file's lines and variables, in place of any with the same number or name.
func (it *Interpreter) merge(data []byte) machine.Report {
	if !it.hasRoom(len(data) + workDepth) {
		return machine.OutOfMemory
	}
	r := machine.None
	for r == machine.None {
		number, _, rest, ok := syntax.CutLine(data)
		if !ok {
			break
		}
		r = it.replaceLine(number, data[:len(data)-len(rest)])
		data = rest
	}
	for len(data) > 0 && data[0] != machine.VarsEnd && r == machine.None {
		size := min(sizeOfVariable(data), len(data))
		r = it.replaceVariable(data[:size])
		data = data[size:]
	}
	if r != machine.None {
		return r
	}
	return it.resume()
}

func (it *Interpreter) replaceVariable(v []byte) machine.Report {
	name := slices.Clone(v[:nameSize(v)])
	name[0] &^= topBit
	name[len(name)-1] &^= topBit
	old := it.search(string(name))
	it.m.Charge(variableTime * old.passed)
	address, size := it.variablesEnd(), 0
	if old.address != 0 {
		address, size = old.address, sizeOfVariable(it.memory[old.address:])
	}
	if r := it.resize(address, size, len(v)); r != machine.None {
		return r
	}
	copy(it.span(address, len(v)), v)
	clear(it.variables)
	return machine.None
}
