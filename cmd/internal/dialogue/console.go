package dialogue

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

const maxLineSize = 1 << 20

// console reads and writes lines. After its first error it does nothing.
type console struct {
	Terminal
	lines *bufio.Scanner
	err   error
}

func newConsole(t Terminal) *console {
	lines := bufio.NewScanner(t.In)
	lines.Buffer(nil, maxLineSize+len("\r\n"))
	return &console{Terminal: t, lines: lines}
}

func (c *console) write(text string) {
	if c.err == nil {
		_, c.err = io.WriteString(c.Out, text)
	}
}

func (c *console) say(lines ...string) { c.write(strings.Join(lines, "\n") + "\n") }

// ask returns the next line, less surrounding spaces and any byte order mark.
func (c *console) ask(question string) string {
	c.write(question + " ")
	if c.err != nil {
		return ""
	}
	if !c.lines.Scan() {
		c.say("")
		switch err := c.lines.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			c.err = errors.New("an answer is over the limit of 1 MiB")
		case err != nil:
			c.err = fmt.Errorf("reading an answer: %w", err)
		default:
			c.err = errors.New("the input ended before the game did")
		}
		return ""
	}
	answer := strings.TrimSpace(strings.TrimPrefix(c.lines.Text(), "\uFEFF"))
	if c.Echo {
		c.say(printable(answer))
	}
	return answer
}

// show returns an answer as the subject of a sentence.
func show(answer string) string {
	if answer == "" {
		return "An empty line"
	}
	return printable(answer)
}

// printable shortens an answer, and keeps its control codes from the terminal.
func printable(answer string) string {
	const longest = 60
	runes := []rune(answer)
	if len(runes) > longest {
		runes = append(runes[:longest], '…')
	}
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = '?'
		}
	}
	return string(runes)
}
