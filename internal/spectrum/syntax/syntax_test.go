package syntax_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
)

func TestEnterHidesNumbersAsTheROMDoes(t *testing.T) {
	for line, want := range map[string]string{
		"PRINT 1":          "f5 31 0e 00 00 01 00 00",
		"PRINT .5":         "f5 2e 35 0e 7f 7f ff ff ff",
		"PRINT 65536":      "f5 36 35 35 33 36 0e 91 00 00 00 00",
		"PRINT BIN 11":     "f5 c4 31 31 0e 00 00 03 00 00",
		`PRINT a1;"1"`:     "f5 61 31 3b 22 31 22",
		"REM 1":            "ea 31",
		"DEF FN f(x,y$)=x": "ce 66 28 78 0e 00 00 00 00 00 2c 79 24 0e 00 00 00 00 00 29 3d 78",
	} {
		stored, err := syntax.Enter(listing.Tokenise(line))
		if got := fmt.Sprintf("% x", stored); got != want || err != nil {
			t.Errorf("%s is stored as %s, want %s: %v", line, got, want, err)
		}
	}
}

// A | marks where the ROM puts its question mark.
func TestEnterFindsMistakes(t *testing.T) {
	for line, why := range map[string]string{
		"|x=1":               "begins with a keyword",
		"PRINT (1|":          "closing bracket",
		`PRINT "a|`:          "closing quote",
		"PRINT 1+|":          "should come here",
		`LET a="x"|`:         "a number is needed",
		`PRINT a$|*2`:        "works on numbers",
		"PRINT LEN 5|":       "a string is needed",
		"FOR ab|=1 TO 2":     "one letter",
		"LET ab|$=a$":        "one letter",
		"IF a|:STOP":         "THEN",
		"IF 1|!=2 THEN STOP": "<>",
		"LET my|_score=1":    "only letters",
		`INPUT "name"|a$`:    "semicolon",
		"DIM a(3)|,b(3)":     "of its own",
		"CLS |1":             "should end",
		"PRINT 1e39|":        "beyond the range",
		`PRINT "ab"(1|,2)`:   "closing bracket",
		`SAVE "a"CODE 1|`:    "comma",
		"DEF FN f$(x)=x|":    "a string is needed",
		"INPUT LINE a|":      "a string is needed",
		"PRINT " + strings.Repeat("(", 500) + "|(": "nested too deeply",
	} {
		before, after, _ := strings.Cut(line, "|")
		_, mistake := syntax.Enter(listing.Tokenise(before + after))
		if mistake == nil || mistake.At != len(listing.Tokenise(before)) || !strings.Contains(mistake.Why, why) {
			t.Errorf("%.40s gives %+v", line, mistake)
		}
	}
}

// A line that the editor has taken must compile without a mistake.
func FuzzEnter(f *testing.F) {
	for _, line := range []string{`IF a$(1 TO )>"""" THEN PRINT #1;AT 1,.5e1;FN f$(x)'`, `INPUT (a);LINE b$(1,2);c: LOAD ""DATA d()`} {
		f.Add(listing.Tokenise(line))
	}
	f.Fuzz(func(t *testing.T, typed []byte) {
		var compiler syntax.Compiler
		var code syntax.Code
		compiler.Line(&code, typed, syntax.NotInMemory)
		if last := code.Ops[len(code.Ops)-1]; last.Code != syntax.EndOfLine {
			t.Fatalf("the code ends with %+v", last)
		}
		stored, mistake := syntax.Enter(typed)
		if mistake != nil && (mistake.At < 0 || mistake.At > len(typed)) {
			t.Fatalf("the mistake is at %d", mistake.At)
		}
		if mistake != nil || slices.ContainsFunc(typed, func(c byte) bool { return c < ' ' }) {
			return
		}
		compiler.Line(&code, stored, syntax.NotInMemory)
		if slices.ContainsFunc(code.Ops, func(op syntax.Op) bool { return op.Code == syntax.Fail }) {
			t.Errorf("% x does not run", stored)
		}
	})
}
