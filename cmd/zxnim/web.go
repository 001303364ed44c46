//go:build !js

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/web/site"
)

func webCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "web [PACKAGE] [--addr HOST:PORT] [-o FOLDER]",
		Short: "Serve the game to a browser, or write it as a static site",
		Long: `Serve the game to a browser, or write it as a static site.

With a PACKAGE, do that for your own program: the folder or import path of a Go
main package that calls window.Main. It is compiled, and run once to learn its
name and pictures.`,
		Example: `  zxnim web
  zxnim web --addr 127.0.0.1:0
  zxnim web -o site
  zxnim web ./mygame`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return cli.Usage(fmt.Errorf("%q is one argument too many: name one package, an address with --addr, or a folder with -o", args[1]))
			}
			if len(args) == 1 && (strings.Contains(args[0], ":") && !filepath.IsAbs(args[0]) || strings.Trim(args[0], "0123456789") == "") {
				return cli.Usage(fmt.Errorf("%q is not a package: name an address with --addr, or a folder with -o", args[0]))
			}
			return nil
		},
	}
	addr := command.Flags().String("addr", "127.0.0.1:8080", "serve at this `HOST:PORT`; port 0 picks a free one")
	folder := command.Flags().StringP("output", "o", "", "write the site to this `FOLDER` instead of serving it")
	command.RunE = func(*cobra.Command, []string) error {
		if command.Flags().Changed("output") && command.Flags().Changed("addr") {
			return cli.Usage(errors.New("use --addr to serve the site or -o to write it, not both"))
		}
		ctx, stop := untilInterrupted(command.Context())
		defer stop()
		if command.Flags().Changed("output") {
			return writeSite(ctx, command, *folder)
		}
		if err := serveSite(ctx, command, *addr); ctx.Err() == nil {
			return err
		}
		return nil // Ctrl+C is how a server is meant to end
	}
	return command
}

func writeSite(ctx context.Context, command *cobra.Command, folder string) error {
	if folder == "" {
		return cli.Usage(errors.New("-o needs the name of a folder"))
	}
	built, err := buildSite(ctx, command)
	if err != nil {
		return err
	}
	if err := built.Write(folder); err != nil {
		return err
	}
	_, err = fmt.Fprintln(command.OutOrStdout(), "The site is in", folder)
	return err
}

// serveSite claims the port first, so that a busy one does not waste a build.
func serveSite(ctx context.Context, command *cobra.Command, addr string) error {
	_, port, err := net.SplitHostPort(addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return cli.Usage(fmt.Errorf("--addr cannot be %q: use HOST:PORT, such as 127.0.0.1:8080", addr))
	}
	listener, err := site.Listen(ctx, addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	built, err := buildSite(ctx, command)
	if err != nil {
		return err
	}
	handler := built.Handler()
	here, others := site.Addresses(listener)
	message := "Play at " + here + " (Ctrl+C stops)\n"
	for _, other := range others {
		message += "On a phone on the same network, open " + other + "\n"
	}
	if _, err := fmt.Fprint(command.OutOrStdout(), message); err != nil {
		return err
	}
	return site.Serve(ctx, listener, handler)
}

// buildSite shows a dot for every few packages compiled.
func buildSite(ctx context.Context, command *cobra.Command) (site.Site, error) {
	command.PrintErr("Preparing the web game of ", cmp.Or(command.Flags().Arg(0), "Nim"), " ")
	defer command.PrintErrln()
	packages := 0
	progress := func() {
		packages++
		if packages%4 == 1 {
			command.PrintErr(".")
		}
	}
	if command.Flags().NArg() == 0 {
		code, err := site.OwnCode(ctx, progress)
		if err != nil {
			return site.Site{}, err
		}
		return site.Own(scenes.App(), "Nim", code), nil
	}
	return site.Build(ctx, command.Flags().Arg(0), progress)
}
