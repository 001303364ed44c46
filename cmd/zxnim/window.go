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
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/screen/window"
)

// desktop is a run of the game in a window.
type desktop struct {
	command *cobra.Command
	options *setup.Options
	window  func() window.Options
}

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
		Args: cli.NoArgs("the commands are run, text and web, and options are like --game sticks"),
	}
	d := &desktop{command: command, options: cli.GameFlags(command), window: windowFlags(command)}
	command.RunE = func(*cobra.Command, []string) error { return d.run() }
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

func (d *desktop) run() error {
	ctx, stop := untilInterrupted(d.command.Context())
	o := d.window()
	o.Args = d.options.Args()
	err := window.Run(ctx, scenes.App(), o)
	stop()
	if errors.Is(err, window.ErrCannotOpen) {
		return d.fallBack(err)
	}
	return err
}

// fallBack plays in the terminal, if there is one, after a window has failed to open.
func (d *desktop) fallBack(cause error) error {
	why, _, _ := strings.Cut(cause.Error(), "\n")
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return errors.New(why + "; to play in a terminal, run 'zxnim text'")
	}
	why += "; playing in the terminal"
	if d.window().Record != "" {
		why += ", without recording"
	}
	d.print(why)
	return playText(*d.options)
}

func (d *desktop) print(line string) {
	d.command.PrintErrln("zxnim:", strings.Join(strings.Fields(line), " "))
}
