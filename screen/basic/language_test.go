package basic

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

// Each case in testdata/language is "== its name", a listing, any lines to type after
// ">", and then "--" and what the screen shows once it waits. Blank rows are left out.
func TestLanguage(t *testing.T) {
	paths, _ := filepath.Glob("testdata/language/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		for _, text := range strings.Split("\n"+testrig.Read(t, path), "\n== ")[1:] {
			name, text, _ := strings.Cut(text, "\n")
			input, want, _ := strings.Cut(text, "\n--\n")
			lines := strings.Split(input, "\n>")
			t.Run(name, func(t *testing.T) {
				r := load(t, lines[0]).settle()
				for _, line := range lines[1:] {
					r.typing(strings.TrimSpace(line) + "\n").settle()
				}
				if got := r.rows(); got != strings.TrimRight(want, "\n") {
					t.Errorf("the screen shows\n%s\nand not\n%s", got, want)
				}
			})
		}
	}
}
