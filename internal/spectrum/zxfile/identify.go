package zxfile

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// identify returns the ending that a file should have. It goes from the strongest
// evidence to the weakest. A size alone is weak, since any file may be cut to the size of a screen.
func identify(name string, data []byte) string {
	ext := strings.ToLower(filepath.Ext(name))
	switch {
	case ext == ".scr" && isSCRSize(data):
		return ".scr"
	case tape.IsTZX(data):
		return ".tzx"
	case bytes.HasPrefix(data, []byte(szxSignature)):
		return ".szx"
	case ext == ".sna" && isSNASize(data) && startsLikeSNA(data):
		return ".sna"
	case tape.IsTAP(data):
		return ".tap"
	case isZ80(data):
		return ".z80"
	case ext == ".tap" && startsLikeTAP(data):
		return ".tap"
	case ext == ".z80" && startsLikeZ80(data) && (!isSNASize(data) || !startsLikeSNA(data)):
		return ".z80"
	case isSNASize(data), ext == ".sna" && startsLikeSNA(data):
		return ".sna"
	case isSCRSize(data), bytes.HasPrefix(data, []byte("PLUS3DOS")):
		return ".scr"
	}
	return ext
}

func isSCRSize(data []byte) bool { return slices.Contains([]int{pixelsSize, screenSize}, len(data)) }
