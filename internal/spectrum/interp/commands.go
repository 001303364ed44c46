package interp

import (
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// command carries out a statement, or a part of one, whose values are on the stack.
func (it *Interpreter) command(op *syntax.Op) machine.Report {
	m := it.m
	switch op.Code {
	case token.GoTo, token.GoSub, token.Run:
		return it.goTo(op.Code)
	case token.Return:
		return it.goBack()
	case token.For:
		return it.loop(op)
	case token.Continue:
		return it.jump(Place{m.Word(machine.OldPPC), m.Peek(machine.OSPPC)})
	case token.Stop:
		return machine.StopStatement
	case token.New:
		it.NewProgram()

	case token.Dim:
		it.remove(op.Index)
		it.sizes = it.sizes[:0]
	case syntax.Dimension:
		return it.dimension()
	case syntax.EndDim:
		return it.makeArray(op.Index)
	case token.Read:
		return it.read(syntax.Type(op.Arg))
	case token.Restore, token.Randomize, token.Clear, token.Pause:
		return it.withWord(op.Code)
	case token.Poke, token.Out:
		return it.pokeOrOut(op.Code)
	case token.Beep:
		return it.beep()

	case token.Input:
		return m.BeginInput()
	case syntax.Ask:
		return it.ask(Question{Type: syntax.Type(op.Arg)})
	case token.Line:
		return it.ask(Question{Type: syntax.String, Line: true, DownStops: true})
	case syntax.EndInput:
		m.EndInput()
	case token.Save, token.Load, token.Verify, token.Merge:
		return it.file(op)
	case token.Cat, token.Format, token.Move, token.Erase: // they need an Interface 1
		return machine.InvalidStream
	default:
		r := it.output(op.Code)
		if m.Overran() {
			it.recompile()
		}
		return r
	}
	return machine.None
}

// NewProgram is NEW.
func (it *Interpreter) NewProgram() {
	it.m.Reset()
	typed := it.place.IsDirect()
	it.place = Place{} // which is gone
	it.stopCleared(Ending{Why: "NEW has cleared the program", TypedNEW: typed})
}

// PowerOn is a jump to address 0, which also clears what lies above RAMTOP.
func (it *Interpreter) PowerOn() {
	it.m.PowerOn()
	it.stopCleared(Ending{Why: "The Spectrum has reset"})
}

func (it *Interpreter) stopCleared(ending Ending) {
	it.devices.ResetInterrupts()
	it.ending = ending
	it.stopAtPlace(machine.OK)
	it.forgetEverything()
	it.emptyReturns()
}

// withWord carries out a statement that takes one number from 0 to 65535.
func (it *Interpreter) withWord(keyword byte) machine.Report {
	n, r := it.popWord()
	switch {
	case r != machine.None:
	case keyword == token.Restore:
		it.restore(n)
	case keyword == token.Clear:
		return it.clearVariables(n)
	case keyword == token.Pause:
		it.state, it.need.Frames = Pausing, int(n)
	default:
		it.m.Randomize(n)
	}
	return r
}

func (it *Interpreter) pokeOrOut(keyword byte) machine.Report {
	value, r := machine.ToValue(it.popRounded())
	if r != machine.None {
		return r
	}
	address, r := it.popWord()
	switch {
	case r != machine.None:
	case keyword == token.Poke:
		return it.poke(address, value)
	default:
		it.devices.Out(address, value)
	}
	return r
}

func (it *Interpreter) beep() machine.Report {
	pitch, seconds := it.pop().Float(), it.pop().Float()
	it.tune = it.tune[:0]
	if err := it.tune.Beep(seconds, pitch); err != nil {
		return machine.OutOfRange
	}
	if length := int(it.tune.TStates()); length > 0 {
		it.state, it.need.Tone = Sounding, Tone{seconds, pitch, length}
		it.m.Charge(length)
		it.m.RestoreBorder()
	}
	return machine.None
}
