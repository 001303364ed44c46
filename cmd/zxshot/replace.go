package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// refuseToReplace refuses an output that already holds something, unless --force is
// given or it is an earlier build of the tape. For a listing, blocks is nil.
func (c converter) refuseToReplace(output string, blocks []tape.Block) error {
	info, err := os.Stat(output)
	if *c.force || output == standard || err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	const advice = "which would be lost: choose another name, or add --force"
	if blocks == nil {
		return fmt.Errorf("%s: there is already such a file, %s", output, advice)
	}
	data, err := listing.ReadFile(output)
	if err != nil {
		return err
	}
	if old, err := tape.ReadTAP(data); err != nil || !slices.Equal(inventory(old), inventory(blocks)) {
		return fmt.Errorf("%s: it holds other files than the new tape, %s", output, advice)
	}
	return nil
}

// inventory returns the kind and name of each file, sorted. A block
// without a header has no name, so only its bytes can stand for it.
func inventory(blocks []tape.Block) (items []string) {
	for i := 0; i < len(blocks); i++ {
		if h, ok := blocks[i].Header(); ok {
			items = append(items, fmt.Sprint("file ", h.Kind, h.Name))
			i++
		} else {
			items = append(items, "block "+string(blocks[i].Bytes))
		}
	}
	slices.Sort(items)
	return items
}
