package tape

import (
	"encoding/binary"
	"slices"
)

// ReadTAP returns the blocks of a .tap, which share the memory of data. With
// [ErrCutShort], its only error, it still returns those that are whole.
func ReadTAP(data []byte) ([]Block, error) {
	records, err := SplitTAP(data)
	return blocksOf(records), err
}

// SplitTAP is ReadTAP for a caller that numbers the blocks as other tools do.
func SplitTAP(data []byte) ([]Record, error) {
	var records []Record
	for len(data) > 0 {
		record, rest, ok := cutTAP(data)
		if !ok {
			return records, cutInside(len(records) + 1)
		}
		records, data = append(records, record), rest
	}
	return records, nil
}

// cutTAP cuts off the first record, which follows its length.
func cutTAP(data []byte) (record Record, rest []byte, ok bool) {
	if len(data) < 2 {
		return Record{}, nil, false
	}
	end := 2 + int(number(data[:2]))
	if len(data) < end {
		return Record{}, nil, false
	}
	return Record{Framed, data[2:end]}, data[end:], true
}

// IsTAP goes by the first block, since a .tap has no signature. One without a
// header must also be the start of a chain of blocks that fills the file.
func IsTAP(data []byte) bool {
	record, rest, _ := cutTAP(data)
	first, ok := record.Block()
	if !ok || first.Damaged {
		return false
	}
	if _, isHeader := first.Header(); isHeader {
		return true
	}
	others, err := SplitTAP(rest)
	isEmpty := func(r Record) bool { return len(r.Bytes) == 0 } // any run of zeros is a chain of these
	return err == nil && !slices.ContainsFunc(others, isEmpty)
}

// MaxTAPData is the most data that a block of a .tap holds.
const MaxTAPData = 0xFFFF - 2

// TAP returns the .tap of some blocks, none of which may be longer than [MaxTAPData].
func TAP(blocks []Block) []byte {
	var file []byte
	for _, b := range blocks {
		file = binary.LittleEndian.AppendUint16(file, uint16(len(b.Data)+2))
		file = append(file, b.Flag)
		file = append(file, b.Data...)
		file = append(file, b.checksum())
	}
	return file
}
