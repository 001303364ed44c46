//go:build !js

package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/zxnim/zxnim/cmd/internal/cli"
)

func main() {
	root := windowCommand()
	root.AddCommand(textCommand(), webCommand())
	os.Exit(cli.Execute(context.Background(), root, os.Args[1:]))
}

// untilInterrupted returns a context that Ctrl+C ends, for a command with something to tidy up.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}
