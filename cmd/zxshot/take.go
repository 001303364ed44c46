package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/cmd/internal/cli"
	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/picture"
	"github.com/zxnim/zxnim/internal/script"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/sound"
)

const (
	// filmTicks limits a GIF or WAV, which is built in memory, to ten minutes.
	filmTicks = 10 * 60 * screen.TicksPerSecond
	// lingerTicks holds a GIF's last screen, and shows its FLASH, before it loops.
	lingerTicks = 4 * screen.FlashTicks
)

func takeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "take [GAME OPTIONS] [--script FILE] -o FILE",
		Short: "Write the settled screen, or the whole run as a GIF or WAV",
		Long: "Write the settled screen as .png, .scr or .txt, or the whole run as .gif or .wav.\n" +
			"The seed is 1 unless it is given. Game options here replace those in the script.",
		Example: `  zxshot take -o title.png --scale 3
  zxshot take --game stones --level hard --pile 11 -o board.txt
  zxshot take --script game.zxs -o game.gif`,
		Args: cli.NoArgs("name a script with --script, and the output with -o"),
	}
	options := cli.GameFlags(command)
	scriptPath := command.Flags().String("script", "", "play this .zxs `FILE` first")
	out := outputFlags(command, ".png", ".scr", ".txt", ".gif", ".wav")
	command.RunE = func(*cobra.Command, []string) error {
		format, err := out.format()
		if err != nil {
			return err
		}
		app, s := game.AppWith(*options), &script.Script{}
		if command.Flags().Changed("script") {
			if s, err = script.Load(app, *scriptPath); err != nil {
				return err
			}
		}
		player := &script.Player{App: app}
		defer player.Close()
		data, err := take(player, s, format, *out.scale)
		if err != nil {
			return err
		}
		return files.Write(out.path, data)
	}
	return command
}

func take(p *script.Player, s *script.Script, format string, scale int) ([]byte, error) {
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
		return []byte(last.Text()), nil
	case ".scr":
		return last.Frame().Memory[:], nil
	default:
		return picture.PNG(last.Frame(), scale), nil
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

func takeGIF(p *script.Player, s *script.Script, scale int) ([]byte, error) {
	film := picture.Film{Scale: scale}
	p.Limit = filmTicks
	p.OnTick = func(host.Output) {
		runner, _ := p.Runner()
		film.Add(runner.Frame(), 1)
	}
	if err := playAndSettle(p, s); err != nil {
		return nil, err
	}
	p.Limit += lingerTicks
	if err := p.Wait(lingerTicks); err != nil {
		return nil, err
	}
	return film.GIF()
}

func takeWAV(p *script.Player, s *script.Script) ([]byte, error) {
	var track soundtrack
	p.Limit, p.OnTick = filmTicks, track.add
	if err := playAndSettle(p, s); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err := sound.WriteWAV(&file, track.pcm)
	return file.Bytes(), err
}
