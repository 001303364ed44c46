package session

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/screen/host"
)

// Options are the settings of a run of BASIC.
type Options struct {
	Speed         float64
	Arrows        Arrows
	EarlyKeyboard bool
	Frames        uint16          // the frame counter at the start
	ROM           *[rom.Size]byte // a real one to run, in place of the interpreter
	Saved         []byte          // the files that earlier runs SAVEd
	Aloud         bool            // a screen reader may be listening, so new text is read out while the program runs
	Published     bool            // it is on a page for people to play, and takes no commands
}

// Take sets options from a run's arguments, and returns those that it does not know.
func (o *Options) Take(env host.Env) (rest []string, err error) {
	return flags.Take(env.Args, flags.Flag{Name: "speed", Set: o.setSpeed}, flags.Flag{Name: "arrows", Set: o.setArrows},
		flags.Flag{Name: "keyboard", Set: o.setKeyboard}, flags.Flag{Name: "rom", Set: o.romFrom(env)})
}

func (o *Options) setSpeed(text string) error {
	text = strings.TrimSpace(text)
	speed, err := strconv.ParseFloat(text, 64)
	switch {
	case strings.EqualFold(text, "max"):
		o.Speed = Fastest
	case err == nil && Slowest <= speed && speed <= Fastest:
		o.Speed = speed
	default:
		return fmt.Errorf("speed cannot be %.40q: use a number from %v to %v, or max", text, Slowest, Fastest)
	}
	return nil
}

func (o *Options) setArrows(text string) error {
	keys, err := ParseKeys(text)
	if err != nil || len(keys) != len(o.Arrows) {
		return fmt.Errorf("arrows cannot be %.40q: give the four keys for up, down, left and right, such as qaop", text)
	}
	for i, key := range keys {
		o.Arrows[i] = CodeOf(key)
	}
	return nil
}

func (o *Options) setKeyboard(text string) error {
	name := strings.ToLower(strings.TrimSpace(text))
	if name != "early" && name != "late" {
		return fmt.Errorf("keyboard cannot be %.40q: use early, which reads 255 for no key, or late, which reads 191", text)
	}
	o.EarlyKeyboard = name == "early"
	return nil
}

func (o *Options) romFrom(env host.Env) func(path string) error {
	return func(path string) error {
		if env.ReadFile == nil {
			return errors.New("--rom cannot be used here")
		}
		if path == "" {
			return errors.New("--rom needs the name of a 16K ROM's file")
		}
		image, err := env.ReadFile(path)
		if err != nil {
			return err
		}
		if len(image) != rom.Size {
			return fmt.Errorf("%s is no 48K Spectrum's ROM, which has exactly %d bytes", path, rom.Size)
		}
		o.ROM = (*[rom.Size]byte)(image)
		return nil
	}
}
