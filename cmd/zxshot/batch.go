package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

// expand returns the paths that some patterns stand for, where the shell has not.
func expand(patterns []string) (paths []string) {
	for _, pattern := range patterns {
		paths = append(paths, files.Expand(pattern)...)
	}
	return paths
}

// job makes one output from some inputs, and hands it to write.
type job func(paths []string, output, format string, write func(content) error) error

// fillFolder does a job for each path, into the folder that -o names. It tells of
// any that fail, and goes on. The advice is for an -o that names no folder.
func (o *output) fillFolder(paths []string, in inputs, advice string, do job) (failed []string, err error) {
	if !namesFolder(o.path) && (o.path == "" || o.path == standard || hasEnding(o.path, workEndings...) || hasEnding(o.path, shotEndings...)) {
		return nil, cli.Usage(errors.New(advice))
	}
	format, err := o.format(true)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(o.path, 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the folder %s: %w", o.path, files.Cause(err))
	}
	files.RemoveStale(o.path)
	for i, name := range outputNames(paths) {
		output := filepath.Join(o.path, name+format)
		err := in.refuseOverwrite(output)
		if err == nil {
			err = do(paths[i:i+1], output, format, func(c content) error { return o.writeInto(output, paths[i], c) })
		}
		if err != nil {
			if input := nameOf(paths[i]); !strings.HasPrefix(err.Error(), input) {
				err = fmt.Errorf("%s: %w", input, err)
			}
			o.command.PrintErrln(err)
			failed = append(failed, paths[i])
		}
	}
	return failed, nil
}

// writeInto writes one of a folder's outputs, and says which input it is from.
func (o *output) writeInto(output, path string, c content) error {
	if err := files.Stream(output, c); err != nil {
		return err
	}
	_, err := fmt.Fprintf(o.command.OutOrStdout(), "%s -> %s\n", path, output)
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
		return files.Stem(path)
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
