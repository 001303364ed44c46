package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// basicTicks is how long a BASIC program runs if it neither stops nor waits: an hour.
const basicTicks = 60 * 60 * screen.TicksPerSecond

// taker is the take command and its flags.
type taker struct {
	*output
	options    *setup.Options
	scriptPath *string

	player  script.Player
	script  *script.Script
	isBASIC bool
}

func takeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "take [PROGRAM | GAME OPTIONS] [--script FILE] -o FILE",
		Short: "Write the screen of Nim or of a BASIC program, or the whole run as a GIF or WAV",
		Long: "Write the settled screen as .png, .scr or .txt, or the whole run as .gif or .wav.\n" +
			"A PROGRAM is a BASIC listing or tape. It runs until it stops or waits for a key, or for an\n" +
			"hour of its own time. Without one, Nim is played. The seed is 1 unless it is given.\n" +
			"A program or options here replace those in the script.",
		Example: `  zxshot take -o title.png --scale 3
  zxshot take game.bas -o title.png
  zxshot take --game stones --level hard --pile 11 -o board.txt
  zxshot take --script game.zxs -o game.gif
  echo key enter | zxshot take --script - --format txt -o -`,
	}
	t := &taker{options: cli.GameFlags(command), script: &script.Script{}}
	t.scriptPath = command.Flags().String("script", "", "play this .zxs `FILE` first, or - for standard input")
	t.output = outputFlags(command, ".png", ".scr", ".txt", ".gif", ".wav")
	command.Args = t.checkArgs
	command.RunE = func(_ *cobra.Command, programs []string) error { return t.run(programs) }
	return command
}

func (t *taker) checkArgs(_ *cobra.Command, programs []string) error {
	switch {
	case len(programs) == 0:
		return nil
	case len(programs) > 1 || strings.EqualFold(filepath.Ext(programs[0]), ".zxs"):
		return fmt.Errorf("did not expect %.40q: name one program at most, a script with --script, and the output with -o", programs[len(programs)-1])
	case programs[0] == standard && *t.scriptPath == standard:
		return errors.New("standard input can give the program or the script, but not both")
	}
	return nil
}

// run writes the output even after a failing report, since the picture shows what went wrong.
func (t *taker) run(programs []string) error {
	format, err := t.format(false)
	if err != nil {
		return err
	}
	if err := t.prepare(programs); err != nil {
		return err
	}
	if err := inputsOf(t.command, slices.Concat(programs, t.script.Files(), []string{*t.scriptPath})...).refuseOverwrite(t.path); err != nil {
		return cli.Usage(err)
	}
	taken, err := t.take(format)
	ending := t.player.Close()
	if err != nil {
		return err
	}
	if unexpected, ok := errors.AsType[*script.ReportError](ending); ok && *t.scriptPath == "" {
		ending = unexpected.Report // without the advice to expect it
	}
	return errors.Join(t.write(format, taken), ending)
}

// prepare reads the program and the script.
func (t *taker) prepare(programs []string) error {
	t.player.App, t.player.OnLoad = scenes.AppWith(*t.options), t.seeded
	if len(programs) > 0 {
		if err := t.loadProgram(programs[0]); err != nil {
			return err
		}
	}
	if t.command.Flags().Changed("script") {
		name, data, err := readInput(t.command, *t.scriptPath)
		if err == nil {
			t.script, err = script.Decode(t.player.App, name, data)
		}
		if err != nil {
			return err
		}
	}
	if len(programs) == 0 {
		cli.Warn(t.command, t.script.Warnings())
	}
	t.isBASIC = len(programs) > 0 || t.script.Loads()
	for _, option := range t.options.List() {
		if t.isBASIC && option.Name != "seed" && t.command.Flags().Changed(option.Name) {
			return cli.Usage(fmt.Errorf("--%s is an option of Nim, and not of a BASIC program", option.Name))
		}
	}
	return nil
}

func (t *taker) loadProgram(path string) error {
	name, data, err := readInput(t.command, path)
	if err != nil {
		return err
	}
	app, err := basic.Load(name, data)
	if err != nil {
		return err
	}
	cli.Warn(t.command, app.Warnings)
	t.player.App = t.seeded(app)
	t.player.OnLoad = func(host.App) host.App { return t.seeded(app) }
	return nil
}

// seeded gives every run of a BASIC program the seed of the command line, if that has one.
func (t *taker) seeded(app host.App) host.App {
	if t.options.Seed != nil {
		start := app.New
		app.New = func(env host.Env) (host.Program, error) {
			env.Seed, env.Seeded = *t.options.Seed, true
			return start(env)
		}
	}
	return app
}

func (t *taker) take(format string) (content, error) {
	switch format {
	case ".gif":
		return t.takeGIF()
	case ".wav":
		return t.takeWAV()
	}
	if err := t.play(); err != nil {
		return nil, err
	}
	runner, err := t.player.Runner()
	if err != nil {
		return nil, err
	}
	last := runner.Program().Screen()
	switch format {
	case ".txt":
		return files.Content([]byte(last.Text())), nil
	case ".scr":
		return last.Frame().WriteSCR, nil
	default:
		return files.Content(picture.PNG(last.Frame(), *t.scale)), nil
	}
}

// play plays the script, and lets the program settle. BASIC may never do that, so there
// it is no error, and a script may choose its own last moment.
func (t *taker) play() error {
	err := t.player.Play(t.script)
	switch {
	case err != nil:
		return err
	case !t.isBASIC:
		err = t.player.Settle()
	case !t.script.ChoosesItsEnd():
		err = t.player.SettleWithin(min(basicTicks, t.player.TicksLeft()))
	}
	if err == nil || t.isBASIC && errors.Is(err, script.ErrUnsettled) {
		return nil
	}
	return fmt.Errorf("after the last command: %w", err)
}

func (t *taker) takeGIF() (content, error) {
	var film script.Capture
	t.player.Limit = script.CaptureTicks
	t.player.OnTick = func(runner *host.Runner, out host.Output) error {
		film.Add(runner, out)
		return film.FitsGIF(*t.scale)
	}
	if err := t.play(); err != nil {
		return nil, err
	}
	t.player.Limit += script.LingerTicks
	return func(w io.Writer) error { return film.WriteGIF(w, *t.scale) }, t.player.Wait(script.LingerTicks)
}

func (t *taker) takeWAV() (content, error) {
	track := script.Capture{SoundOnly: true}
	t.player.Limit = script.CaptureTicks
	t.player.OnTick = func(runner *host.Runner, out host.Output) error {
		track.Add(runner, out)
		return nil
	}
	return track.WriteWAV, t.play()
}
