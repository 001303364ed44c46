//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/screen/basic"
)

func checkWebArgs(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return cli.Usage(fmt.Errorf("%q is one argument too many: name one file or package, an address with --addr, or a folder with -o", args[1]))
	}
	if len(args) == 0 || isBASICFile(args[0]) {
		return nil
	}
	if strings.Contains(args[0], ":") && !filepath.IsAbs(args[0]) || strings.Trim(args[0], "0123456789") == "" {
		return cli.Usage(fmt.Errorf("%q is not a file or a package: name an address with --addr, or a folder with -o", args[0]))
	}
	return nil
}

// isBASICFile takes any file but Go's for one. A missing file is known by its extension.
func isBASICFile(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	info, err := os.Stat(path)
	if err != nil {
		return slices.Contains([]string{".bas", ".tap", ".tzx", ".txt", ".zip", ".sna", ".z80", ".szx"}, extension)
	}
	return !info.IsDir() && extension != ".go"
}

func addListingFlags(command *cobra.Command) {
	command.Flags().AddFlagSet(cli.ProgramFlags())
	command.Flags().String("keys", "", "give a phone these `KEYS`, such as q,a,o,p,space, in place of those that a FILE tests for")
}

// listingOf returns the BASIC file that a command line names, with its options, or nil if it names none.
func listingOf(command *cobra.Command) (*site.Listing, error) {
	flags := command.Flags()
	if !isBASICFile(flags.Arg(0)) {
		if slices.ContainsFunc([]string{"speed", "arrows", "keyboard", "keys"}, flags.Changed) {
			return nil, cli.Usage(errors.New("--speed, --arrows, --keyboard and --keys are for a BASIC file, and none is named"))
		}
		return nil, nil
	}
	l := &site.Listing{Path: flags.Arg(0), Keys: command.Flag("keys").Value.String(), Load: basic.Load}
	if _, err := basic.ParseKeys(l.Keys); err != nil {
		return nil, cli.Usage(fmt.Errorf("keys cannot be %.40q: %w", l.Keys, err))
	}
	args, err := cli.ProgramArgs(command)
	l.Args = args
	return l, err
}

// canBeMended reports whether a listing is worth serving, since an edit may soon make it run.
func canBeMended(err error) bool {
	_, mistaken := errors.AsType[*listing.Mistake](err)
	return mistaken
}
