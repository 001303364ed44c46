package main

import (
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
}

func convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "convert FILE... -o FILE|FOLDER",
		Short: "Turn a screen, a tape or a snapshot into a picture, or a listing into a tape and back",
		Long: "Turn a .scr screen, a .tap or .tzx tape, or a .sna, .z80 or .szx snapshot into a PNG,\n" +
			"a GIF that flashes or a .scr. Turn a BASIC listing into a .tap, or a tape's program into\n" +
			"a .bas listing. Several files go into a folder. A FILE of - is standard input.",
		Example: `  zxshot convert game.bas -o game.tap
  zxshot convert game.tzx -o game.bas
  zxshot convert picture.scr -o picture.png
  zxshot convert game.tzx --screen 2 --border 0 --scale 2 -o game.gif
  zxshot convert games/*.z80 --format scr -o screens/
  unzip -p game.zip | zxshot convert - -o - > game.png`,
	}
	c := converter{
		border: cli.NumberFlag(command, "border", -1, 0, int(screen.White), "the colour of the border (default a snapshot's own, or white)"),
		screen: cli.NumberFlag(command, "screen", 0, 1, 9999, "which screen of a tape that has several (default the first)"),
		output: outputFlags(command, ".png", ".gif", ".scr", ".tap", ".bas"),
	}
	command.RunE = func(_ *cobra.Command, args []string) error {
		var paths []string
		for _, pattern := range args {
			paths = append(paths, files.Expand(pattern)...)
		}
		switch {
		case len(paths) == 0:
			return cli.Usage(errors.New("name a listing, a screen, a tape or a snapshot to convert, or - for standard input"))
		case len(paths) > 1 || namesFolder(c.path):
			return c.convertAll(paths)
		}
		return c.convertOne(paths[0])
	}
	return command
}

func (c converter) convertOne(path string) error {
	format, err := c.format(false)
	if err != nil {
		return err
	}
	if err := inputsOf(c.command, path).refuseOverwrite(c.path); err != nil {
		return cli.Usage(err)
	}
	converted, err := c.convert(path, c.path, format)
	if err != nil {
		return err
	}
	return c.write(format, converted)
}

func (c converter) convert(path, output, format string) (content, error) {
	name, data, err := readInput(c.command, path)
	if err != nil {
		return nil, err
	}
	if format == ".tap" || format == ".bas" {
		return c.convertProgram(name, data, output, format)
	}
	frame, err := c.screenOf(name, data)
	if err != nil {
		return nil, err
	}
	return encode(frame, format, *c.scale), nil
}

// screenOf returns the screen that the flags ask for, and tells of any others.
func (c converter) screenOf(path string, data []byte) (*screen.Frame, error) {
	screens, err := zxfile.Read(path, data)
	if err != nil {
		if _, notProgram := listing.Open(path, data); notProgram == nil {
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
		c.command.PrintErrf("%s: warning: %s\n", path, chosen.Warning)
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
