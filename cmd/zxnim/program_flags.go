//go:build !js

package main

import (
	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// addProgramFlags gives a command the options that a BASIC program takes.
func addProgramFlags(command *cobra.Command) {
	command.Flags().String("speed", "", "run BASIC `N` times as fast as a Spectrum, from 0.1 to 2000, or max")
	command.Flags().String("arrows", "", "make the arrows press these four `KEYS`: up, down, left and right, such as qaop")
}

// programArgs returns those of the named flags that were given, as a BASIC program's
// arguments. It finds a mistake in them before any window opens or any page is built.
func programArgs(command *cobra.Command, names ...string) (args []string, err error) {
	for _, name := range names {
		if flag := command.Flag(name); flag.Changed {
			args = append(args, "--"+name+"="+flag.Value.String())
		}
	}
	prompt, err := basic.Load("", nil)
	if err != nil {
		return nil, err
	}
	env, err := host.NewEnv(args, 1)
	if err == nil {
		_, err = prompt.New(env)
	}
	return args, cli.Usage(err)
}
