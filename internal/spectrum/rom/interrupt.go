package rom

// signalTime is how long the hardware holds the interrupt, in T-states.
const signalTime = 32

// Interrupt offers the frame's interrupt to machine code, or to a routine that it has left running under BASIC.
func (p *Processor) Interrupt() {
	now := p.c.Now()
	p.signalEnd = now + signalTime
	p.watchLoader()
	if !p.IFF1 || p.isReal() {
		return
	}
	if !p.running {
		p.borrow()
	}
	// Work in Go is charged whole, so the clock may be far ahead. The rest is owed until the interrupt is over.
	if owed := p.c.Clock() - now; owed >= signalTime {
		p.Push(p.PC)
		p.Push(uint16(owed >> 16))
		p.Push(uint16(owed))
		p.PC = catchUp
		p.c.SetClock(now)
	}
	// Only the spare part of the ROM holds what a real one does.
	if vector := uint16(p.I)<<8 | 0xFF; p.IM == 2 && vector < Size && p.c.PeekWord(vector) != 0xFFFF {
		p.PC, p.signalEnd = readsVector, 0
	}
}

// payOwed charges the time that Interrupt left on the stack. It drops the top bit, which an int may lack.
func (p *Processor) payOwed() { p.c.Charge(int(p.Pop()) | int(p.Pop()&0x7FFF)<<16) }

// interrupt is the ROM's own routine.
func (p *Processor) interrupt() {
	p.c.CountFrames(1)
	p.c.Keys.Scan(p.c.Machine)
	p.c.EnableInterrupts()
}

// interruptPushed is the rest of it, once AF and HL are on the stack.
func (p *Processor) interruptPushed() {
	p.interrupt()
	p.SetHL(p.Pop())
	p.SetAF(p.Pop())
}
