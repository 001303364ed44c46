package flags_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/flags"
)

func take(line string) (size uint32, loud bool, rest []string, err error) {
	rest, err = flags.Take(strings.Split(line, " "),
		flags.Number("size", 1, 9, func(n uint32) { size = n }), flags.Switch("loud", &loud))
	return size, loud, rest, err
}

func TestTake(t *testing.T) {
	for line, want := range map[string]string{
		"--level 3 --size 2 x":          "2 false [--level 3 x] <nil>",
		"--LOUD x --Size=9 --other=a=b": "9 true [x --other=a=b] <nil>",
		"--loud --loud=false -size 2":   "0 false [-size 2] <nil>",
		"--size":                        `0 false [] size cannot be "": use a whole number from 1 to 9`,
		"--size --loud":                 `0 false [] size cannot be "": use a whole number from 1 to 9`,
		"--size -1":                     `0 false [] size cannot be "-1": use a whole number from 1 to 9`,
		"--size=10":                     `0 false [] size cannot be "10": use a whole number from 1 to 9`,
		"--loud=perhaps":                `0 false [] loud cannot be "perhaps": use true or false`,
	} {
		if got := strings.TrimSpace(fmt.Sprintln(take(line))); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func FuzzTake(f *testing.F) {
	f.Add("--size 2 a --loud=1 --seed 3")
	f.Fuzz(func(t *testing.T, line string) {
		size, _, rest, _ := take(line)
		if size > 9 {
			t.Errorf("the size is %d", size)
		}
		if size, loud, _, err := take(strings.Join(rest, " ")); size != 0 || loud || err != nil {
			t.Errorf("a flag was left among %q", rest)
		}
	})
}
