// Zxshot takes screenshots of zxnim for regression tests. It runs the game in
// virtual time, with no window, GPU or sound device.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
)

func main() { os.Exit(cli.Execute(context.Background(), rootCommand(), os.Args[1:])) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "zxshot",
		Short: "Take screenshots of zxnim that are the same on every run",
		Example: `  zxshot take --game sticks --level expert -o board.png
  zxshot check --update tests/
  zxshot convert picture.scr -o picture.png`,
		RunE: func(*cobra.Command, []string) error {
			return cli.Usage(errors.New("name a command: take, check or convert"))
		},
	}
	root.AddCommand(takeCommand(), checkCommand(), convertCommand())
	return root
}

// output is the -o and --scale flags.
type output struct {
	path       string
	scale      *int
	extensions []string
}

func outputFlags(command *cobra.Command, extensions ...string) *output {
	o := &output{extensions: extensions}
	o.scale = cli.NumberFlag(command, "scale", 1, 1, cli.MaxScale, "the size of each pixel in a PNG or GIF")
	command.Flags().StringVarP(&o.path, "output", "o", "", "the `FILE` to write: "+strings.Join(extensions, ", "))
	return o
}

// format returns the extension of the output, in lower case.
func (o *output) format() (string, error) {
	allowed := strings.Join(o.extensions, ", ")
	if o.path == "" {
		return "", cli.Usage(errors.New("name the output with -o FILE, ending in one of " + allowed))
	}
	if ext := strings.ToLower(filepath.Ext(o.path)); slices.Contains(o.extensions, ext) {
		return ext, nil
	}
	return "", cli.Usage(fmt.Errorf("cannot write %q: the name must end in one of %s", o.path, allowed))
}
