package rom

import "github.com/zxnim/zxnim/internal/spectrum/machine"

// spareStart is where the ROM's code ends. From there to the font it is all FF, which tables for IM 2 rely on.
const spareStart = 0x386E

// fillWithNoise gives games that take their chance from the ROM something to read.
func fillWithNoise(memory *[machine.MemorySize]byte) {
	const seed, multiplier, increment = 48, 1664525, 1013904223
	state := uint32(seed)
	for address := range machine.FontStart {
		state = state*multiplier + increment
		memory[address] = byte(state >> 24)
		if address >= spareStart {
			memory[address] = 0xFF
		}
	}
	memory[0] = 0xF3 // a table of FFs leads to a JR at 65535, and this is its distance
}
