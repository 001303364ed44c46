package tape

import "encoding/binary"

// ReadTAP returns the blocks of a .tap that are not empty. They share the memory of data.
// With [ErrCutShort] it still returns those that are whole.
func ReadTAP(data []byte) (blocks []Block, err error) {
	for n := 1; len(data) > 0; n++ {
		block, rest, ok := cutTAP(data)
		switch {
		case !ok:
			return blocks, cutInside(n)
		case len(blocks) == MaxBlocks:
			return nil, ErrTooLong
		case len(block.Bytes) > 0:
			block.Number = n
			blocks = append(blocks, block)
		}
		data = rest
	}
	return blocks, nil
}

// cutTAP cuts off the first block, which follows its length.
func cutTAP(data []byte) (block Block, rest []byte, ok bool) {
	if len(data) < 2 {
		return Block{}, nil, false
	}
	end := 2 + int(number(data[:2]))
	if len(data) < end {
		return Block{}, nil, false
	}
	return Block{Bytes: data[2:end:end]}, data[end:], true
}

// IsTAP goes by the first block, since a .tap has no signature. One without a
// header must also be the start of a chain of blocks that fills the file.
func IsTAP(data []byte) bool {
	block, rest, _ := cutTAP(data)
	if _, isHeader := block.Header(); isHeader && len(block.Bytes) < 2*headerSize { // a snapshot may start like a long one
		return true
	}
	_, ok := block.Whole()
	for ok && len(rest) > 0 {
		block, rest, _ = cutTAP(rest)
		ok = len(block.Bytes) > 0 // any run of zeros is a chain of empty blocks
	}
	return ok
}

// MaxTAPData is the most data that a block of a .tap holds.
const MaxTAPData = 0xFFFF - 2

// TAP returns the .tap of some blocks, none of which may have more data than [MaxTAPData].
func TAP(blocks []Block) []byte {
	var file []byte
	for _, b := range blocks {
		file = append(binary.LittleEndian.AppendUint16(file, uint16(len(b.Bytes))), b.Bytes...)
	}
	return file
}
