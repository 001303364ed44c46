package rom_test

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// Each case is "== its name", a listing, "++" and its code, any keys after ">", and then "--" and the
// screen. With ZXNIM_ROM set, a real ROM runs them too, and so checks the cases themselves.
func TestPrograms(t *testing.T) {
	image := realROM(t)
	for _, text := range strings.Split("\n"+testrig.Read(t, "testdata/programs.txt"), "\n== ")[1:] {
		name, text, _ := strings.Cut(text, "\n")
		text, want, _ := strings.Cut(text, "\n--\n")
		text, keys, _ := strings.Cut(text, "\n> ")
		program, code, _ := strings.Cut(text, "\n++\n")
		t.Run(name, func(t *testing.T) {
			runs := map[string]*run{"the screen": start(t, nil, program, bytesOf(t, code))}
			if image != nil {
				runs["the ROM's screen"] = start(t, image, program, bytesOf(t, code))
			}
			for what, r := range runs {
				r.wait(100).tap([]host.Key(keys)...).wait(200)
				equal(t, what, r.rows(), strings.TrimRight(want, "\n"))
			}
		})
	}
}
