package basic

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/rom"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen/host"
)

// options reads the arguments of a listing or a tape.
type options session.Options

func (o *options) setSpeed(text string) error {
	text = strings.TrimSpace(text)
	speed, err := strconv.ParseFloat(text, 64)
	switch {
	case strings.EqualFold(text, "max"):
		o.Speed = session.Fastest
	case err == nil && session.Slowest <= speed && speed <= session.Fastest:
		o.Speed = speed
	default:
		return fmt.Errorf("speed cannot be %.40q: use a number from %v to %v, or max", text, session.Slowest, session.Fastest)
	}
	return nil
}

func (o *options) setArrows(text string) error {
	keys, err := ParseKeys(text)
	if err != nil || len(keys) != len(o.Arrows) {
		return fmt.Errorf("arrows cannot be %.40q: give the four keys for up, down, left and right, such as qaop", text)
	}
	for i, key := range keys {
		o.Arrows[i] = session.CodeOf(key)
	}
	return nil
}

func (o *options) setKeyboard(text string) error {
	name := strings.ToLower(strings.TrimSpace(text))
	if name != "early" && name != "late" {
		return fmt.Errorf("keyboard cannot be %.40q: use early, which reads 255 for no key, or late, which reads 191", text)
	}
	o.EarlyKeyboard = name == "early"
	return nil
}

func (o *options) romFrom(env host.Env) func(path string) error {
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

// ParseKeys reads a list of a Spectrum's keys, such as "qaop" or "q,a,o,p,space". The keys
// with names are space, enter, backspace, up, down, left, right and comma.
func ParseKeys(text string) ([]host.Key, error) {
	named := map[string]host.Key{"comma": ','}
	for _, key := range []host.Key{' ', host.Enter, host.Backspace, host.Up, host.Down, host.Left, host.Right} {
		named[key.String()] = key
	}
	var keys []host.Key
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		if key, isName := named[strings.ToLower(word)]; isName {
			keys = append(keys, key)
			continue
		}
		for _, char := range word {
			if session.CodeOf(host.Key(char)) == 0 {
				return nil, fmt.Errorf("a Spectrum has no key for %q", char)
			}
			keys = append(keys, host.Key(char))
		}
	}
	return keys, nil
}
