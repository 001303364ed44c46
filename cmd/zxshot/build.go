package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// buildTape writes the .tap that holds the files of some arguments, in order.
func (c converter) buildTape(args []string, output string, write func(content) error) error {
	var blocks []tape.Block
	hasListing := false
	for _, arg := range args {
		more, isListing, err := c.blocksOf(arg, len(args) > 1)
		if err != nil {
			return err
		}
		blocks, hasListing = append(blocks, more...), hasListing || isListing
	}
	if hasListing {
		blocks = c.withFirstCopies(blocks, output)
	}
	if hasListing || len(args) > 1 {
		for _, warning := range slices.Compact(checkLoads(tape.Files(blocks), hasListing)) {
			c.warn(output, warning)
		}
	}
	tap := tape.TAP(blocks)
	if len(blocks) > tape.MaxBlocks || len(tap) > tape.MaxSize {
		return fmt.Errorf("%s: %w", output, tape.ErrTooLong)
	}
	if err := c.refuseToReplace(output, blocks); err != nil {
		return err
	}
	return write(files.Content(tap))
}

// withFirstCopies adds the files that a program LOADs before it has SAVEd them, and tells of that.
func (c converter) withFirstCopies(blocks []tape.Block, output string) []tape.Block {
	completed := session.WithFirstCopies(blocks)
	given := tape.Files(blocks)
	for _, f := range tape.Files(completed) {
		if len(completed) > len(blocks) && !slices.ContainsFunc(given, func(g tape.File) bool { return g.Header == f.Header }) {
			c.command.PrintErrf("%s: added a first copy of \"%s\", which the program LOADs before it has SAVEd it\n", output, f.Title())
		}
	}
	return completed
}

// cutAddress splits an argument such as sprites.bin@50000, unless a file has that whole name.
func cutAddress(arg string) (path, address string, found bool) {
	at := strings.LastIndexByte(arg, '@')
	if _, err := os.Stat(arg); err == nil || at < 0 || strings.ContainsAny(arg[at:], `./\`) {
		return arg, "", false
	}
	return arg[:at], arg[at+1:], true
}

// blocksOf returns what an argument puts on a tape. Among other files a
// listing starts itself, or else a real Spectrum would stop loading there.
func (c converter) blocksOf(arg string, amongOthers bool) (blocks []tape.Block, isListing bool, err error) {
	path, address, isCode := cutAddress(arg)
	name, data, err := readInput(c.command, path)
	if err != nil {
		return nil, false, err
	}
	switch {
	case isCode && (tape.IsTZX(data) || hasEnding(name, ".tap")):
		return nil, false, fmt.Errorf("%s: a tape has its own addresses, so leave out @%s", name, address)
	case isCode && hasEnding(name, ".asm"):
		return nil, false, fmt.Errorf("%s: assemble it first, and name the file of bytes that the assembler writes", name)
	case picture.IsPNG(data) || !isCode && hasEnding(name, ".scr"):
		frame, err := c.screenOf(name, data)
		if err != nil {
			return nil, false, err
		}
		data = frame.Memory[:]
		if !isCode {
			address, isCode = strconv.Itoa(machine.DisplayStart), true
		}
	}
	if isCode {
		blocks, err = codeBlocks(name, data, address)
		return blocks, false, err
	}
	source, err := listing.OpenAny(name, data)
	switch {
	case errors.Is(err, listing.ErrUnknownFormat), err != nil && hasEnding(name, ".bin"):
		return nil, false, fmt.Errorf("%s: it is no listing, tape, PNG or .scr: to put it on as CODE, add its address, as in %[1]s@50000", name)
	case err != nil:
		return nil, false, err
	}
	cli.Warn(c.command, source.Warnings)
	if source.IsListing() && amongOthers {
		return startingItself(tape.Files(source.Tape)[0]).Blocks(), true, nil
	}
	blocks, err = c.carryOver(source)
	return blocks, source.IsListing(), err
}

// codeBlocks takes an address in decimal, or in hexadecimal after 0x.
func codeBlocks(name string, data []byte, address string) ([]tape.Block, error) {
	const memorySize = 1 << 16
	digits, isHex := strings.CutPrefix(strings.ToLower(strings.TrimSpace(address)), "0x")
	start, err := strconv.ParseUint(digits, map[bool]int{false: 10, true: 16}[isHex], 16)
	switch {
	case err != nil || start < machine.DisplayStart:
		return nil, fmt.Errorf("%s: the address cannot be %.40q: RAM is from 16384 to 65535, or from 0x4000 to 0xFFFF", name, address)
	case len(data) == 0:
		return nil, fmt.Errorf("%s: the file is empty (0 bytes)", name)
	case int(start)+len(data) > memorySize:
		return nil, fmt.Errorf("%s: it does not fit at %d, where there is room for %d bytes", name, start, memorySize-start)
	}
	header := tape.Header{Kind: tape.Code, Name: listing.NameOnTape(name), Length: uint16(len(data)), Param1: uint16(start), Param2: tape.NoAutostart}
	return tape.File{Header: header, Data: data}.Blocks(), nil
}

func startingItself(program tape.File) tape.File {
	if first, _, _, ok := syntax.CutLine(program.Data[:program.Param2]); ok && program.Param1 == tape.NoAutostart {
		program.Param1 = first
	}
	return program
}

// lossOf says what becomes of a block that the ROM did not record.
var lossOf = map[tape.Form]string{
	tape.Turbo:  "a .tap has only the ROM's speed, so the tape's turbo loader may not read ",
	tape.Pulses: "a .tap cannot hold what is recorded as pulses, so it lacks ",
}

// carryOver returns the blocks of a source that a .tap can hold, and tells of what it cannot.
func (c converter) carryOver(source *listing.Source) ([]tape.Block, error) {
	blocks, err := source.Blocks()
	if err != nil {
		return nil, err
	}
	if source.Snapshot != nil {
		c.warn(source.Name, "the tape holds the snapshot's BASIC and variables, and none of its other memory")
	}
	if source.Flaw != nil {
		c.warn(source.Name, source.Flaw.Error()+", so the rest is left out")
	}
	played := map[int]bool{}
	for _, b := range blocks {
		if len(b.Bytes)-2 > tape.MaxTAPData {
			return nil, fmt.Errorf("%s: its block %d is too long for a .tap", source.Name, b.Number)
		}
		played[b.Number] = true
	}
	losses := map[string][]string{}
	for _, b := range source.Stored {
		loss := lossOf[b.Form]
		if !played[b.Number] {
			loss = "a .tap holds only what is played, so it lacks "
		}
		if loss != "" {
			losses[loss] = append(losses[loss], "block "+strconv.Itoa(b.Number))
		}
	}
	for _, loss := range slices.Sorted(maps.Keys(losses)) {
		c.warn(source.Name, loss+some(losses[loss]))
	}
	blocks = slices.DeleteFunc(blocks, func(b tape.Block) bool { return b.Form == tape.Pulses })
	if len(blocks) == 0 {
		return nil, fmt.Errorf("%s: it has no block that a .tap can hold", source.Name)
	}
	return blocks, nil
}

// some lists the first few items, and counts the rest.
func some(items []string) string {
	const few = 8
	if len(items) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), len(items)-few)
	}
	return strings.Join(items, ", ")
}
