package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/cmd/internal/save"
	"github.com/zxnim/zxnim/screen"
)

// The verbs. Scripts are kept for ever, so none may change its meaning.
const (
	start  = "start"
	saved  = "saved"
	settle = "settle"
	wait   = "wait"
	typing = "type"
	key    = "key"
	click  = "click"
	notice = "notice"
	expect = "expect"
	snap   = "snap"
)

// keyNames are the keys that are not characters. Each kind's first name is the
// one that the recorder writes.
var keyNames = []struct {
	name string
	kind game.Kind
}{
	{"enter", game.Enter}, {"esc", game.Esc}, {"backspace", game.Backspace},
	{"left", game.Left}, {"right", game.Right}, {"up", game.Up}, {"down", game.Down},
	{"return", game.Enter}, {"escape", game.Esc},
}

// command is one line of a script. A blank line has no verb.
type command struct {
	verb   string
	ticks  int         // how many it takes, if that is known in advance
	text   string      // to type, expect or click, or a snap's name
	event  game.Event  // for key, notice, and click by cell
	config game.Config // for start and saved
}

func parseLine(line string) (command, error) {
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '#' {
		return command{}, nil
	}
	verb, rest := cutWord(line)
	c := command{verb: strings.ToLower(verb)}
	if c.verb == saved {
		var err error
		if c.config.Saved, err = save.Decode([]byte(rest)); err != nil {
			return c, fmt.Errorf("cannot use the saved state: %w", err)
		}
		return c, nil
	}
	args, err := splitWords(rest)
	if err != nil {
		return c, err
	}
	return c, c.parseArgs(args, strings.HasPrefix(rest, `"`))
}

func (c *command) parseArgs(args []string, quoted bool) error {
	c.text = strings.Join(args, " ")
	switch c.verb {
	case start:
		return parseStart(&c.config, args)
	case settle:
		return require(len(args) == 0, "settle takes nothing after it")
	case wait:
		var err error
		c.ticks, err = strconv.Atoi(c.text)
		return require(err == nil && c.ticks >= 0 && c.ticks <= maxTicks,
			fmt.Sprintf("cannot wait %.40q: use a number of ticks from 0 to the limit of %d", c.text, maxTicks))
	case typing:
		c.ticks = utf8.RuneCountInString(c.text)
		return require(c.text != "", "type needs the characters to type")
	case key:
		c.ticks = 1
		return c.parseKey()
	case click:
		c.ticks = 1
		return c.parseClick(quoted)
	case notice:
		c.ticks, c.event = 1, game.Event{Kind: game.Notice, Text: c.text}
		return require(c.text != "", "notice needs the text to show")
	case expect:
		return require(words(c.text) != "", `expect needs the text to look for, like: expect "9 stones"`)
	case snap:
		c.text = strings.ToLower(c.text)
		return require(isSnapName(c.text),
			fmt.Sprintf("cannot name a snap %.80q: use up to 64 letters, digits, - and _", c.text))
	}
	return fmt.Errorf("unknown command %.40q: use start, saved, settle, wait, type, key, click, notice, expect or snap", c.verb)
}

func require(ok bool, otherwise string) error {
	if ok {
		return nil
	}
	return errors.New(otherwise)
}

// isSnapName reports whether a snap may have that name. Such a name has no dots
// or slashes, so it cannot lead outside a folder.
func isSnapName(name string) bool {
	return name != "" && len(name) <= 64 && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

func parseStart(config *game.Config, args []string) error {
	for len(args) > 0 {
		flag, isFlag := strings.CutPrefix(args[0], "--")
		if !isFlag {
			return fmt.Errorf("start takes options like --game stones, not %.40q", args[0])
		}
		args = args[1:]
		if strings.EqualFold(flag, "browser") {
			config.Browser = true
			continue
		}
		name, value, hasValue := strings.Cut(flag, "=")
		if !hasValue && len(args) > 0 {
			value, args = args[0], args[1:]
		}
		if err := config.Options.Set(name, value); err != nil {
			return err
		}
	}
	return config.Options.Check()
}

func (c *command) parseKey() error {
	name := strings.ToLower(c.text)
	for _, k := range keyNames {
		if k.name == name {
			c.event = game.Event{Kind: k.kind}
			return nil
		}
	}
	if name == "space" {
		name = " "
	}
	char, size := utf8.DecodeRuneInString(name)
	c.event = game.Event{Kind: game.Char, Char: char}
	return require(size > 0 && size == len(name),
		fmt.Sprintf("unknown key %.40q: use enter, esc, backspace, space, left, right, up, down or one character", c.text))
}

// parseClick takes two bare numbers as a cell, and anything else as a control's text.
func (c *command) parseClick(quoted bool) error {
	if cell := strings.Fields(strings.ReplaceAll(c.text, ",", " ")); len(cell) == 2 && !quoted {
		row, rowErr := strconv.Atoi(cell[0])
		col, colErr := strconv.Atoi(cell[1])
		if rowErr == nil && colErr == nil {
			c.event = game.Event{Kind: game.Click, Row: row, Col: col}
			return require(0 <= row && row < screen.Rows && 0 <= col && col < screen.Cols,
				fmt.Sprintf("cannot click row %d, column %d: rows are 0 to 23 and columns 0 to 31", row, col))
		}
	}
	return require(c.text != "", `click needs a row and a column, or a control's text, like: click "Undo"`)
}

func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		return text, ""
	}
	return text[:end], strings.TrimSpace(text[end:])
}

// splitWords splits at spaces, up to any # comment. Double quotes hold a word
// together, with Go's escapes; so do the curly quotes of a word processor.
func splitWords(text string) ([]string, error) {
	var words []string
	for text != "" && text[0] != '#' {
		var word string
		if inner, curly := strings.CutPrefix(text, "“"); curly {
			var closed bool
			if word, text, closed = strings.Cut(inner, "”"); !closed {
				return nil, errors.New("a quote is not closed")
			}
		} else if text[0] == '"' {
			quoted, err := strconv.QuotedPrefix(text)
			if err != nil {
				return nil, errors.New(`a quote is not closed, or has a \ that should be \\`)
			}
			word, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			text = text[len(quoted):]
		} else {
			word, text = cutWord(text)
		}
		words, text = append(words, word), strings.TrimSpace(text)
	}
	return words, nil
}
