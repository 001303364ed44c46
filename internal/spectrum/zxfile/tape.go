package zxfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

const screenAddress = 16384

func readTAP(data []byte) ([]Screen, error) {
	records, err := tape.SplitTAP(data)
	if len(records) == 0 && !startsLikeTAP(data) {
		return nil, fmt.Errorf("it is no Spectrum tape, or one that is cut short: its %d bytes hold no whole block", len(data))
	}
	if err != nil {
		return nil, err
	}
	return screensOf(records)
}

func startsLikeTAP(data []byte) bool {
	const headerSize = 19
	if len(data) < 3 {
		return false
	}
	size, flag := number(data[:2]), data[2]
	return size == headerSize && flag == tape.HeaderFlag || size == screenSize+2 && flag == tape.DataFlag
}

func readTZX(data []byte) ([]Screen, error) {
	records, err := tape.SplitTZX(data)
	if err != nil {
		return nil, err
	}
	return screensOf(records)
}

func screensOf(records []tape.Record) (screens []Screen, err error) {
	var previous tape.Block
	for i, record := range records {
		if s, found := screenIn(record, previous, fmt.Sprintf("block %d", i+1)); found {
			screens = append(screens, s)
		}
		if block, ok := record.Block(); ok {
			previous = block
		}
	}
	if len(screens) > 0 {
		return screens, nil
	}
	reason := "a compressed screen, or one in pieces, cannot be found"
	if slices.ContainsFunc(records, func(r tape.Record) bool { return r.Form == tape.Pulses }) {
		reason = "some are recorded as pulses, which are not decoded"
	}
	return nil, fmt.Errorf("the tape has no screen: no block of its %d holds a whole one (%s)", len(records), reason)
}

// screenIn takes any block of a screen's size, as many loaders put theirs elsewhere
// and copy it, unless its header says that it is BASIC. It also takes code that
// loads over all of the pixels.
func screenIn(record tape.Record, previous tape.Block, place string) (s Screen, found bool) {
	if record.Form == tape.Screen && len(record.Bytes) == 1+screenSize {
		return Screen{Frame: frameOf(record.Bytes[1:], record.Bytes[0]), Place: place + ", attached to the tape"}, true
	}
	block, _ := record.Block()
	data, checked := block.Data, true
	found = len(data) == screenSize
	if header, ok := previous.Header(); ok && int(header.Length) == len(data) {
		found = header.Kind == tape.Code && (found || header.Param1 == screenAddress && len(data) >= pixelsSize)
		place += fmt.Sprintf(", %q", printable(header.Name[:]))
	} else if !found && record.Form == tape.Pure {
		data, checked = unframed(record.Bytes, block.Damaged), false
		found = len(data) == screenSize
	}
	if !found {
		return Screen{}, false
	}
	s = Screen{Frame: frameOf(data, noBorder), Place: place}
	if checked && block.Damaged {
		s.Warning = "the checksum of " + place + " is wrong, so the screen may be damaged or scrambled"
	}
	return s, true
}

// unframed drops the one byte that a screen has beside it: a checksum if the bytes
// add up, or else a flag.
func unframed(data []byte, damaged bool) []byte {
	switch {
	case len(data) != screenSize+1:
		return data
	case damaged:
		return data[1:]
	}
	return data[:screenSize]
}

// printable drops the colour codes and keywords that names often hold.
func printable(name []byte) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return -1
		}
		return r
	}, string(name)))
}
