package rom

import (
	"math/bits"

	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// The ROM numbers the keys from 39 down, by column and then by row.
const (
	capsNumber   = 39
	symbolNumber = 24
	noKey        = machine.NoKey
)

func numberOf(contact int) byte { return byte(capsNumber - contact%5*8 - contact/5) }
func contactOf(number byte) int { return int(capsNumber-number)%8*5 + int(capsNumber-number)/8 }

func isShiftOrNone(number byte) bool {
	return number == noKey || number == capsNumber || number == symbolNumber
}

// scanKeys leaves the key in E and any shift in D. The zero flag is clear if more are down than makes sense.
func (p *Processor) scanKeys() {
	down := uint64(p.c.Keys.Contacts())
	count := bits.OnesCount64(down)
	p.D, p.E, p.L = noKey, noKey, capsNumber
	for range min(count, 2) {
		p.D, p.E = p.E, numberOf(bits.TrailingZeros64(down))
		down &= down - 1
	}
	if !isShiftOrNone(p.D) {
		p.D, p.E = p.E, p.D
	}
	p.A = p.D + 1
	p.SetBC(0xFEFE) // the port of the first row
	p.result(false, count <= 2 && isShiftOrNone(p.D))
}

// testKey turns those into the key's main code in A, with the shift in B. The carry is clear for a shift alone.
func (p *Processor) testKey() {
	p.B, p.D, p.A = p.D, 0, p.E
	isKey := p.E < capsNumber && (p.E != symbolNumber || p.B != noKey)
	if isKey {
		p.A = computer.MainCode(contactOf(p.E))
	}
	p.setFlag(carry, isKey)
}

// decodeKey turns a main code in E and a shift in B into a character. D is FLAGS, whose bit 3 asks for letters.
func (p *Processor) decodeKey() {
	const lettersBit = 0x08
	shifts := map[byte]computer.Contacts{capsNumber: computer.CapsContact, symbolNumber: computer.SymbolContact}[p.B]
	isLetter := token.IsLetter(p.E)
	switch {
	case int8(p.C-1) >= 0: // C is MODE
		p.refuse("decoded a key for the E or G cursor at 819 (0333h)")
	case isLetter && p.D&lettersBit == 0 && shifts != computer.SymbolContact:
		p.A = p.E - 'A' + token.New
	case isLetter:
		p.A = p.c.WithCapsLock(computer.Shifted(p.E|lowerCase, shifts))
	default:
		p.A = computer.Shifted(p.E, shifts)
	}
}

// takeKey sets the carry, and leaves a code in A, if a key has been pressed.
func (p *Processor) takeKey() {
	pressed := p.c.TakeKeyFlag()
	if pressed {
		p.c.AcceptKey()
		p.A = p.c.Peek(machine.LastK)
	}
	p.result(pressed, !pressed)
}

func (p *Processor) awaitKey() {
	if p.takeKey(); p.F&carry == 0 {
		p.jump(waitKey)
	}
}

// AwaitsKey reports whether the ROM is waiting for a key, and has nothing else to do.
func (p *Processor) AwaitsKey() bool {
	const redrawBit = 0x08 // of TV FLAG
	c := p.c
	inEditor := p.PC == waitKey && c.Peek(machine.TVFlag)&redrawBit == 0
	inPause0 := p.PC == pauseOn && p.Halted && (p.BC() == 0 || p.BC() == 0xFFFF && p.isReal())
	noKeyNoted := !c.KeyFlagged() && c.Peek(machine.KState)&c.Peek(machine.KState2) == noKey
	return (inEditor || inPause0 || p.PC == awaitScroll) && c.ROMHasInterrupt() && noKeyNoted && c.Keys.Contacts() == 0
}

// pause waits for BC interrupts, or for a key.
func (p *Processor) pause() {
	p.Halted = true
	p.jump(pauseOn)
}

func (p *Processor) countPause() {
	left := p.BC()
	p.SetBC(max(left, 1) - 1)
	if pressed := p.c.TakeKeyFlag(); !pressed && left != 1 {
		p.pause()
	}
}

// testBreak clears the carry if BREAK is down.
func (p *Processor) testBreak() { p.setFlag(carry, !p.c.Keys.Breaking()) }
