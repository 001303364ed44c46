//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
)

// The parts of WebAssembly's binary format that repack knows.
const (
	wasmHeader       = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	segmentStart     = "\x00\x41" // for memory 0, at the address that an i32.const gives
	endOfAddress     = 0x0B
	signBit          = 0x40 // in the last byte of an address
)

// longGap is the shortest run of zeros that is left out between two segments.
const longGap = 256

// repack returns a module that compresses better. Go's
// linker leaves out every run of eight zeros, and the addresses of some 70,000 segments then
// make a tenth of the download. A module in any other form than the linker's is returned as it is.
func repack(module []byte) []byte {
	rest, ok := bytes.CutPrefix(module, []byte(wasmHeader))
	out := []byte(wasmHeader)
	for ok && len(rest) > 0 {
		id := rest[0]
		var content []byte
		content, rest, ok = cutSized(rest[1:])
		if ok && id == dataSection {
			var memory []byte
			memory, ok = readMemory(content)
			content = writeMemory(memory)
		}
		ok = ok && id != dataCountSection // code could then name a segment by its number
		out = appendSized(append(out, id), content)
	}
	if !ok {
		return module
	}
	return out
}

// readMemory returns the memory that a data section makes. It fails if that is mostly empty.
func readMemory(content []byte) (memory []byte, ok bool) {
	largest := 1<<16 + 16*len(content)
	count, rest, ok := cutNumber(content)
	for ; ok && count > 0; count-- {
		var address int
		var data []byte
		address, data, rest, ok = cutSegment(rest)
		end := address + len(data)
		if !ok || end > largest {
			return nil, false
		}
		memory = append(memory, make([]byte, max(0, end-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, ok && len(rest) == 0
}

func cutSegment(content []byte) (address int, data, rest []byte, ok bool) {
	signed, started := bytes.CutPrefix(content, []byte(segmentStart))
	address, rest, ok = cutNumber(signed)
	if !started || !ok || signed[len(signed)-len(rest)-1]&signBit != 0 {
		return 0, nil, nil, false
	}
	rest, ended := bytes.CutPrefix(rest, []byte{endOfAddress})
	data, rest, ok = cutSized(rest)
	return address, data, rest, ended && ok
}

// writeMemory returns a data section with a segment between each two long gaps.
func writeMemory(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		segments = binary.AppendUvarint(append(segments, segmentStart...), uint64(len(memory)-len(rest)))
		if last := len(segments) - 1; segments[last]&signBit != 0 { // a further byte keeps the address positive
			segments = append(segments[:last], segments[last]|0x80, 0)
		}
		data, after, _ := bytes.Cut(rest, gap)
		segments = appendSized(append(segments, endOfAddress), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}

func cutNumber(data []byte) (n int, rest []byte, ok bool) {
	value, size := binary.Uvarint(data)
	if size <= 0 || value >= 1<<31 {
		return 0, nil, false
	}
	return int(value), data[size:], true
}

// cutSized cuts off bytes that follow their count.
func cutSized(data []byte) (content, rest []byte, ok bool) {
	size, rest, ok := cutNumber(data)
	if !ok || size > len(rest) {
		return nil, nil, false
	}
	return rest[:size], rest[size:], true
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
