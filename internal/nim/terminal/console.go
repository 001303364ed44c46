package terminal

import (
	"bufio"
	"io"
	"strings"
	"unicode"
)

// console reads and writes lines. After its first error it does nothing.
type console struct {
	Terminal
	lines lineReader
	err   error
}

func newConsole(t Terminal) *console {
	return &console{Terminal: t, lines: lineReader{in: bufio.NewReader(t.In)}}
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
	line, err := c.lines.next()
	if err != nil {
		c.say("")
		c.err = err
		return ""
	}
	answer := strings.TrimSpace(line)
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
