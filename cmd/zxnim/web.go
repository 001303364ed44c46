//go:build !js

package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/web/site"
)

// web is a run of "zxnim web".
type web struct {
	command      *cobra.Command
	addr, output string
	program      string        // the argument, or "" for Nim
	listing      *site.Listing // nil unless the argument is a FILE
}

func webCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "web [FILE | PACKAGE] [--addr HOST:PORT] [-o FOLDER | -o FILE.zip]",
		Short: "Serve Nim or your own program to a browser, or write it as a static site",
		Long: `Serve Nim or your own program to a browser, or write it as a static site.

A FILE is anything that zxnim run takes. While it is served,
saving it runs it again.

A PACKAGE is the folder or import path of a Go main package that calls
window.Main. It is compiled, and run once to learn its name and pictures.`,
		Example: `  zxnim web
  zxnim web --addr 127.0.0.1:0
  zxnim web -o site
  zxnim web game.bas
  zxnim web game.bas --title "Moon Miner" --keys q,a,o,p,space -o game.zip
  zxnim web ./mygame`,
		Args: checkWebArgs,
	}
	w := &web{command: command}
	command.Flags().SortFlags = false
	command.Flags().StringVar(&w.addr, "addr", "127.0.0.1:8080", "serve at this `HOST:PORT`; port 0 picks a free one")
	command.Flags().StringVarP(&w.output, "output", "o", "", "write the site to this `FOLDER` or .zip instead of serving it")
	command.Flags().AddFlagSet(listingFlags())
	command.RunE = func(*cobra.Command, []string) error { return w.run() }
	return command
}

func (w *web) run() (err error) {
	flags := w.command.Flags()
	if flags.Changed("output") && flags.Changed("addr") {
		return cli.Usage(errors.New("use --addr to serve the site or -o to write it, not both"))
	}
	w.program = flags.Arg(0)
	w.listing, err = listingOf(w.command)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(w.command.Context())
	defer stop()
	if flags.Changed("output") {
		return w.write(ctx)
	}
	err = w.serve(ctx)
	if ctx.Err() != nil {
		return nil // Ctrl+C is how a server is meant to end
	}
	return err
}

func (w *web) write(ctx context.Context) error {
	if w.output == "" || strings.HasPrefix(strings.ToLower(filepath.Ext(w.output)), ".htm") {
		return cli.Usage(errors.New("a site is several files, so -o needs the name of a folder or a zip"))
	}
	built, err := w.build(ctx)
	if err != nil {
		return err
	}
	if err := built.Write(w.output); err != nil {
		return err
	}
	_, err = fmt.Fprintln(w.command.OutOrStdout(), "The site is in", w.output)
	return err
}

// serve claims the port first, so that a busy one does not waste a build.
func (w *web) serve(ctx context.Context) error {
	_, port, err := net.SplitHostPort(w.addr)
	_, portErr := strconv.ParseUint(port, 10, 16)
	if err != nil || portErr != nil {
		return cli.Usage(fmt.Errorf("--addr cannot be %q: use HOST:PORT, such as 127.0.0.1:8080", w.addr))
	}
	listener, err := site.Listen(ctx, w.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	handler, err := w.handler(ctx)
	if err != nil {
		return err
	}
	here, others := site.Addresses(listener)
	out := w.command.OutOrStdout()
	_, _ = fmt.Fprintln(out, "Play at", here, "(Ctrl+C stops)") // it serves all the same
	for _, other := range others {
		_, _ = fmt.Fprintln(out, "On a phone on the same network, open", other)
	}
	return site.Serve(ctx, w.addr, listener, handler)
}

func (w *web) handler(ctx context.Context) (http.Handler, error) {
	if w.listing == nil {
		built, err := w.build(ctx)
		return built.Handler(), err
	}
	// A listing with a mistake is worth serving, since an edit may soon make it run.
	if _, err := loadProgram(w.program); err != nil && !errors.As(err, new(*listing.Mistake)) {
		return nil, err
	}
	w.command.PrintErrln(preparing)
	code, err := site.OwnCode(ctx)
	if err != nil {
		return nil, err
	}
	return w.listing.Handler(code, func(mistake error) { w.command.PrintErrln(mistake) }), nil
}

func (w *web) build(ctx context.Context) (site.Site, error) {
	if w.listing != nil { // a mistake need not wait for the compiler
		app, err := loadProgram(w.program)
		if err != nil {
			return site.Site{}, err
		}
		cli.Warn(w.command, app.Warnings)
		w.command.PrintErrln(describeKeys(w.listing, app))
	}
	w.command.PrintErrln(preparing)
	if w.program != "" && w.listing == nil {
		return site.Build(ctx, w.program)
	}
	code, err := site.OwnCode(ctx)
	switch {
	case err != nil:
		return site.Site{}, err
	case w.listing != nil:
		return w.listing.Site(code, w.output)
	default:
		return site.Own(scenes.App(), "Nim", code), nil
	}
}

const preparing = "Preparing the page. The first time may take a minute."
