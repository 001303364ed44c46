package romtest

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen"
)

// Op is a recorded statement or print item: a verb, then its operands.
type Op struct {
	Verb    string
	text    string
	numbers []float64
	items   []Op
}

// UnmarshalJSON reads the list [verb, operand…].
func (o *Op) UnmarshalJSON(data []byte) error {
	var parts []json.RawMessage
	if err := json.Unmarshal(data, &parts); err != nil || len(parts) == 0 {
		return errors.Join(errors.New("an op must be a list"), err)
	}
	err := json.Unmarshal(parts[0], &o.Verb)
	for _, part := range parts[1:] {
		switch part[0] {
		case '"':
			err = errors.Join(err, json.Unmarshal(part, &o.text))
		case '[':
			o.items = append(o.items, Op{})
			err = errors.Join(err, json.Unmarshal(part, &o.items[len(o.items)-1]))
		default:
			o.numbers = append(o.numbers, 0)
			err = errors.Join(err, json.Unmarshal(part, &o.numbers[len(o.numbers)-1]))
		}
	}
	return err
}

func (o *Op) int(i int) int       { return int(o.numbers[i]) }
func (o *Op) color() screen.Color { return screen.Color(o.int(0)) }

func (o *Op) item(t *testing.T, answer string) screen.Item {
	switch o.Verb {
	case "text": // the recordings spell a character by its ASCII code
		return screen.Text(strings.NewReplacer("`", "£", "\x7f", "©").Replace(o.text))
	case "answer":
		return screen.Text(answer)
	case "chr":
		return screen.Chr(o.int(0))
	case "at":
		return screen.At(o.int(0), o.int(1))
	case "tab":
		return screen.Tab(o.int(0))
	case "comma":
		return screen.Comma()
	case "newline":
		return screen.Newline()
	case "ink":
		return screen.Ink(o.color())
	case "paper":
		return screen.Paper(o.color())
	case "flash":
		return screen.Flash(o.int(0))
	case "bright":
		return screen.Bright(o.int(0))
	case "inverse":
		return screen.Inverse(o.int(0))
	case "over":
		return screen.Over(o.int(0))
	}
	t.Errorf("unknown item %q", o.Verb)
	return nil
}

// Items returns the statement's items. The item "answer" prints that text.
func (o *Op) Items(t *testing.T, answer string) (items []screen.Item) {
	for _, recorded := range o.items {
		items = append(items, recorded.item(t, answer))
	}
	return items
}

// Run carries out a statement of package screen.
func (o *Op) Run(t *testing.T, s *screen.Screen, answer string) error {
	items := o.Items(t, answer)
	var styles []screen.Style
	for _, item := range items {
		if style, ok := item.(screen.Style); ok {
			styles = append(styles, style)
		}
	}
	switch o.Verb {
	case "cls":
		s.Cls()
		return nil
	case "border":
		return s.Border(o.color())
	case "ink":
		return s.Ink(o.color())
	case "paper":
		return s.Paper(o.color())
	case "flash":
		return s.Flash(o.int(0))
	case "bright":
		return s.Bright(o.int(0))
	case "inverse":
		return s.Inverse(o.int(0))
	case "over":
		return s.Over(o.int(0))
	case "print":
		return s.Print(items...)
	case "lower":
		return s.PrintLower(items...)
	case "plot":
		return s.Plot(o.int(0), o.int(1), styles...)
	case "draw":
		return s.Draw(o.int(0), o.int(1), styles...)
	case "arc":
		return s.Arc(o.int(0), o.int(1), o.numbers[2], styles...)
	case "circle":
		return s.Circle(o.int(0), o.int(1), o.int(2), styles...)
	}
	t.Errorf("unknown statement %q", o.Verb)
	return nil
}
