package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
)

// standard is the name for standard input or standard output.
const standard = "-"

// nameOf returns what a message calls an input.
func nameOf(path string) string {
	if path == standard {
		return "standard input"
	}
	return path
}

// The endings of what take writes, and of the files that hold someone's work.
var (
	shotEndings = []string{".png", ".scr", ".txt", ".gif", ".wav"}
	workEndings = []string{".bas", ".tap", ".tzx", ".sna", ".z80", ".szx", ".zip", ".zxs"}
)

func hasEnding(path string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

// content writes a file whose every check has passed.
type content func(io.Writer) error

// output is the -o, --format and --scale flags.
type output struct {
	command     *cobra.Command
	path, asked string
	scale       *int
	extensions  []string // the first is the default
}

func outputFlags(command *cobra.Command, extensions ...string) *output {
	o := &output{command: command, extensions: extensions}
	o.scale = cli.NumberFlag(command, "scale", 1, 1, picture.MaxScale, "the size of each pixel in a PNG or GIF")
	command.Flags().StringVarP(&o.path, "output", "o", "", "the `FILE` to write, or - for standard output: "+strings.Join(extensions, ", "))
	command.Flags().StringVar(&o.asked, "format", "", "the `FORMAT` to write where the name does not give it: "+o.formats()+" (default png)")
	return o
}

func (o *output) formats() string {
	return strings.ReplaceAll(strings.Join(o.extensions, ", "), ".", "")
}

// format returns the extension of what is to be written to a file or into a folder.
func (o *output) format(folder bool) (string, error) {
	allowed := strings.Join(o.extensions, ", ")
	asked := "." + strings.TrimPrefix(strings.ToLower(strings.TrimSpace(o.asked)), ".")
	ext := strings.ToLower(filepath.Ext(o.path))
	named := !folder && slices.Contains(o.extensions, ext)
	var err error
	switch {
	case o.path == "":
		err = errors.New("name the output with -o FILE, ending in one of " + allowed + ", or with -o - for standard output")
	case o.asked != "" && !slices.Contains(o.extensions, asked):
		err = fmt.Errorf("format cannot be %.40q: use one of %s", o.asked, o.formats())
	case o.asked != "" && ext != asked && (named || !folder && hasEnding(o.path, workEndings...)):
		err = fmt.Errorf("cannot write %q with --format %s: the name says %s", o.path, o.asked, ext)
	case o.asked != "":
		return asked, nil
	case named:
		return ext, nil
	case folder || o.path == standard:
		return o.extensions[0], nil
	default:
		err = fmt.Errorf("cannot write %q: the name must end in one of %s", o.path, allowed)
	}
	return "", cli.Usage(err)
}

// write sends content of that format to the file that -o names, or to standard output.
func (o *output) write(format string, c content) error {
	if o.path != standard {
		if format == ".gif" || format == ".wav" { // these take long enough to be interrupted
			files.RemoveStale(filepath.Dir(o.path))
		}
		return files.Stream(o.path, c)
	}
	stdout := o.command.OutOrStdout()
	if file, ok := stdout.(*os.File); ok && format != ".txt" && format != ".bas" && term.IsTerminal(int(file.Fd())) {
		return cli.Usage(fmt.Errorf("will not write a %s to a terminal: pipe or redirect it, or name a file with -o", format))
	}
	if err := c(stdout); err != nil {
		return fmt.Errorf("cannot write to standard output: %w", files.Cause(err))
	}
	return nil
}

// readInput returns a file, or standard input, and what a message calls it. It reads no
// more than it takes to know that the file is too big.
func readInput(command *cobra.Command, path string) (name string, data []byte, err error) {
	if path != standard {
		data, err = listing.ReadFile(path)
		return path, data, err
	}
	data, err = io.ReadAll(io.LimitReader(command.InOrStdin(), listing.MaxSize+1))
	if err != nil {
		return "", nil, fmt.Errorf("%s: %w", nameOf(path), files.Cause(err))
	}
	return nameOf(path), data, nil
}

// inputs are the files that a command reads, by size, so that a search among
// thousands is quick. No output may replace one, under any name.
type inputs map[int64][]fs.FileInfo

func inputsOf(command *cobra.Command, paths ...string) inputs {
	in := inputs{}
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == standard {
			file, ok := command.InOrStdin().(*os.File)
			if !ok {
				continue
			}
			info, err = file.Stat()
		}
		if err == nil && info.Mode().IsRegular() {
			in[info.Size()] = append(in[info.Size()], info)
		}
	}
	return in
}

// refuseOverwrite refuses an output that is one of the inputs.
func (in inputs) refuseOverwrite(path string) error {
	info, err := os.Stat(path)
	if path != standard && err == nil && slices.ContainsFunc(in[info.Size()], func(input fs.FileInfo) bool { return os.SameFile(input, info) }) {
		return cli.Usage(fmt.Errorf("will not overwrite %s, which is also an input: name another output", path))
	}
	return nil
}
