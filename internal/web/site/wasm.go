//go:build !js

package site

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// The parts of WebAssembly's binary format that joinData knows.
const (
	wasmHeader       = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	segmentStart     = "\x00\x41" // for memory 0, at the address that an i32.const gives
	endOfAddress     = 0x0B
)

// longGap is the shortest run of zeros that is left out between two segments.
const longGap = 256

// segment is some of a module's first memory.
type segment struct {
	address int
	data    []byte
}

// joinData returns a module that does the same and compresses better. Go's linker leaves out
// every run of eight zeros, and the addresses of some 70,000 segments then make a tenth of
// the download. A module in any other form than the linker's is returned as it is.
func joinData(module []byte) []byte {
	rest, ok := bytes.CutPrefix(module, []byte(wasmHeader))
	out := []byte(wasmHeader)
	for ok && len(rest) > 0 {
		id := rest[0]
		var content []byte
		content, rest, ok = cutSized(rest[1:])
		if ok && id == dataSection {
			var segments []segment
			segments, ok = readSegments(content)
			content = writeSegments(join(segments))
		}
		ok = ok && id != dataCountSection // code could then name a segment by its number
		out = appendSized(append(out, id), content)
	}
	if !ok {
		return module
	}
	return out
}

// readSegments returns segments in order of address. It fails if any overlap.
func readSegments(content []byte) (segments []segment, ok bool) {
	count, rest, ok := cutNumber(content)
	for ; ok && count > 0; count-- {
		var s segment
		rest, ok = bytes.CutPrefix(rest, []byte(segmentStart))
		if !ok {
			return nil, false
		}
		signed := rest
		s.address, rest, ok = cutNumber(rest)
		if !ok || signed[len(signed)-len(rest)-1]&0x40 != 0 {
			return nil, false // that bit makes the address negative
		}
		rest, ok = bytes.CutPrefix(rest, []byte{endOfAddress})
		if ok {
			s.data, rest, ok = cutSized(rest)
			segments = append(segments, s)
		}
	}
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	for i := 1; i < len(segments); i++ {
		ok = ok && segments[i-1].address+len(segments[i-1].data) <= segments[i].address
	}
	if !ok || len(rest) > 0 {
		return nil, false
	}
	return segments, true
}

func join(segments []segment) (joined []segment) {
	for _, s := range segments {
		if n := len(joined); n > 0 {
			last := &joined[n-1]
			if gap := s.address - last.address - len(last.data); gap < longGap {
				last.data = append(append(last.data, make([]byte, gap)...), s.data...)
				continue
			}
		}
		joined = append(joined, segment{s.address, slices.Clone(s.data)})
	}
	return joined
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, segmentStart...), uint64(s.address))
		if last := len(out) - 1; out[last]&0x40 != 0 { // a further byte keeps the address positive
			out = append(out[:last], out[last]|0x80, 0)
		}
		out = appendSized(append(out, endOfAddress), s.data)
	}
	return out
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
