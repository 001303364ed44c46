package syntax

import (
	"slices"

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

func (op Op) isScreen() bool { return Form(op.Arg) == CodeForm && op.Index == 0 }

// MatchingSave returns, for a LOAD of an array or of CODE, the step that would SAVE the same array, or CODE of the same name.
func (op Op) MatchingSave() (save Op, ok bool) {
	ok = op.Code == token.Load && (Form(op.Arg) == DataForm || Form(op.Arg) == CodeForm && !op.isScreen())
	op.Code = token.Save
	return op, ok
}

// Saves returns the SAVEs of a line. CODE that is saved along with the program is left
// out, since that is a part of the program, and no run can do without it.
func (c *Code) Saves() (saves []Op) {
	withProgram := slices.ContainsFunc(c.Ops, func(op Op) bool { return op.Code == token.Save && Form(op.Arg) < CodeForm })
	for _, op := range c.Ops {
		if op.Code == token.Save && (!withProgram || Form(op.Arg) != CodeForm) {
			saves = append(saves, op)
		}
	}
	return saves
}

// Load is a LOAD or a MERGE in a program.
type Load struct {
	Line    uint16
	Kind    tape.Kind
	Name    string // or "" for any
	Named   bool   // the name is written out, if only as ""
	Screen  bool   // it says SCREEN$
	Merges  bool   // it is a MERGE
	Own     bool   // the program has its matching SAVE
	Certain bool   // no IF, FOR, jump or other program comes before it

	save Op
}

// Takes reports whether the LOAD would take a file.
func (l Load) Takes(f tape.File) bool {
	return f.Kind == l.Kind && (l.Name == "" || f.Name == tape.Name(l.Name))
}

// LoadsOf returns those of a file, in the order of its lines. Only a program has any.
func LoadsOf(f tape.File) (loads []Load) {
	if f.Kind != tape.Program {
		return nil
	}
	var compiler Compiler
	var code Code
	var saves []Op
	certain := true
	for line, text, rest, ok := CutLine(f.Data); ok; line, text, rest, ok = CutLine(rest) {
		compiler.Line(&code, text, NotInMemory)
		saves = append(saves, code.Saves()...)
		for i, op := range code.Ops {
			switch op.Code {
			case token.If, token.For, token.GoTo, token.GoSub, token.Run, token.Stop, token.Return:
				certain = false
			case token.Load, token.Merge:
				l := Load{Line: line, Kind: compiler.KindOf(op), Screen: op.isScreen(), Merges: op.Code == token.Merge, Certain: certain}
				l.Name, l.Named = code.writtenName(i)
				l.save, l.Own = op.MatchingSave()
				loads = append(loads, l)
				certain = certain && l.Kind != tape.Program
			}
		}
	}
	for i, l := range loads {
		loads[i].Own = l.Own && slices.Contains(saves, l.save)
	}
	return loads
}

// writtenName returns the name that the LOAD at a step begins with, unless more text is added to that.
func (c *Code) writtenName(load int) (name string, ok bool) {
	start := load
	for c.Ops[start-1].Code != Statement {
		start--
	}
	first := c.Ops[start]
	if first.Code != Text || slices.ContainsFunc(c.Ops[start:load], func(op Op) bool { return op.Code == Join }) {
		return "", false
	}
	return string(c.Text[first.Index:][:first.Size]), true
}
