//go:build !js

package main

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen/window"
)

func windowCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "zxnim",
		Short: "Play Nim on a ZX Spectrum's screen",
		Long: `Play Nim on a ZX Spectrum's screen.

In the window, F4 saves the run so far as a script, F8 switches the sound,
F9 saves a picture and F11 switches fullscreen.`,
		Example: `  zxnim
  zxnim --game sticks --level expert
  zxnim --id STICKS-22-5-L-X-Y-1985
  zxnim --record bug.zxs
  zxnim run game.bas`,
		Args: cli.NoArgs("the commands are run FILE, text and web, and options are like --game sticks"),
	}
	game, windowOptions := cli.GameFlags(command), windowFlags(command)
	command.RunE = func(*cobra.Command, []string) error {
		ctx, stop := untilInterrupted(command.Context())
		o := windowOptions()
		o.Args = game.Args()
		err := window.Run(ctx, scenes.App(), o)
		stop()
		if !errors.Is(err, window.ErrCannotOpen) {
			return err
		}
		why, _, _ := strings.Cut(err.Error(), "\n")
		if !term.IsTerminal(int(os.Stdin.Fd())) {
			return errors.New(why + "; to play in a terminal, run 'zxnim text'")
		}
		why += "; playing in the terminal"
		if o.Record != "" {
			why += ", without recording"
		}
		command.PrintErrln("zxnim:", why)
		return playText(*game)
	}
	return command
}

// windowFlags gives a command the window's flags. The function returns them once they are parsed.
func windowFlags(command *cobra.Command) func() window.Options {
	o := window.Options{Log: os.Stderr} // a notice is no reason to open a console
	scale := cli.NumberFlag(command, "scale", 0, 1, picture.MaxScale, "the window's size, in multiples of 320×240")
	command.Flags().BoolVar(&o.Fullscreen, "fullscreen", false, "fill the monitor")
	command.Flags().BoolVar(&o.Mute, "mute", false, "start with the sound off")
	command.Flags().StringVar(&o.Record, "record", "", "write what is played to this `SCRIPT`, for zxshot")
	return func() window.Options {
		o.Scale = *scale
		return o
	}
}
