// Package console keeps a program's text visible on Windows. Importing Ebitengine
// there closes the console of a program that was started from a shortcut, so
// whatever it prints is lost. Elsewhere the package changes nothing.
package console

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
)

// Stdout and Stderr write to the standard streams, after a call to [Open].
var (
	Stdout io.Writer = stream{&os.Stdout}
	Stderr io.Writer = stream{&os.Stderr}
)

type stream struct{ file **os.File }

func (s stream) Write(p []byte) (int, error) {
	Open()
	return (*s.file).Write(p)
}

var (
	once   sync.Once
	opened atomic.Bool
)

// Open gives the process a console if its standard streams lead nowhere.
func Open() { once.Do(func() { opened.Store(reopen()) }) }

// Exit ends the process. A console that Open made would vanish with it, so Exit
// first waits for its reader to press Enter.
func Exit(code int) {
	if opened.Load() {
		fmt.Print("\nPress Enter to close this window. ")
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n') // the end of the input will do too
	}
	os.Exit(code)
}
