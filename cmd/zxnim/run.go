//go:build !js

package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/window"
)

func runCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run [FILE]",
		Short: "Run a Spectrum listing, tape or snapshot",
		Long: `Run a Spectrum program, in BASIC or machine code: a listing, a +3DOS file, a tape
(.tap, .tzx), a 48K snapshot (.sna, .z80, .szx), or a zip of a tape or a snapshot.
Saving the file runs it again. With no file, it opens at BASIC's prompt.

Esc is BREAK, and a second Esc stops machine code. Tab hurries while it is held.
Once the program has stopped, Enter runs it again, and anything else is a command.
The arrows are the cursor keys and a Kempston joystick, and Space is its fire.
Shift is CAPS SHIFT, and Ctrl or Alt is SYMBOL SHIFT. F5 starts the program again.
What it SAVEs is kept beside it, on the tape FILE.saved.tap.`,
		Example: `  zxnim run game.bas
  zxnim run game.tap --arrows qaop --speed 2`,
		Args: func(_ *cobra.Command, paths []string) error {
			return cli.NoArgs("name one file; zxshot convert puts several on a tape")(nil, paths[min(1, len(paths)):])
		},
	}
	options := windowFlags(command)
	command.Flags().AddFlagSet(cli.ProgramFlags())
	command.Flags().String("seed", "", "the `NUMBER` that a bare RANDOMIZE starts from")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		o := options()
		args, err := cli.ProgramArgs(command, "seed")
		if err != nil {
			return err
		}
		o.Args = args
		ctx, stop := untilInterrupted(command.Context())
		defer stop()
		if tape := store.PromptTapePath(); len(paths) == 0 && tape != "" && !command.Flags().Changed("rom") {
			fmt.Fprintf(os.Stderr, "The lines that you type are kept from run to run. This makes a listing of them:\n  zxshot convert \"%s\" -o mine.bas\n", tape)
		}
		return runBASIC(ctx, paths, o)
	}
	return command
}

func runBASIC(ctx context.Context, paths []string, o window.Options) error {
	if len(paths) == 0 {
		prompt, err := basic.Load("", nil)
		if err != nil {
			return err
		}
		o.File = window.NoFile
		return window.Run(ctx, prompt, o)
	}
	o.File = paths[0]
	changes := files.Watch(ctx, o.File) // from before the first reading, so that no save is missed
	app, err := loadProgram(o.File)
	if err != nil {
		return err
	}
	o.Reload = reloads(ctx, changes, app.Name, o)
	return window.Run(ctx, app, o)
}

// loadProgram returns the app for a file that holds a Spectrum program.
func loadProgram(path string) (host.App, error) {
	data, err := listing.ReadFile(path)
	if err != nil {
		return host.App{}, err
	}
	return basic.Load(path, data)
}

// reloads turns each change of a file into the program that it now holds, or into a
// screen that shows what is wrong with it.
func reloads(ctx context.Context, changes <-chan struct{}, name string, o window.Options) <-chan host.App {
	apps := make(chan host.App)
	go func() {
		for range changes {
			app, err := loadProgram(o.File)
			if err != nil {
				fmt.Fprintln(os.Stderr, err)
				app = mistakeApp(name, err)
			}
			for _, warning := range app.Warnings {
				fmt.Fprintln(os.Stderr, warning)
			}
			if o.Record != "" {
				fmt.Fprintf(os.Stderr, "%s has been saved, so the recording starts afresh\n", o.File)
			}
			select {
			case apps <- app:
			case <-ctx.Done():
			}
		}
	}()
	return apps
}
