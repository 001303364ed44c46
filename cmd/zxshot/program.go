package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// convertProgram returns a file's BASIC program as a .tap or a .bas.
func (c converter) convertProgram(name string, data []byte, output, format string) (content, error) {
	source, err := listing.Open(name, data)
	if err != nil {
		return nil, err
	}
	cli.Warn(c.command, source.Warnings)
	if format == ".tap" {
		if slices.ContainsFunc(source.Tape, func(b tape.Block) bool { return len(b.Bytes)-2 > tape.MaxTAPData }) {
			return nil, fmt.Errorf("%s: it has a block that is too long for a .tap", name)
		}
		converted := tape.TAP(source.Tape)
		old := existing(output)
		if blocks, _ := tape.ReadTAP(old); len(blocks) > 2 && !bytes.Equal(old, converted) {
			return nil, wouldLose(output, "a tape with other files")
		}
		return files.Content(converted), nil
	}
	text, err := source.Text()
	if err != nil {
		return nil, err
	}
	if others := len(source.Tape) - 2; others > 0 {
		c.command.PrintErrf("%s: warning: the listing holds the first program, and not the tape's %d other blocks\n", name, others)
	}
	old := existing(output)
	switch plainText(output, old) {
	case string(old):
	case text: // a tape that goes back to the listing that made it
		c.command.PrintErrf("%s: it already holds this program, so its text is kept\n", output)
		return files.Content(old), nil
	default:
		return nil, wouldLose(output, "another program, as somebody wrote it")
	}
	return files.Content([]byte(text)), nil
}

func wouldLose(path, holds string) error {
	return fmt.Errorf("%s: it holds %s, which would be lost: choose another name, or delete it first", path, holds)
}

// existing returns what an output holds now, if it is a file.
func existing(path string) []byte {
	if info, err := os.Stat(path); path == standard || err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := listing.ReadFile(path) // what cannot be read holds no program
	return data
}

// plainText returns the listing that convert would write for a file, or "".
func plainText(path string, data []byte) string {
	source, err := listing.Open(path, data)
	if err != nil || !source.IsListing() {
		return ""
	}
	text, _ := source.Text()
	return text
}
