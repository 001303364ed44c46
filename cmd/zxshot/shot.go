package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// shot is the run that one output of take shows.
type shot struct {
	player script.Player
	script *script.Script // or nil
	scale  int
}

// take writes the output even after a failing report, since the picture shows what went wrong.
func (s *shot) take(format string, write func(content) error) error {
	taken, err := s.contentAs(format)
	ending := s.player.Close()
	if err != nil {
		return err
	}
	if unexpected, ok := errors.AsType[*script.ReportError](ending); ok && s.script == nil {
		ending = unexpected.Report // without the advice to expect it
	}
	return errors.Join(write(taken), ending)
}

func (s *shot) contentAs(format string) (content, error) {
	switch format {
	case ".gif":
		return s.takeGIF()
	case ".wav":
		return s.takeWAV()
	}
	shown, err := s.play()
	switch {
	case err != nil:
		return nil, err
	case format == ".txt":
		return files.Content([]byte(shown.Text())), nil
	case format == ".scr":
		return shown.Frame().WriteSCR, nil
	}
	return files.Content(picture.PNG(shown.Frame(), s.scale)), nil
}

// play plays the script, lets the program settle, and returns the screen to show. BASIC may
// never settle, so there it is no error, and a script may choose its own last moment.
func (s *shot) play() (*screen.Screen, error) {
	if s.script != nil {
		if err := s.player.Play(s.script); err != nil {
			return nil, err
		}
	}
	runner, err := s.player.Runner()
	if err != nil {
		return nil, err
	}
	program, isBASIC := runner.Program().(*basic.Program)
	switch {
	case !isBASIC:
		if err := s.player.Settle(); err != nil {
			return nil, fmt.Errorf("after the last command: %w", err)
		}
	case s.script == nil || !s.script.ChoosesItsEnd():
		return watch(&s.player, runner, program)
	}
	return runner.Program().Screen(), nil
}

func (s *shot) takeGIF() (content, error) {
	var film script.Capture
	s.player.Limit = script.CaptureTicks
	s.player.OnTick = func(runner *host.Runner, out host.Output) error {
		film.Add(runner, out)
		return film.FitsGIF(s.scale)
	}
	if _, err := s.play(); err != nil {
		return nil, err
	}
	s.player.Limit += script.LingerTicks
	return func(w io.Writer) error { return film.WriteGIF(w, s.scale) }, s.player.Wait(script.LingerTicks)
}

func (s *shot) takeWAV() (content, error) {
	track := script.Capture{SoundOnly: true}
	s.player.Limit = script.CaptureTicks
	s.player.OnTick = func(runner *host.Runner, out host.Output) error {
		track.Add(runner, out)
		return nil
	}
	_, err := s.play()
	return track.WriteWAV, err
}
