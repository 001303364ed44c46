package main

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/screen"
)

func convertCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "convert FILE.scr -o FILE",
		Short: "Turn any 48K .scr into a PNG, or a GIF that flashes",
		Example: `  zxshot convert picture.scr -o picture.png
  zxshot convert picture.scr --border 0 --scale 2 -o picture.gif`,
	}
	border := cli.NumberFlag(command, "border", int(screen.White), 0, int(screen.White), "the colour of the border")
	out := outputFlags(command, ".png", ".gif")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return cli.Usage(errors.New("name one .scr file to convert"))
		}
		format, err := out.format()
		if err != nil {
			return err
		}
		var frame *screen.Frame
		err = files.Read(args[0], func(r io.Reader) (err error) {
			frame, err = screen.ReadSCR(r)
			return err
		})
		if err != nil {
			return err
		}
		frame.Border = screen.Color(*border)
		data, err := convert(frame, format, *out.scale)
		if err != nil {
			return err
		}
		return files.Write(out.path, data)
	}
	return command
}

func convert(frame *screen.Frame, format string, scale int) ([]byte, error) {
	if format == ".png" {
		return picture.PNG(frame, scale), nil
	}
	film := picture.Film{Scale: scale}
	film.Add(frame, screen.FlashTicks)
	frame.Swapped = true
	film.Add(frame, screen.FlashTicks)
	return film.GIF()
}
