package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/shot/golden"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [--update] PATH...",
		Short: "Run scripts, or folders of them, against their goldens",
		Long: "Run scripts, or folders of them, against their goldens.\nThe goldens of game.zxs are in the folder game.golden beside it.\n" +
			`A script plays Nim, unless it starts with a line such as: load "game.bas"`,
		Example: `  zxshot check --update game.zxs
  zxshot check tests/`,
	}
	update := command.Flags().Bool("update", false, "rewrite the goldens that differ, instead of failing")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if len(paths) == 0 {
			return cli.Usage(errors.New("name at least one script, or a folder of them"))
		}
		// A check keeps little and discards much. By default the collector would run
		// hundreds of times a second, and stall every core each time.
		defer debug.SetGCPercent(debug.SetGCPercent(800))
		checker := golden.Checker{App: scenes.App(), Update: *update, HowToUpdate: "--update"}
		var printErr error
		say := func(line string) {
			_, err := fmt.Fprintln(command.OutOrStdout(), line)
			printErr = cmp.Or(printErr, err)
		}
		warned := map[string]bool{} // many scripts load the same listing
		totals := checker.CheckAll(paths, func(r golden.Result) {
			for _, warning := range r.Warnings {
				if !warned[warning.Error()] {
					warned[warning.Error()] = true
					command.PrintErrln(warning)
				}
			}
			for _, note := range r.Notes {
				say(note)
			}
			for _, failure := range r.Failures {
				command.PrintErrln(failure)
			}
		})
		if totals.Failures > 0 {
			return errors.New(totals.String())
		}
		say("ok: " + totals.String())
		return printErr
	}
	return command
}
