//go:build !js

package main

import (
	"errors"
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/terminal"
	"github.com/zxnim/zxnim/screen/host"
)

func textCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "text [GAME OPTIONS]",
		Short: "Play one game in the terminal, or through pipes",
		Example: `  zxnim text
  zxnim text --game sticks --level expert
  printf 'h\n2\n3\n3\n' | zxnim text --pile 11 --first you`,
		Args: cli.NoArgs("options are like --game sticks"),
	}
	options := cli.GameFlags(command)
	command.RunE = func(*cobra.Command, []string) error { return playText(*options) }
	return command
}

func playText(options setup.Options) error {
	interactive := term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
	console := terminal.Terminal{In: os.Stdin, Out: os.Stdout, Echo: !interactive, Today: host.DateOf(time.Now())}
	if interactive {
		console.Think = func() { time.Sleep(time.Second) }
	}
	const shortSeeds = 1_000_000 // so that a game's ID can be read out to a class
	err := terminal.Play(console, options, rand.Uint32N(shortSeeds))
	if errors.Is(err, terminal.ErrNeedsScreen) {
		return cli.Usage(err)
	}
	return err
}
