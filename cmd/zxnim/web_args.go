//go:build !js

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/spectrum/joystick"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/web/site"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

func checkWebArgs(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return cli.Usage(fmt.Errorf("%q is one argument too many: name one file or package, an address with --addr, or a folder with -o", args[1]))
	}
	if len(args) == 0 || isSpectrumFile(args[0]) {
		return nil
	}
	if strings.Contains(args[0], ":") && !filepath.IsAbs(args[0]) || strings.Trim(args[0], "0123456789") == "" {
		return cli.Usage(fmt.Errorf("%q is not a file or a package: name an address with --addr, or a folder with -o", args[0]))
	}
	return nil
}

// isSpectrumFile takes any file but Go's for one. A missing file is known by its extension.
func isSpectrumFile(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	info, err := os.Stat(path)
	if err != nil {
		return slices.Contains([]string{".bas", ".tap", ".tzx", ".txt", ".zip", ".sna", ".z80", ".szx"}, extension)
	}
	return !info.IsDir() && extension != ".go"
}

// listingFlags returns the options that only a FILE takes.
func listingFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.String("title", "", "call the page of a FILE by this `TEXT`, and not by the file's name")
	flags.String("description", "", "describe that page with this `TEXT`")
	flags.String("keys", "", "offer a phone these `KEYS` first, such as q,a,o,p,space")
	flags.AddFlagSet(cli.ProgramFlags())
	return flags
}

// listingOf returns the FILE that a command line names, with its options, or nil if it names none.
func listingOf(command *cobra.Command) (l *site.Listing, err error) {
	flags := command.Flags()
	if !isSpectrumFile(flags.Arg(0)) {
		listingFlags().VisitAll(func(flag *pflag.Flag) {
			if flags.Changed(flag.Name) {
				err = cli.Usage(fmt.Errorf("--%s is for a listing, a tape or a snapshot, and none is named", flag.Name))
			}
		})
		return nil, err
	}
	text := func(name string) string { return strings.Join(strings.Fields(command.Flag(name).Value.String()), " ") }
	l = &site.Listing{Path: flags.Arg(0), Title: text("title"), Description: text("description"), Keys: text("keys")}
	if _, err := basic.ParseKeys(l.Keys); err != nil {
		return nil, cli.Usage(fmt.Errorf("keys cannot be %.40q: %w", l.Keys, err))
	}
	args, err := cli.ProgramArgs(command)
	l.Args = slices.DeleteFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--rom=") }) // its path is not for the public
	if err == nil && flags.Changed("rom") {
		l.ROM, err = listing.ReadFile(command.Flag("rom").Value.String())
	}
	return l, err
}

// describeKeys says which keys a phone is offered first, and why.
func describeKeys(l *site.Listing, app host.App) string {
	if keys, _ := basic.ParseKeys(l.Keys); len(keys) > 0 { // listingOf has checked them
		return fmt.Sprintf("A phone starts with your keys: %v.", joystick.Arrange(keys))
	}
	if len(app.Keys) > 0 {
		return fmt.Sprintf("A phone starts with the keys that the program seems to use: %v. Name others with --keys.", joystick.Arrange(app.Keys))
	}
	return "A phone starts with the whole keyboard, and the player can choose a joystick. Name the game's own keys with --keys."
}
