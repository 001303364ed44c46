package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/internal/golden"
)

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [--update] PATH...",
		Short: "Run scripts, or folders of them, against their goldens",
		Long:  "Run scripts, or folders of them, against their goldens.\nThe goldens of game.zxs are in the folder game.golden beside it.",
		Example: `  zxshot check --update game.zxs
  zxshot check tests/`,
	}
	update := command.Flags().Bool("update", false, "rewrite the goldens that differ, instead of failing")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if len(paths) == 0 {
			return cli.Usage(errors.New("name at least one script, or a folder of them"))
		}
		report := golden.Check(game.App(), paths, *update)
		lines := report.Notes
		if len(report.Failures) == 0 {
			lines = append(lines, "ok: "+report.Summary())
		}
		if len(lines) > 0 {
			if _, err := fmt.Fprintln(command.OutOrStdout(), strings.Join(lines, "\n")); err != nil {
				return err
			}
		}
		if len(report.Failures) > 0 {
			command.PrintErrln(strings.Join(report.Failures, "\n"))
			return errors.New(report.Summary())
		}
		return nil
	}
	return command
}
