package zxfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

const screenAddress = 16384

func readTAP(data []byte) ([]Screen, error) {
	blocks, err := tape.ReadTAP(data)
	if len(blocks) == 0 && errors.Is(err, tape.ErrCutShort) && !startsLikeTAP(data) {
		return nil, fmt.Errorf("it is no Spectrum tape, or one that is cut short: its %d bytes hold no whole block", len(data))
	}
	if err != nil {
		return nil, err
	}
	return screensOf(blocks)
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
	tzx, err := tape.ReadTZX(data)
	if err != nil && len(tzx.Stored) == 0 || errors.Is(err, tape.ErrCutShort) { // a wrong jump spoils no screen
		return nil, err
	}
	return screensOf(tzx.Stored)
}

func screensOf(blocks []tape.Block) (screens []Screen, err error) {
	var previous tape.Block
	for _, block := range blocks {
		if s, found := screenIn(block, previous); found {
			screens = append(screens, s)
		}
		previous = block
	}
	if len(screens) > 0 {
		return screens, nil
	}
	reason := "a compressed screen, or one in pieces, cannot be found"
	if slices.ContainsFunc(blocks, func(b tape.Block) bool { return b.Form == tape.Pulses }) {
		reason = "some are recorded as pulses, which are not decoded"
	}
	return nil, fmt.Errorf("the tape has no screen: no block of its %d holds a whole one (%s)", len(blocks), reason)
}

// screenIn takes any block of a screen's size, as many loaders put theirs elsewhere
// and copy it, unless its header says that it is BASIC. It also takes code that
// loads over all of the pixels.
func screenIn(block, previous tape.Block) (s Screen, found bool) {
	place := fmt.Sprintf("block %d", block.Number)
	if block.Form == tape.Attached && len(block.Bytes) == 1+screenSize {
		return Screen{Frame: frameOf(block.Bytes[1:], block.Bytes[0]), Place: place + ", attached to the tape"}, true
	}
	data, sound := block.Whole()
	found = len(data) == screenSize
	if header, ok := previous.Header(); ok && belongsTo(block, header) {
		data, sound = block.Load(block.Bytes[0], int(header.Length))
		found = header.Kind == tape.Code && (len(data) == screenSize || header.Param1 == screenAddress && len(data) >= pixelsSize)
		place += fmt.Sprintf(", %q", header.Title())
	} else if !found && block.Form == tape.Turbo {
		data, sound = unframed(block.Bytes, !sound), true
		found = len(data) == screenSize
	}
	if !found {
		return Screen{}, false
	}
	s = Screen{Frame: frameOf(data, noBorder), Place: place}
	if !sound {
		s.Warning = "the checksum of " + place + " is wrong, so the screen may be damaged or scrambled"
	}
	return s, true
}

// belongsTo reports whether a block is the data of a header: it loads, or at least has the right length.
func belongsTo(block tape.Block, header tape.Header) bool {
	_, loads := block.Load(tape.DataFlag, int(header.Length))
	return loads || len(block.Bytes) == int(header.Length)+2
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
