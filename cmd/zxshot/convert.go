package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/zxfile"
	"github.com/zxnim/zxnim/screen"
)

// converter is the convert command and its flags.
type converter struct {
	*output
	border *int // -1 for the file's own
	screen *int // from 1, or 0 if none was chosen
	force  *bool
}

func convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "convert FILE... -o FILE|FOLDER",
		Short: "Build a tape, list a program, or turn a screen, a tape or a snapshot into a picture",
		Long: "The output's name says what to make.\n\n" +
			"  .tap              a tape of listings, pictures, other tapes and FILE@ADDRESS as CODE, in order\n" +
			"  .bas              a listing of the program in a tape or a 48K snapshot\n" +
			"  .png, .gif, .scr  the screen in a .scr, a PNG, a tape or a snapshot\n" +
			"  a folder          one file of --format for each input\n\n" +
			"A tape is a .tap or a .tzx, and a snapshot a .sna, .z80 or .szx. Either may be in a zip.\n" +
			"A FILE of - is standard input.",
		Example: `  zxshot convert game.bas -o game.tap
  zxshot convert loader.bas cover.png sprites.bin@50000 game.bas -o game.tap
  zxshot convert game.tzx -o game.bas
  zxshot convert cover.png -o cover.scr
  zxshot convert game.zip --screen 2 --border 0 --scale 2 -o game.gif
  zxshot convert games/*.z80 --format scr -o screens/`,
	}
	c := converter{
		border: cli.NumberFlag(command, "border", -1, 0, int(screen.White), "the colour of the border (default a snapshot's own, or white)"),
		screen: cli.NumberFlag(command, "screen", 0, 1, 9999, "which screen of a tape that has several (default the first)"),
		force:  command.Flags().Bool("force", false, "replace a listing, or a tape that holds other files"),
		output: outputFlags(command, ".png", ".gif", ".scr", ".tap", ".bas"),
	}
	command.RunE = func(_ *cobra.Command, args []string) error { return c.run(expand(args)) }
	return command
}

func (c converter) run(args []string) error {
	if len(args) == 0 {
		return cli.Usage(errors.New("name a listing, a screen, a tape or a snapshot to convert, or - for standard input"))
	}
	paths := make([]string, len(args))
	for i, arg := range args {
		paths[i], _, _ = cutAddress(arg)
	}
	in := inputsOf(c.command, paths...)
	format, err := c.format(false)
	isOneTape := hasEnding(c.path, ".tap") || c.path == standard && format == ".tap"
	if namesFolder(c.path) || len(args) > 1 && !isOneTape {
		failed, err := c.fillFolder(args, in, "several files go on a tape or into a folder: name it with -o FILE.tap or -o FOLDER", c.convert)
		if len(failed) > 0 {
			return fmt.Errorf("converted %d of %d; %d failed", len(args)-len(failed), len(args), len(failed))
		}
		return err
	}
	if err := cmp.Or(err, in.refuseOverwrite(c.path)); err != nil {
		return err
	}
	return c.convert(args, c.path, format, func(converted content) error { return c.write(format, converted) })
}

// convert is a job. It takes one argument, unless it makes a tape.
func (c converter) convert(args []string, output, format string, write func(content) error) error {
	if format == ".tap" {
		return c.buildTape(args, output, write)
	}
	name, data, err := readInput(c.command, args[0])
	if err != nil {
		return err
	}
	if format == ".bas" {
		return c.listProgram(name, data, output, write)
	}
	frame, err := c.screenOf(name, data)
	if err != nil {
		return err
	}
	return write(encode(frame, format, *c.scale))
}

func (c converter) warn(name, warning string) {
	c.command.PrintErrf("%s: warning: %s\n", name, warning)
}

// listProgram writes a file's first BASIC program as text.
func (c converter) listProgram(name string, data []byte, output string, write func(content) error) error {
	source, err := listing.Open(name, data)
	if err != nil {
		return err
	}
	cli.Warn(c.command, source.Warnings)
	text, err := source.Text()
	if err := cmp.Or(err, c.refuseToReplace(output, nil)); err != nil {
		return err
	}
	if others := len(source.Tape) - 2; others > 0 {
		c.warn(name, fmt.Sprintf("the listing holds the first program, and not the tape's %d other blocks", others))
	}
	return write(files.Content([]byte(text)))
}

// screensIn is zxfile.Read, and also takes a PNG.
func screensIn(path string, data []byte) ([]zxfile.Screen, error) {
	if !picture.IsPNG(data) || len(data) > zxfile.MaxSize {
		return zxfile.Read(path, data)
	}
	frame, clashes, err := picture.ReadPNG(data)
	if err != nil {
		return nil, err
	}
	return []zxfile.Screen{{Frame: *frame, Warning: describeClashes(clashes)}}, nil
}

// describeClashes names every cell, with a line for each row.
func describeClashes(cells []picture.Cell) string {
	var text strings.Builder
	for i, cell := range cells {
		if i == 0 {
			text.WriteString("a cell of 8x8 pixels shows two of the Spectrum's colours, both BRIGHT or neither. These clash, and got the nearest two:")
		}
		if i == 0 || cell.Row != cells[i-1].Row {
			fmt.Fprintf(&text, "\n  row %d, column %d", cell.Row, cell.Col)
		} else {
			fmt.Fprintf(&text, ", %d", cell.Col)
		}
	}
	return text.String()
}

// screenOf returns the screen that the flags ask for, and tells of any others.
func (c converter) screenOf(path string, data []byte) (*screen.Frame, error) {
	screens, err := screensIn(path, data)
	if err != nil {
		if source, notProgram := listing.Open(path, data); notProgram == nil && source.Snapshot == nil {
			return nil, fmt.Errorf("%s: it holds a BASIC program, and no screen: for a picture of it running, use zxshot take", path)
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	switch {
	case *c.screen > len(screens):
		return nil, fmt.Errorf("%s: there is no screen %d: it has %s", path, *c.screen, list(screens))
	case *c.screen == 0 && len(screens) > 1:
		c.command.PrintErrf("%s: using the first screen; choose another with --screen N. It has %s\n", path, list(screens))
	}
	chosen := screens[max(*c.screen, 1)-1]
	if chosen.Warning != "" {
		c.warn(path, chosen.Warning)
	}
	if *c.border >= 0 {
		chosen.Frame.Border = screen.Color(*c.border)
	}
	return &chosen.Frame, nil
}

func list(screens []zxfile.Screen) string {
	if len(screens) == 1 {
		return "only 1 screen"
	}
	lines := []string{fmt.Sprintf("%d screens:", len(screens))}
	for i, s := range screens {
		lines = append(lines, fmt.Sprintf("  %d: %s", i+1, s.Place))
	}
	return strings.Join(lines, "\n")
}

func encode(frame *screen.Frame, format string, scale int) content {
	switch format {
	case ".scr":
		return frame.WriteSCR
	case ".gif":
		var film picture.Film
		film.Add(frame, screen.FlashTicks)
		frame.Swapped = true
		film.Add(frame, screen.FlashTicks)
		return func(w io.Writer) error { return film.WriteGIF(w, scale) }
	default:
		return files.Content(picture.PNG(frame, scale))
	}
}
