// Typist is a program for the browser's tests that has nothing to do with Nim. It lists
// the events that it is given, one to a line.
//
// The keys t and n ask for text and a number, b BEEPs, o clicks, c copies a link and l one with
// a line, d shows the date, f goes fullscreen,
// s saves bytes that are not text, and e fails. With --pages it has controls.
package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/window"
)

func main() {
	window.Main(host.App{
		Name: "Typist & Co", Options: []string{"pages", "word"}, Keys: []host.Key{host.Left, ' '},
		Cover: func(s *screen.Screen) { s.Paper(screen.Magenta); s.Cls() },
		New: func(env host.Env) (host.Program, error) {
			t := &typist{paged: slices.Contains(env.Args, "--pages"), began: env.Settings.Date}
			t.page, _ = strconv.Atoi(env.Bookmark) // none is the first page
			t.note("args %v saved %x", env.Args, env.Saved)
			return t, nil
		},
	})
}

type typist struct {
	lines  []string
	prompt host.Prompt
	entry  string
	paged  bool
	page   int
	began  host.Date
}

func (t *typist) note(format string, args ...any) {
	t.lines = append(t.lines[max(0, len(t.lines)-18):], fmt.Sprintf(format, args...))
}

func (t *typist) Bookmark() string    { return strconv.Itoa(t.page) }
func (t *typist) Settled() bool       { return true }
func (t *typist) Prompt() host.Prompt { return t.prompt }

func (t *typist) Screen() *screen.Screen {
	s := screen.New()
	s.Print(screen.Text(strings.Join(t.lines, "\n")))
	return s
}

// Controls has a new Next for each page, and beside it a Prev that the first click enables.
func (t *typist) Controls() []host.Control {
	if !t.paged {
		return nil
	}
	return []host.Control{
		{Name: "Next", ID: fmt.Sprint(t.page), Area: image.Rect(0, 20, 2, 22), Pad: true},
		{Name: "Prev", Area: image.Rect(2, 20, 4, 22), Pad: true, Disabled: t.page == 0},
		{Name: fmt.Sprint("Page ", t.page), Area: image.Rect(0, 10, 8, 12), Selected: t.page == 1, Disabled: t.page == 2},
		{Name: "Detail", Area: image.Rect(20, 10, 24, 12), Minor: true},
		{Name: "Zap", Key: 'z'},
		{Name: "Back", Key: host.Esc, Minor: true, Disabled: t.page == 0},
	}
}

func (t *typist) Tick(e host.Event) (out host.Output) {
	switch key := e.Pressed(); {
	case t.prompt != host.NoPrompt && key != 0:
		t.edit(key)
	case key == host.Esc && t.page > 0:
		t.page--
		t.note("back to %d", t.page)
	case key != 0:
		t.note("press %v %v", key, e.Held)
		return t.command(key)
	case e.Kind == host.Release:
		t.note("release %v", e.Key)
	case e.Kind == host.Click:
		t.note("click %s", e.Text)
		t.page++
	case e.Kind == host.Notice:
		t.note("%s", e.Text)
	case e.Kind == host.Stored:
		t.note("stored %x", e.Text)
	case e.Kind == host.Adjust:
		t.note("muted %v on %v", e.Settings.Muted, e.Settings.Date)
	}
	return out
}

func (t *typist) edit(key host.Key) {
	switch key {
	case host.Enter:
		t.note("entered [%s]", t.entry)
		t.prompt, t.entry = host.NoPrompt, ""
	case host.Backspace:
		t.entry = t.entry[:max(0, len(t.entry)-1)]
	default:
		t.entry += string(rune(key))
	}
}

func (t *typist) command(key host.Key) (out host.Output) {
	switch key {
	case 't':
		t.prompt = host.TextPrompt
	case 'n':
		t.prompt = host.NumberPrompt
	case 'b':
		out.Err = out.Tune.Beep(0.1, 0)
	case 'o':
		out.Edges = []int32{0, 4000, 69999}
	case 'c':
		out.Request, out.Link = host.CopyLink, []string{"--word", "a&b."}
	case 'l':
		out.Request, out.LinkText = host.CopyLink, "Day 1: won"
	case 'd':
		t.note("began on %v", t.began)
	case 'f':
		out.Request = host.Fullscreen
	case 's':
		out.Save = func(stored []byte) []byte { return append(slices.Clone(stored), 0xFF, 0) }
	case 'e':
		out.Err = errors.New("the <b>ribbon</b> has run out")
	}
	return out
}
