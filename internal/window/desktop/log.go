//go:build !js

package desktop

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/zxnim/zxnim/internal/window/store"
)

// logger writes lines for the terminal, from any goroutine.
type logger struct {
	name string
	mu   sync.Mutex
	w    io.Writer
}

func (l *logger) line(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, _ = fmt.Fprintln(l.w, text) // a log that fails has nowhere to say so
}

func (l *logger) notice(n store.Notice) {
	text := l.name + ": " + strings.Join(strings.Fields(n.Text), " ")
	if n.Path != "" {
		text += " (" + n.Path + ")"
	}
	l.line(text)
}
