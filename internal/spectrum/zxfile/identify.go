package zxfile

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

type reader func(data []byte) ([]Screen, error)

// identify goes from the strongest evidence to the weakest. A size alone is
// weak, since any file may be cut to the size of a screen.
func identify(name string, data []byte) reader {
	ext := strings.ToLower(filepath.Ext(name))
	switch {
	case ext == ".scr" && isSCRSize(data):
		return readSCR
	case tape.IsTZX(data):
		return readTZX
	case bytes.HasPrefix(data, []byte(szxSignature)):
		return readSZX
	case ext == ".sna" && isSNASize(data) && startsLikeSNA(data):
		return readSNA
	case tape.IsTAP(data):
		return readTAP
	case isZ80(data):
		return readZ80
	case ext == ".tap" && startsLikeTAP(data):
		return readTAP
	case ext == ".z80" && startsLikeZ80(data) && (!isSNASize(data) || !startsLikeSNA(data)):
		return readZ80
	case isSNASize(data), ext == ".sna" && startsLikeSNA(data):
		return readSNA
	case isSCRSize(data), bytes.HasPrefix(data, []byte("PLUS3DOS")):
		return readSCR
	}
	if read, ok := readerByName[ext]; ok {
		return read
	}
	return readUnknown
}

var readerByName = map[string]reader{
	".scr": readSCR, ".tap": readTAP, ".tzx": readTZX, ".sna": readSNA, ".z80": readZ80, ".szx": readSZX,
}

func isSCRSize(data []byte) bool { return slices.Contains([]int{pixelsSize, screenSize}, len(data)) }

// readUnknown lets readSCR name what it can by the size.
func readUnknown(data []byte) ([]Screen, error) {
	screens, err := readSCR(data)
	if err != nil {
		return nil, fmt.Errorf("it is no .tap, .tzx, .sna, .z80 or .szx, and as a screen, %w", err)
	}
	return screens, nil
}
