package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// taker is the take command and its flags.
type taker struct {
	*output
	options     *setup.Options
	programArgs []string
	profile     *bool
	profiles    []func() string // of the runs so far
	scriptPath  *string
	scriptText  func() ([]byte, error) // which is read once, however many programs play it
}

func takeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "take [PROGRAM...] -o FILE|FOLDER",
		Short: "Write the screen of Nim or of a Spectrum program, or the whole run as a GIF or WAV",
		Long: "Write the settled screen as .png, .scr or .txt, or the whole run as .gif or .wav.\n" +
			"A PROGRAM is a listing, a tape or a snapshot, and several go into a folder. Each runs until it\n" +
			"stops or waits for a key, or for an hour of its own time, or a minute of machine code.\n" +
			"Without one, Nim is played. The seed is 1 unless it is given.\n" +
			"A program or options here replace those in the script.",
		Example: `  zxshot take -o title.png --scale 3
  zxshot take game.bas -o title.png
  zxshot take games/*.tap -o pictures/
  zxshot take --game stones --level hard --pile 11 -o board.txt
  zxshot take --script game.zxs -o game.gif
  echo key enter | zxshot take --script - --format txt -o -`,
	}
	command.Flags().SortFlags = false
	t := &taker{output: outputFlags(command, shotEndings...)}
	t.scriptPath = command.Flags().String("script", "", "play this .zxs `FILE` first, or - for standard input")
	t.scriptText = sync.OnceValues(func() ([]byte, error) {
		_, data, err := readInput(command, *t.scriptPath)
		return data, err
	})
	command.Flags().AddFlagSet(cli.ProgramFlags())
	t.profile = command.Flags().Bool(profileFlag, false, "print each BASIC line's share of a real Spectrum's time; -o may then be left out")
	t.options = cli.GameFlags(command)
	command.SetUsageFunc(t.usage)
	command.Args = t.checkArgs
	command.RunE = func(_ *cobra.Command, args []string) error { return t.run(expand(args)) }
	return command
}

// Whose flags they are, as the help and the messages say it.
const (
	ofAnyRun  = "any run"
	ofProgram = "a Spectrum program"
	ofNim     = "Nim"
)

func (t *taker) ownerOf(flag *pflag.Flag) string {
	switch {
	case cli.ProgramFlags().Lookup(flag.Name) != nil || flag.Name == profileFlag:
		return ofProgram
	case flag.Name != "seed" && slices.ContainsFunc(t.options.List(), func(o setup.Option) bool { return o.Name == flag.Name }):
		return ofNim
	}
	return ofAnyRun
}

func (t *taker) usage(command *cobra.Command) error {
	command.Printf("Usage:\n  %s\n\nExamples:\n%s\n", command.UseLine(), command.Example)
	for _, owner := range []string{ofAnyRun, ofProgram, ofNim} {
		var group pflag.FlagSet
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if t.ownerOf(flag) == owner {
				group.AddFlag(flag)
			}
		})
		command.Printf("\nFlags for %s:\n%s", owner, group.FlagUsages())
	}
	return nil
}

func (t *taker) checkArgs(_ *cobra.Command, programs []string) error {
	if i := slices.IndexFunc(programs, func(path string) bool { return hasEnding(path, ".zxs") }); i >= 0 {
		return fmt.Errorf("did not expect %.40q: name a script with --script, and the output with -o", programs[i])
	}
	if slices.Contains(programs, standard) && *t.scriptPath == standard {
		return errors.New("standard input can give the program or the script, but not both")
	}
	return nil
}

// refuseOthersFlags refuses those that are not for what is being run.
func (t *taker) refuseOthersFlags(running string) (err error) {
	t.command.Flags().Visit(func(flag *pflag.Flag) {
		if owner := t.ownerOf(flag); owner != ofAnyRun && owner != running {
			err = cmp.Or(err, fmt.Errorf("--%s is an option of %s, and not of %s", flag.Name, owner, running))
		}
	})
	return cli.Usage(err)
}

func (t *taker) run(programs []string) (err error) {
	t.programArgs, err = cli.ProgramArgs(t.command)
	if err != nil {
		return err
	}
	if len(programs) > 1 || len(programs) == 1 && namesFolder(t.path) {
		return t.takeAll(programs)
	}
	if *t.profile && t.path == "" {
		return t.take(programs, "", "", func(content) error { return nil })
	}
	format, err := t.format(false)
	if err != nil {
		return err
	}
	return t.take(programs, t.path, format, func(c content) error { return t.write(format, c) })
}

// takeAll writes a file for each program, and ends with a list of those that did not run.
func (t *taker) takeAll(programs []string) error {
	if err := t.refuseOthersFlags(ofProgram); err != nil {
		return err
	}
	failed, err := t.fillFolder(programs, inputsOf(t.command, programs...), "several programs go into a folder: name it with -o FOLDER", t.take)
	if len(failed) > 0 {
		return fmt.Errorf("%d of %d did not run:\n  %s", len(failed), len(programs), strings.Join(failed, "\n  "))
	}
	return err
}

// take is a job, for one program or none.
func (t *taker) take(program []string, output, format string, write func(content) error) error {
	s, scriptLoads, err := t.prepare(program)
	if err != nil {
		return err
	}
	running, heading := ofNim, ""
	if len(program) > 0 || s.script != nil && s.script.Loads() {
		running = ofProgram
	}
	in := inputsOf(t.command, slices.Concat(program, scriptLoads, []string{*t.scriptPath, t.command.Flag("rom").Value.String()})...)
	if err := cmp.Or(t.refuseOthersFlags(running), in.refuseOverwrite(output)); err != nil {
		return err
	}
	if output != t.path {
		heading = program[0] + ":\n"
	}
	defer t.printProfiles(heading)
	return s.take(format, write)
}

// prepare reads the script, and the program if there is one. It also returns the files that the script loads.
func (t *taker) prepare(program []string) (s *shot, scriptLoads []string, err error) {
	s = &shot{scale: *t.scale, player: script.Player{App: scenes.AppWith(*t.options), OnLoad: t.withArgs}}
	s.player.OnWarning = func(warning error) { t.command.PrintErrln(warning) }
	for _, path := range program {
		app, err := t.load(path)
		if err != nil {
			return nil, nil, err
		}
		s.player.App, s.player.OnLoad = app, func(host.App) host.App { return app }
	}
	if !t.command.Flags().Changed("script") {
		return s, nil, nil
	}
	text, err := t.scriptText()
	if err == nil {
		s.script, err = script.Decode(s.player.App, nameOf(*t.scriptPath), text)
	}
	if err != nil {
		return nil, nil, err
	}
	if len(program) == 0 {
		cli.Warn(t.command, s.script.Warnings())
	}
	return s, s.script.Files(), nil
}

func (t *taker) load(path string) (host.App, error) {
	name, data, err := readInput(t.command, path)
	if err != nil {
		return host.App{}, err
	}
	app, err := basic.Load(name, data)
	cli.Warn(t.command, app.Warnings)
	return t.withArgs(app), err
}

// withArgs gives every run of a program the options of the command line, after its script's own, and times it for --profile.
func (t *taker) withArgs(app host.App) host.App {
	start := app.New
	app.New = func(env host.Env) (host.Program, error) {
		env.Args = slices.Concat(env.Args, t.programArgs)
		if rom := t.command.Flag("rom"); rom.Changed {
			path := rom.Value.String() // which does not lead from the script's folder
			env.ReadFile = func(string) ([]byte, error) { return listing.ReadFile(path) }
		}
		if t.options.Seed != nil {
			env.Seed, env.Seeded = *t.options.Seed, true
		}
		started, err := start(env)
		if program, isBASIC := started.(*basic.Program); isBASIC && *t.profile {
			t.profiles = append(t.profiles, program.Profile())
		}
		return started, err
	}
	return app
}
