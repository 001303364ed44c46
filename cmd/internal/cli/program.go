package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// ProgramFlags returns the options that a listing or a tape takes, for a command to add to its own.
func ProgramFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.String("speed", "", "run `N` times as fast as a Spectrum, from 0.1 to 2000, or max")
	flags.String("arrows", "", "make the arrows press these four `KEYS`: up, down, left and right, such as qaop")
	flags.String("keyboard", "", "the `KIND` of keyboard: early, whose ports read 255 for no key, or late (default), 191")
	flags.String("rom", "", "run this 16K ROM `FILE` on the Z80, for a program that needs the real thing")
	return flags
}

// ProgramArgs returns those options, and any others named, that a command was given, as a
// program's arguments. It finds a mistake in them before any window opens or any page is built.
func ProgramArgs(command *cobra.Command, names ...string) (args []string, err error) {
	ProgramFlags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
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
		env.ReadFile = listing.ReadFile
		_, err = prompt.New(env)
	}
	return args, Usage(err)
}
