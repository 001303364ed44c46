// Package cli is what the two programs' command lines share: exit codes, the
// game options and the version.
package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
)

// The exit codes.
const (
	Success  = 0
	Failure  = 1
	BadUsage = 2
)

type usageError struct{ error }

// Usage marks an error as the caller's mistake, for exit code 2. Nil stays nil.
func Usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// Warn prints some warnings, each of which starts with its place.
func Warn(command *cobra.Command, warnings []error) {
	for _, warning := range warnings {
		command.PrintErrln(warning)
	}
}

// NoArgs refuses any argument, with advice on what to give instead.
func NoArgs(advice string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			return fmt.Errorf("did not expect %.40q: %s", strings.Join(args, " "), advice)
		}
		return nil
	}
}

// Execute runs a program with those arguments, and returns its exit code.
func Execute(ctx context.Context, root *cobra.Command, args []string) int {
	cobra.MousetrapHelpText = "" // a double click on Windows starts the program
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args

	// Any error before this hook runs is cobra's, about the command line.
	parsed := false
	root.PersistentPreRun = func(*cobra.Command, []string) { parsed = true }

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return Success
	}
	if _, inListing := errors.AsType[*listing.Mistake](err); inListing {
		root.PrintErrln(err) // it starts with the file and line, where editors look for them
		return Failure
	}
	if _, usage := errors.AsType[usageError](err); parsed && !usage {
		root.PrintErrf("%s: %v\n", root.Name(), err)
		return Failure
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if own, ok := errors.AsType[usageError](invalid.Unwrap()); ok {
			err = own // it names the flag, the value and what is allowed
		}
	}
	root.PrintErrf("%s: %v\nSee '%s --help'.\n", root.Name(), err, command.CommandPath())
	return BadUsage
}
