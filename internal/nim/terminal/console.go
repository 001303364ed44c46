package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// console reads and writes lines. After its first error it does nothing.
type console struct {
	Terminal
	lines   *bufio.Scanner
	afterCR bool // the latest line ended in a carriage return, so a line feed ends none
	err     error
}

func newConsole(t Terminal) *console {
	const maxLineSize = 1 << 20
	c := &console{Terminal: t, lines: bufio.NewScanner(t.In)}
	c.lines.Buffer(nil, maxLineSize)
	c.lines.Split(c.splitLine)
	return c
}

// unseen drops byte order marks and zeros. What is left of an answer in UTF-16 is its ASCII.
var unseen = strings.NewReplacer("\uFEFF", "", "\xFF", "", "\xFE", "", "\x00", "")

// splitLine is a bufio.SplitFunc for any line ending. It never waits for what
// follows one, as a person has yet to type that.
func (c *console) splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, b := range data {
		switch {
		case b == '\n' && c.afterCR && unseen.Replace(string(data[:i])) == "":
			c.afterCR = false
			advance, line, err = c.splitLine(data[i+1:], atEOF)
			return i + 1 + advance, line, err
		case b == '\n' || b == '\r':
			c.afterCR = b == '\r'
			return i + 1, data[:i], nil
		}
	}
	if atEOF && unseen.Replace(string(data)) != "" {
		return len(data), data, nil
	}
	return 0, nil, nil
}

func (c *console) write(text string) {
	if c.err == nil {
		_, c.err = io.WriteString(c.Out, text)
	}
}

func (c *console) say(lines ...string) { c.write(strings.Join(lines, "\n") + "\n") }

// ask returns the next line, without surrounding spaces.
func (c *console) ask(question string) string {
	c.write(question + " ")
	if c.err != nil {
		return ""
	}
	if !c.lines.Scan() {
		c.say("")
		c.err = whyInputEnded(c.lines.Err())
		return ""
	}
	answer := strings.TrimSpace(unseen.Replace(c.lines.Text()))
	if c.Echo {
		c.say(printable(answer))
	}
	return answer
}

func whyInputEnded(err error) error {
	switch {
	case err == nil:
		return errors.New("the input ended before the game did")
	case errors.Is(err, bufio.ErrTooLong):
		return errors.New("an answer is over the limit of 1 MiB")
	default:
		return fmt.Errorf("reading an answer: %w", err)
	}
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
