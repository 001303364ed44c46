// Zxshot takes screenshots of Nim, or of a Spectrum program, for regression tests. It
// runs them in virtual time, with no window, GPU or sound device.
package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
)

func main() { os.Exit(cli.Execute(context.Background(), rootCommand(), os.Args[1:])) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "zxshot",
		Short: "Take screenshots of Nim or of a Spectrum program that are the same on every run",
		Example: `  zxshot take --game sticks --level expert -o board.png
  zxshot take game.bas -o title.png
  zxshot check --update tests/
  zxshot convert game.bas -o game.tap
  zxshot convert game.tzx -o picture.png`,
		RunE: func(*cobra.Command, []string) error {
			return cli.Usage(errors.New("name a command: take, check or convert"))
		},
	}
	root.AddCommand(takeCommand(), checkCommand(), convertCommand())
	return root
}
