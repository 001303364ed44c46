package rom

import "bytes"

// need is hardware that a program has asked for, and a plain 48K with a quick tape lacks.
type need int

const (
	needs128K need = iota
	needsSoundChip
	needsTurbo
	needsMoreTape
)

var needWords = [...]string{
	needs128K:      "This program asks for a 128K's memory. zxnim is a 48K, so it may not work.",
	needsSoundChip: "This program uses a 128K's sound chip. zxnim is a 48K, so that sound is missing.",
	needsTurbo:     "This program reads the tape with a turbo loader of its own, which zxnim cannot feed. Try a plain .tap or a snapshot.",
	needsMoreTape:  "The tape has ended, and the ROM still waits to load a file. A real Spectrum would wait for ever.",
}

// needs keeps each to be said once.
type needs struct {
	said   [len(needWords)]bool
	unsaid string

	keyReads  int    // in this frame
	readAt    uint16 // the instruction after the latest
	listening int    // frames in a row that were spent in a loader
}

func (n *needs) note(what need) {
	if !n.said[what] && n.unsaid == "" {
		n.said[what], n.unsaid = true, needWords[what]
	}
}

// Expect128K is for a tape that says of itself that it needs one.
func (p *Processor) Expect128K() { p.needs.note(needs128K) }

// TakeWarning returns what the player should be told, or "".
func (p *Processor) TakeWarning() (warning string) {
	warning, p.needs.unsaid = p.needs.unsaid, ""
	return warning
}

// ports connects the Z80 to the computer, and watches what it asks for.
type ports struct{ p *Processor }

func (w ports) In(port uint16) byte {
	if port&1 == 0 {
		w.p.needs.keyReads++
		w.p.needs.readAt = w.p.PC
	}
	return w.p.c.In(port)
}

func (w ports) Out(port uint16, value byte) {
	const pagingPort, soundPort, bankAndScreen = 0x7FFD, 0xBFFD, 0x0F
	switch {
	case w.p.PC < Size: // a ROM that is made for both machines may silence the chip
	case port == pagingPort && value&bankAndScreen != 0:
		w.p.needs.note(needs128K)
	case port == soundPort && value != 0:
		w.p.needs.note(needsSoundChip)
	}
	w.p.c.SetClock(w.p.Clock)
	w.p.c.Out(port, value)
}

// watchLoader ends a frame. A loader reads the keys' port as fast as it can, and tests the tape's
// bit with AND 40h, or with AND 20h after a shift.
func (p *Processor) watchLoader() {
	const manyReads, longEnough, and = 500, 25, 0xE6
	n := &p.needs
	code := p.c.Glyph(n.readAt)
	testsTape := bytes.Contains(code[:], []byte{and, 0x40}) || bytes.Contains(code[:], []byte{and, 0x20})
	if n.listening++; n.keyReads < manyReads || n.readAt < Size || !testsTape {
		n.listening = 0
	}
	if n.keyReads = 0; n.listening >= longEnough {
		n.note(needsTurbo)
	}
}
