package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen/host"
)

func takeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "take [GAME OPTIONS] [--script FILE] -o FILE",
		Short: "Write the settled screen, or the whole run as a GIF or WAV",
		Long: "Write the settled screen as .png, .scr or .txt, or the whole run as .gif or .wav.\n" +
			"The seed is 1 unless it is given. Game options here replace those in the script.",
		Example: `  zxshot take -o title.png --scale 3
  zxshot take --game stones --level hard --pile 11 -o board.txt
  zxshot take --script game.zxs -o game.gif
  echo key enter | zxshot take --script - --format txt -o -`,
		Args: cli.NoArgs("name a script with --script, and the output with -o"),
	}
	options := cli.GameFlags(command)
	scriptPath := command.Flags().String("script", "", "play this .zxs `FILE` first, or - for standard input")
	out := outputFlags(command, ".png", ".scr", ".txt", ".gif", ".wav")
	command.RunE = func(*cobra.Command, []string) error {
		if err := inputsOf(command, *scriptPath).spare(out.path); err != nil {
			return cli.Usage(err)
		}
		format, err := out.format(false)
		if err != nil {
			return err
		}
		app, s := scenes.AppWith(*options), &script.Script{}
		if *scriptPath == standard {
			s, err = script.Read(app, standardInput, command.InOrStdin())
		} else if command.Flags().Changed("script") {
			s, err = script.Load(app, *scriptPath)
		}
		if err != nil {
			return err
		}
		player := &script.Player{App: app}
		defer player.Close()
		taken, err := take(player, s, format, *out.scale)
		if err != nil {
			return err
		}
		return out.write(format, taken)
	}
	return command
}

func take(p *script.Player, s *script.Script, format string, scale int) (content, error) {
	switch format {
	case ".gif":
		return takeGIF(p, s, scale)
	case ".wav":
		return takeWAV(p, s)
	}
	if err := playAndSettle(p, s); err != nil {
		return nil, err
	}
	runner, _ := p.Runner() // settling has started it
	switch last := runner.Program().Screen(); format {
	case ".txt":
		return contentOf([]byte(last.Text())), nil
	case ".scr":
		return last.Frame().WriteSCR, nil
	default:
		return contentOf(picture.PNG(last.Frame(), scale)), nil
	}
}

func playAndSettle(p *script.Player, s *script.Script) error {
	if err := p.Play(s); err != nil {
		return err
	}
	if err := p.Settle(); err != nil {
		return fmt.Errorf("after the last command: %w", err)
	}
	return nil
}

func takeGIF(p *script.Player, s *script.Script, scale int) (content, error) {
	var film script.Capture
	p.Limit = script.CaptureTicks
	p.OnTick = func(runner *host.Runner, out host.Output) error {
		film.Add(runner, out)
		return film.FitsGIF(scale)
	}
	err := playAndSettle(p, s)
	if err == nil {
		p.Limit += script.LingerTicks
		err = p.Wait(script.LingerTicks)
	}
	return func(w io.Writer) error { return film.WriteGIF(w, scale) }, err
}

func takeWAV(p *script.Player, s *script.Script) (content, error) {
	track := script.Capture{SoundOnly: true}
	p.Limit = script.CaptureTicks
	p.OnTick = func(runner *host.Runner, out host.Output) error {
		track.Add(runner, out)
		return nil
	}
	return track.WriteWAV, playAndSettle(p, s)
}
