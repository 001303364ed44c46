package tape

// File is a header and the data in the block after it.
type File struct {
	Header
	Data    []byte // which need not be as long as the header says
	Damaged bool   // the data is missing, or its checksum is wrong
}

// Files returns a file for each header among some blocks.
func Files(blocks []Block) (files []File) {
	for i, block := range blocks {
		header, isHeader := block.Header()
		if isHeader && i+1 < len(blocks) {
			files = append(files, File{header, blocks[i+1].Data, blocks[i+1].Damaged})
		} else if isHeader {
			files = append(files, File{Header: header, Damaged: true})
		}
	}
	return files
}

// Blocks returns the two blocks that SAVE writes for the file, with the right checksums.
func (f File) Blocks() []Block { return []Block{f.Block(), {Flag: DataFlag, Data: f.Data}} }
