package listing

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// sketch shows a row's tints, with K for any keyword.
func sketch(row Row) (text string) {
	for _, tint := range row.Tints {
		if byte(tint) >= token.First {
			tint = 'K'
		}
		text += string(rune(tint))
	}
	return text
}

func TestOutline(t *testing.T) {
	rows := []struct {
		text, tints string
		line        int
	}{
		{`# PRINT 1`, `rrrrrrrrr`, NoLine},
		{`Auto 10`, `lllll  `, NoLine},
		{`10 let note=1.5e3: go to 20`, `lllKKK      nnnnn  KKKKK nn`, 10},
		{`20 PRINT note;"TO\a";NOT PI`, `lllKKKKK      ssssss KKK KK`, 20},
		{`   : REM PRINT "a`, `     KKK rrrrrrrr`, NoLine},
		{`30 prnt BIN 101<>a1`, `lll     KKK nnnKK  `, 30},
		{`40 @end: PRINT "open`, `llllllll KKKKK sssss`, 40},
		{``, ``, NoLine},
	}
	var text []string
	for _, row := range rows {
		text = append(text, row.text)
	}
	o := OutlineOf("a", strings.Join(text, "\n"))
	for i, want := range rows {
		got := o.Rows[i]
		if tints := sketch(got); tints != want.tints || got.Line != want.line {
			t.Errorf("line %d, not %d, or:\n%s\n%s, not\n%s", got.Line, want.line, want.text, tints, want.tints)
		}
	}
	if len(o.Mistakes) != 2 || o.Mistakes[0].Row != 6 || o.Mistakes[1].Row != 7 || o.Mistakes[1].Col != 16 {
		t.Errorf("the mistakes are %v", o.Mistakes)
	}
}

func TestOutlineTintsPastTheLastMistakeTold(t *testing.T) {
	var text strings.Builder
	for line := 1; line <= 2*maxKept; line++ {
		fmt.Fprintln(&text, line, "PRINT +")
	}
	if got := sketch(OutlineOf("a", text.String()).Rows[2*maxKept-1]); got != "lllllKKKKK  " {
		t.Errorf("the last row is %q", got)
	}
}

func FuzzOutline(f *testing.F) {
	f.Add("10 PRINT “é”;VAL \"SQR 4\"\\\n;\\{=1}: REM \\{AT 1,2}  \n@a:\nVar a: Num = 1\x1A")
	f.Fuzz(func(t *testing.T, text string) {
		o := OutlineOf("a", text)
		for i, row := range strings.Split(text, "\n") {
			if len(o.Rows[i].Tints) != len(row) {
				t.Fatalf("row %d has %d tints for %d bytes", i+1, len(o.Rows[i].Tints), len(row))
			}
		}
	})
}
