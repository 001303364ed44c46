package script

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// The verbs. Scripts are kept for ever, so none may change its meaning.
const (
	load    = "load"
	start   = "start"
	saved   = "saved"
	settle  = "settle"
	wait    = "wait"
	typing  = "type"
	key     = "key"
	hold    = "hold"
	release = "release"
	click   = "click"
	point   = "point"
	notice  = "notice"
	stored  = "stored"
	set     = "set"
	expect  = "expect"
	until   = "until"
	snap    = "snap"

	verbs = "load, start, saved, settle, wait, type, key, hold, release, click, point, notice, stored, set, expect, until or snap"
)

// command is one line of a script. A blank line has no verb.
type command struct {
	verb  string
	ticks int        // how many it takes, if that is known in advance
	text  string     // what to type, expect, click, load or save, the name of a snap, or a setting and its value
	event host.Event // where it is known in advance
	env   host.Env   // for start
}

func parseLine(line string) (command, error) {
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '#' {
		return command{}, nil
	}
	verb, rest := cutWord(line)
	c, quoted := command{verb: strings.ToLower(verb), ticks: 1}, strings.HasPrefix(rest, `"`)
	args := []string{rest}
	if quoted || c.verb != saved && c.verb != stored { // saved bytes may stand as they are
		var err error
		args, err = splitWords(rest)
		if err != nil {
			return c, err
		}
	}
	c.text = strings.Join(args, " ")
	return c, c.parseArgs(args, quoted)
}

func (c *command) parseArgs(args []string, quoted bool) (err error) {
	switch c.verb {
	case load:
		c.ticks = 0
		return require(len(args) > 0, `load needs the name of a listing, a tape or a snapshot, like: load "game.bas"`)
	case start:
		c.ticks = 0
		c.env, err = parseStart(args)
		return err
	case saved:
		c.ticks = 0
		return nil
	case settle:
		c.ticks = 0
		return require(len(args) == 0, "settle takes nothing after it")
	case wait:
		c.ticks, err = strconv.Atoi(c.text)
		return require(err == nil && c.ticks >= 0 && c.ticks <= maxTicks,
			fmt.Sprintf("cannot wait %.40q: use a number of ticks from 0 to the limit of %d", c.text, maxTicks))
	case typing:
		c.ticks = utf8.RuneCountInString(c.text)
		return require(c.text != "", "type needs the characters to type")
	case key, hold, release:
		return c.parseKey(quoted)
	case click, point:
		return c.parsePlace(quoted)
	case notice:
		c.event = host.Event{Kind: host.Notice, Text: c.text}
		return require(c.text != "", "notice needs the text to show")
	case stored:
		c.event = host.Event{Kind: host.Stored, Text: c.text}
		return nil
	case set:
		return adjust(new(host.Settings), c.text)
	case expect, until:
		c.ticks = 0
		return require(words(c.text) != "", fmt.Sprintf(`%s needs the text to look for, like: %[1]s "9 stones"`, c.verb))
	case snap:
		c.ticks, c.text = 0, strings.ToLower(c.text)
		return CheckSnapName(c.text)
	}
	if strings.Trim(c.verb, "0123456789") == "" {
		return errors.New(`this looks like BASIC: a script is a file of its own, which starts with a line like: load "game.bas"`)
	}
	return fmt.Errorf("unknown command %.40q: use %s", c.verb, verbs)
}

func require(ok bool, otherwise string) error {
	if ok {
		return nil
	}
	return errors.New(otherwise)
}

// CheckSnapName refuses a name, given in lower case, that a snap may not have. A
// good one has no dots or slashes, so it cannot lead outside a folder.
func CheckSnapName(name string) error {
	return require(name != "" && len(name) <= 64 && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == "",
		fmt.Sprintf("cannot name a snap %.80q: use up to 64 letters, digits, - and _", name))
}

// settingNames are the names that set, and start's options, give to the settings.
var settingNames = [...]string{"mute", "still", "touch"}

// setting returns the setting with that name, or nil.
func setting(s *host.Settings, name string) *bool {
	for i, field := range [...]*bool{&s.Muted, &s.Still, &s.Touch} {
		if settingNames[i] == name {
			return field
		}
	}
	return nil
}

// dateName is the name of the setting that holds the day.
const dateName = "date"

// adjust changes a setting as the words after set say.
func adjust(s *host.Settings, text string) (err error) {
	name, value := cutWord(strings.ToLower(text))
	if name == dateName {
		s.Date, err = host.ParseDate(value)
		return err
	}
	field := setting(s, name)
	if field == nil || value != "on" && value != "off" {
		return errors.New("set needs mute, still or touch, and then on or off; or date, and then a day")
	}
	*field = value == "on"
	return nil
}

// These options give a recording the numbers that its window picked. Unlike --seed,
// drawnSeed gives a seed that nobody asked for.
const (
	drawnSeed = "drawn-seed"
	runID     = "run-id"
)

// parseStart takes the host's options, and leaves the others for the program.
func parseStart(args []string) (host.Env, error) {
	env := DefaultEnv()
	options := []flags.Flag{
		flags.Switch("browser", &env.Browser),
		flags.Number(drawnSeed, 0, math.MaxUint32, func(n uint32) { env.Seed = n }),
		flags.Number(runID, 0, math.MaxUint32, func(n uint32) { env.RunID = n }),
		{Name: dateName, Set: func(date string) error { return adjust(&env.Settings, dateName+" "+date) }},
	}
	for _, name := range settingNames {
		options = append(options, flags.Switch(name, setting(&env.Settings, name)))
	}
	rest, err := flags.Take(args, options...)
	if err != nil {
		return env, err
	}
	seeded, err := host.NewEnv(rest, env.Seed)
	env.Args, env.Seed, env.Seeded = seeded.Args, seeded.Seed, seeded.Seeded
	return env, err
}

var keyNames = map[string]host.Key{
	"enter": host.Enter, "return": host.Enter, "esc": host.Esc, "escape": host.Esc, "backspace": host.Backspace,
	"left": host.Left, "right": host.Right, "up": host.Up, "down": host.Down, "space": ' ', "tab": host.Tab,
	"caps": host.CapsShift, "symbol": host.SymbolShift, "reset": host.Reset,
}

// parseKey reads a key in any letter case. Only hold and release tell "A" from "a",
// and only in quotes.
func (c *command) parseKey(quoted bool) error {
	name := strings.ToLower(c.text)
	k, known := keyNames[name]
	if !known {
		if quoted && c.verb != key {
			name = c.text
		}
		char, size := utf8.DecodeRuneInString(name)
		k, known = host.Key(char), size > 0 && size == len(name)
	}
	c.event = host.Event{Kind: host.Press, Key: k, Held: c.verb == hold}
	if c.verb == release {
		c.event.Kind = host.Release
	}
	return require(known,
		fmt.Sprintf("unknown key %.40q: use enter, esc, backspace, tab, space, left, right, up, down, caps, symbol, reset or one character", c.text))
}

// The words that may stand in place of a cell, or after one.
const (
	away = "away" // point: off the screen
	sure = "sure" // click: never the second half of a double click
)

// parsePlace takes two bare numbers as a cell, and anything else as a control's text.
func (c *command) parsePlace(quoted bool) error {
	kind, parts := host.Click, strings.Fields(strings.ReplaceAll(strings.ToLower(c.text), ",", " "))
	if c.verb == point {
		kind = host.Point
	}
	if kind == host.Point && !quoted && strings.EqualFold(c.text, away) {
		c.event = host.Event{Kind: kind, Row: -1, Col: -1}
		return nil
	}
	isSure := kind == host.Click && len(parts) == 3 && parts[2] == sure
	if !quoted && (len(parts) == 2 || isSure) {
		row, rowErr := strconv.Atoi(parts[0])
		col, colErr := strconv.Atoi(parts[1])
		if rowErr == nil && colErr == nil {
			c.event = host.Event{Kind: kind, Row: row, Col: col, Sure: isSure}
			return CheckCell(c.verb, row, col)
		}
	}
	return require(c.text != "", fmt.Sprintf(`%s needs a row and a column, or a control's text, like: %[1]s "Undo"`, c.verb))
}

// CheckCell refuses a cell that is off the screen, in the words of a verb such as click.
func CheckCell(verb string, row, col int) error {
	return require(0 <= row && row < screen.Rows && 0 <= col && col < screen.Cols,
		fmt.Sprintf("cannot %s row %d, column %d: rows are 0 to 23 and columns 0 to 31", verb, row, col))
}
