//go:build !js

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/wrap"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// mistakeApp shows why a file cannot be run, until it is saved again.
func mistakeApp(name string, err error) host.App {
	return host.App{Name: name, New: func(host.Env) (host.Program, error) { return still{drawMistake(err)}, nil }}
}

// still is a program that is only a picture.
type still struct{ picture *screen.Screen }

func (s still) Tick(host.Event) host.Output { return host.Output{} }
func (s still) Screen() *screen.Screen      { return s.picture }
func (s still) Settled() bool               { return true }

func drawMistake(err error) *screen.Screen {
	const mostRows = 7
	const mostText = 4 * screen.Cols // on each side of the mark
	s := screen.New()
	heading, why := "The file cannot be run", err.Error()
	mistake, inListing := errors.AsType[*listing.Mistake](err)
	if inListing {
		heading, why = fmt.Sprintf("%.20s:%d:%d", filepath.Base(mistake.Name), mistake.Row, mistake.Col), mistake.Why
	}
	s.Print(screen.Paper(screen.Red), screen.Ink(screen.White), screen.Bright(1), screen.Text(fmt.Sprintf(" %-31s\n\n", heading)))
	rows := wrap.Rows(why, screen.Cols-2)
	for _, row := range rows[:min(len(rows), mostRows)] {
		s.Print(screen.Text(" " + row + "\n"))
	}
	if inListing {
		text := []rune(strings.ReplaceAll(mistake.Text, "\t", " "))
		at := min(max(mistake.Col-1, 0), len(text))
		before, after := text[max(at-mostText, 0):at], text[at:min(at+mostText, len(text))]
		s.Print(screen.Newline(), screen.Ink(screen.Blue), screen.Text(string(before)),
			screen.Flash(1), screen.Text("?"), screen.Flash(0), screen.Text(string(after)))
	}
	s.PrintLower(screen.At(0, 1), screen.Text("Mend the file and save it."))
	return s
}
