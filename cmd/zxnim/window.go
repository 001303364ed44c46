//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/host"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/cmd/internal/script"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/cmd/internal/window"
)

// desktop is a run of the game in a window.
type desktop struct {
	command    *cobra.Command
	options    *setup.Options
	scale      *int
	fullscreen bool
	mute       bool
	recordPath string

	recording *os.File
	recorder  *script.Recorder
}

func windowCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "zxnim",
		Short: "Play Nim on a ZX Spectrum's screen",
		Example: `  zxnim
  zxnim --game sticks --level expert
  zxnim --id STICKS-22-5-L-X-Y-1985
  zxnim --record bug.zxs`,
		Args: cli.NoArgs("the commands are text and web, and options are like --game sticks"),
	}
	d := &desktop{command: command, options: cli.GameFlags(command)}
	d.scale = cli.NumberFlag(command, "scale", 0, 1, cli.MaxScale, "the window's size, in multiples of 320×240")
	command.Flags().BoolVar(&d.fullscreen, "fullscreen", false, "fill the monitor")
	command.Flags().BoolVar(&d.mute, "mute", false, "start with the sound off")
	command.Flags().StringVar(&d.recordPath, "record", "", "write what is played to this `SCRIPT`, for zxshot")
	command.RunE = func(*cobra.Command, []string) error { return d.run() }
	return command
}

func (d *desktop) run() error {
	ctx, stop := untilInterrupted(d.command.Context())
	err := window.Run(ctx, window.Options{Scale: *d.scale, Fullscreen: d.fullscreen, Start: d.start, Warn: d.print})
	stop()
	if errors.Is(err, window.ErrCannotOpen) {
		return d.fallBack(err)
	}
	if d.recorder != nil {
		if recordErr := errors.Join(d.recorder.Finish(), d.recording.Close()); recordErr != nil {
			err = errors.Join(err, fmt.Errorf("the recording is incomplete: %w", recordErr))
		}
	}
	return err
}

func (d *desktop) start() (*host.Host, error) {
	store := save.NewStore(save.UserFile())
	saved, notice := store.Load()
	saved.Muted = saved.Muted || d.mute
	config := game.Config{Options: d.options.Seeded(setup.RandomSeed()), Saved: saved}
	g := game.New(config)

	services := host.Services{SavePicture: savePicture, Told: d.print}
	if d.recordPath != "" {
		var err error
		if d.recording, err = script.Create(d.recordPath); err != nil {
			return nil, err
		}
		d.recorder = script.NewRecorder(d.recording, config, g)
		services.Record = d.recorder.Record
	}
	h := host.New(g, store, services)
	h.Tell(notice)
	return h, nil
}

// fallBack plays in the terminal, if there is one, after a window has failed to open.
func (d *desktop) fallBack(cause error) error {
	why, _, _ := strings.Cut(cause.Error(), "\n")
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return errors.New(why + "; to play in a terminal, run 'zxnim text'")
	}
	why += "; playing in the terminal"
	if d.recordPath != "" {
		why += ", without recording"
	}
	d.print(why)
	return playText(*d.options)
}

func (d *desktop) print(line string) {
	d.command.PrintErrln("zxnim:", strings.Join(strings.Fields(line), " "))
}
