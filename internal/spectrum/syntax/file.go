package syntax

import (
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// KindOf returns the kind of file that a SAVE, LOAD, VERIFY or MERGE names.
func (c *Compiler) KindOf(op Op) tape.Kind {
	switch {
	case Form(op.Arg) == CodeForm:
		return tape.Code
	case Form(op.Arg) != DataForm:
		return tape.Program
	case c.Names[op.Index][0]&KindOfName == StringName:
		return tape.Characters
	}
	return tape.Numbers
}

// MatchingSave returns, for a LOAD of an array or of CODE, the step that would SAVE the very thing that it fills.
func (op Op) MatchingSave() (save Op, ok bool) {
	isScreen := Form(op.Arg) == CodeForm && op.Index == 0
	ok = op.Code == token.Load && (Form(op.Arg) == DataForm || Form(op.Arg) == CodeForm && !isScreen)
	op.Code = token.Save
	return op, ok
}
