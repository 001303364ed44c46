package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
)

func namesFolder(path string) bool {
	if path == "" || path == standard {
		return false
	}
	info, err := os.Stat(path)
	return os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir()
}

// convertAll converts each file into the folder that -o names, and goes on past one that fails.
func (c converter) convertAll(paths []string) error {
	if !namesFolder(c.path) && (c.path == "" || c.path == standard || slices.Contains(c.extensions, strings.ToLower(filepath.Ext(c.path)))) {
		return cli.Usage(errors.New("several files go on a tape or into a folder: name it with -o FILE.tap or -o FOLDER"))
	}
	format, err := c.format(true)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(c.path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", c.path, files.Cause(err))
	}
	files.RemoveStale(c.path)
	in, failures := c.inputsOf(paths), 0
	for i, name := range outputNames(paths) {
		if err := c.convertInto(filepath.Join(c.path, name+format), paths[i], format, in); err != nil {
			c.command.PrintErrln(err)
			failures++
		}
	}
	if failures > 0 {
		return fmt.Errorf("converted %d of %d; %d failed", len(paths)-failures, len(paths), failures)
	}
	return nil
}

func (c converter) convertInto(output, path, format string, in inputs) error {
	converted, err := c.convert([]string{path}, output, format)
	if err != nil {
		return err
	}
	if err := in.refuseOverwrite(output); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := files.Stream(output, converted); err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.command.OutOrStdout(), "%s -> %s\n", path, output)
	return err
}

// outputNames gives each input a name of its own, without the new ending. That is
// "game" for game.tap; "game.tap" if there is also a game.z80; and "game.tap-2"
// for a second game.tap. Letter case is ignored, as some file systems ignore it.
func outputNames(paths []string) []string {
	stem := func(path string) string {
		if path == standard {
			return "stdin"
		}
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	sharing := map[string]int{}
	for _, path := range paths {
		sharing[strings.ToLower(stem(path))]++
	}
	names, given := make([]string, len(paths)), map[string]int{}
	for i, path := range paths {
		name := stem(path)
		if sharing[strings.ToLower(name)] > 1 {
			name += filepath.Ext(path)
		}
		key := strings.ToLower(name)
		names[i] = name
		for given[strings.ToLower(names[i])] > 0 {
			given[key]++
			names[i] = fmt.Sprintf("%s-%d", name, given[key])
		}
		given[strings.ToLower(names[i])] = 1
	}
	return names
}
