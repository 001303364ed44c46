package session

import (
	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/interp"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

// Evaluate works out a typed expression, as INPUT does. A function has no variables that one
// could name, so an expression that fails is a mistake to be corrected, and stops nothing.
func (f *Function) Evaluate(typed []byte) (calc.Number, *syntax.Error) {
	scratch := *f.Session.Machine
	n, mistake := interp.New(&scratch, f.Session.Computer, nil).Evaluate(tokenise(typed))
	if mistake != nil {
		return n, inTyped(mistake, typed)
	}
	f.Session.SetWord(machine.Seed, scratch.Word(machine.Seed))
	return n, nil
}
