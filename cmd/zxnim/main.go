//go:build !js

package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/window/console"
)

func main() {
	root := windowCommand()
	root.AddCommand(runCommand(), inConsole(textCommand()), inConsole(webCommand()))
	root.SetOut(console.Stdout)
	root.SetErr(console.Stderr)
	console.Exit(cli.Execute(context.Background(), root, os.Args[1:]))
}

// inConsole gives a command a console to talk in, when it is started from a shortcut.
func inConsole(command *cobra.Command) *cobra.Command {
	run := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		console.Open()
		return run(command, args)
	}
	return command
}

// untilInterrupted returns a context that Ctrl+C ends, for a command with something
// to tidy up. A second Ctrl+C does not wait for that.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
