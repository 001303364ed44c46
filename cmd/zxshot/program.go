package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// convertProgram returns a file's BASIC program as a .tap or a .bas.
func (c converter) convertProgram(name string, data []byte, output, format string) (content, error) {
	source, err := listing.Open(name, data)
	if err != nil {
		return nil, err
	}
	if format == ".tap" {
		if slices.ContainsFunc(source.Tape, func(b tape.Block) bool { return len(b.Data) > tape.MaxTAPData }) {
			return nil, fmt.Errorf("%s: it has a block that is too long for a .tap", name)
		}
		return contentOf(tape.TAP(source.Tape)), nil
	}
	text, err := source.Text()
	if err != nil {
		return nil, err
	}
	if others := len(source.Tape) - 2; others > 0 {
		c.command.PrintErrf("%s: warning: the listing holds the first program, and not the tape's %d other blocks\n", name, others)
	}
	if original, same := listingOf(text, output); same {
		c.command.PrintErrf("%s: it already holds this program, so its text is kept\n", output)
		return contentOf(original), nil
	}
	return contentOf([]byte(text)), nil
}

// listingOf returns a file that is a listing of the same program as text. A tape that
// goes back to the listing that made it must not cost that its comments and labels.
func listingOf(text, path string) (data []byte, same bool) {
	if info, err := os.Stat(path); path == standard || err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	data, _ = listing.ReadFile(path) // what cannot be read holds no program
	existing, err := listing.Open(path, data)
	if err != nil || !existing.IsListing() {
		return nil, false
	}
	plain, _ := existing.Text()
	return data, plain == text
}
