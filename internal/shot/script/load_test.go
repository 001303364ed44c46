package script

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

func TestAScriptLoadsBASICFromBesideItself(t *testing.T) {
	dir := t.TempDir()
	one := testrig.Write(t, filepath.Join(dir, "My Game.bas"), "# a note\n10 RANDOMIZE: PRINT \"one \";PEEK 23670\n20 INPUT n: PRINT 1/n")
	testrig.Write(t, filepath.Join(dir, "tests", "two.bas"), `10 PRINT "two"`)
	testrig.Write(t, filepath.Join(dir, "tests", "bad.bas"), "10 CLS\n20 PRINT (")
	const loadOne, wreck = "load \"../My Game.bas\"\n", "settle\ntype 0\nkey enter\nsettle\n"
	for text, want := range map[string]string{
		"LOAD two.bas\nsettle\nexpect two":                                 "",
		LoadLine(one) + "start --seed 7 --speed 2\nsettle\nexpect one 7":   "",
		"start --seed 7\n" + loadOne + "settle\nexpect one 7":              "",
		"settle\nexpect Count\nload two.bas\nsettle\nexpect two":           "",
		"load two.bas\nsettle\nstart\nsettle\nexpect two":                  "",
		"load \"\"\nsettle\ntype print 6*7\nkey enter\nsettle\nexpect 42":  "",
		loadOne + wreck + "expect 6 Number too big":                        "",
		loadOne + wreck + "expect one":                                     "s.zxs:4: the program stopped:|My Game.bas:3|6 Number too big",
		loadOne + wreck + "key enter\nsettle\nexpect one":                  "s.zxs:4: the program stopped:",
		loadOne + wreck + "expect 6 Number\nkey enter\nsettle\nexpect one": "",
		loadOne + wreck + "expect 6 Number\nkey enter\n" + wreck:           "s.zxs:10: the program stopped:",
		"\nload bad.bas":                 "s.zxs:2: |bad.bas:2:11: |20 PRINT (",
		"load two.bas\nstart --restless": "s.zxs:2: |--restless",
	} {
		p := &Player{App: testrig.Toy()}
		s, err := Load(p.App, testrig.Write(t, filepath.Join(dir, "tests", "s.zxs"), text))
		if err == nil {
			err = cmp.Or(p.Play(s), p.Close())
		}
		if want != "" {
			testrig.InOrder(t, fmt.Sprint(err), strings.Split(want, "|")...)
		} else if err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}
