package session

import (
	"bytes"

	"github.com/zxnim/zxnim/internal/spectrum/deck"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen/host"
)

// With no file, the lines that are typed are kept as the saved file [deck.Typed]. They are one
// program, which every such window shares.

func (b *basic) storeLine(number uint16, stored []byte) {
	if report := b.Edit(number, stored); report != machine.None {
		b.s.prompt = host.NoPrompt
		b.s.ShowReport(report.String())
		return
	}
	b.keepTyped()
	b.ShowProgram(number)
	b.s.gather()
	b.s.beginLine(host.TextPrompt, false)
}

func (b *basic) keepTyped() {
	f := b.ProgramFile(deck.Typed)
	b.kept = f.Data
	_ = b.s.Deck.Save(f) // there is always room for it
}

// recallTyped brings in the lines that an earlier run or another window has kept, and reports whether there were any.
func (b *basic) recallTyped() bool {
	f, found := b.s.Deck.TypedProgram()
	replaced := b.Loaded && !bytes.Equal(b.ProgramFile(deck.Typed).Data, b.kept) // by a LOAD, which stands
	if !found || b.hasFile() || replaced || bytes.Equal(f.Data, b.kept) {
		return false
	}
	b.kept = f.Data
	b.SetProgram(f)
	return true
}

// followSaved leaves a running program alone. Its report asks again.
func (b *basic) followSaved() {
	if !b.s.Stopped() || !b.recallTyped() {
		return
	}
	b.s.tell("Another window has changed the program.")
	if b.s.prompt != host.NoPrompt {
		b.ShowProgram(0)
		b.s.showLine()
	}
}
