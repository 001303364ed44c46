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
	if what := foreignFormat(ext, data); what != "" {
		return func([]byte) ([]Screen, error) { return nil, notDrawn(what) }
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

// foreignFormat names a format that turns up in collections but is not read.
func foreignFormat(ext string, data []byte) string {
	for signature, what := range foreignBySignature {
		if bytes.HasPrefix(data, []byte(signature)) {
			return what
		}
	}
	return foreignByName[ext]
}

var foreignBySignature = map[string]string{
	"PZXT":                    "a .pzx tape",
	"Compressed Square Wave":  "a .csw recording of a tape",
	"RIFF":                    "a .wav recording or another RIFF file",
	"RZX!":                    "an .rzx recording of a game",
	"SINCLAIR":                "an .scl disk image",
	"MV - CPC":                "a .dsk disk image",
	"EXTENDED CPC":            "a .dsk disk image",
	"MV - SNA":                "an Amstrad CPC snapshot",
	"C64-TAPE":                "a Commodore 64 tape",
	"\xC3KC-TAPE":             "a KC 85 tape",
	"NextV":                   "a Spectrum Next program",
	"PK\x03\x04":              "a zip archive",
	"\x1F\x8B\x08":            "a gzip archive",
	"\x89PNG":                 "a PNG picture",
	"GIF8":                    "a GIF picture",
	"\xFF\xD8\xFF":            "a JPEG picture",
	"MZ\x90":                  "a Windows program or screen saver",
	"version https://git-lfs": "a Git LFS pointer in place of the file",
}

var foreignByName = map[string]string{
	".mlt":  "an .mlt multicolour screen, with colours for every 8×1 pixels",
	".mc":   "an .mc multicolour screen, with colours for every 8×1 pixels",
	".ifl":  "an .ifl multicolour screen, with colours for every 8×2 pixels",
	".mc4":  "an .mc4 multicolour screen, with colours for every 8×4 pixels",
	".bsc":  "a .bsc screen with a picture in its border",
	".bmc4": "a .bmc4 multicolour screen with a picture in its border",
	".sp":   "an .sp snapshot",
	".zx":   "a .zx snapshot",
	".trd":  "a .trd disk image",
	".p":    "a ZX81 program",
}
