package listing

import (
	"fmt"
	"math/rand/v2"
	"reflect"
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
	o := new(Outliner).Outline("a", strings.Join(text, "\n"))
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
	if got := sketch(new(Outliner).Outline("a", text.String()).Rows[2*maxKept-1]); got != "lllllKKKKK  " {
		t.Errorf("the last row is %q", got)
	}
}

func TestAnOutlinerRemembersNothingWrongly(t *testing.T) {
	pieces := []string{
		"LET note=1", "LET NOTE=2", "LET e=1", "LET t=2", "LET cost=3", "LET my sin=1", "PRINT note;cost;NOTe;my sin", "PRINT VAL a$", `LET a$="SQR 4"`,
		"@a: STOP", "GO TO @a", `PRINT "{A}"`, "prnt", `\{unchecked}prnt`, "REM", "FOR a=eTOt",
	}
	random := rand.New(rand.NewPCG(1, 2))
	var outliner Outliner
	rows := make([]string, 8)
	for range 2000 {
		row := random.IntN(len(rows))
		rows[row] = fmt.Sprint(10*row+10, " ", pieces[random.IntN(len(pieces))])
		if row == 0 && random.IntN(2) == 0 {
			rows[row] = "Check 1"
		}
		text := strings.Join(rows, "\n")
		if got, want := outliner.Outline("a", text), new(Outliner).Outline("a", text); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\ngives %v, not %v", text, got, want)
		}
	}
}

func FuzzOutline(f *testing.F) {
	f.Add("10 PRINT “é”;VAL \"SQR 4\"\\\n;\\{=1}: REM \\{AT 1,2}  \n@a:\nVar a: Num = 1\x1A")
	f.Fuzz(func(t *testing.T, text string) {
		o := new(Outliner).Outline("a", text)
		for i, row := range strings.Split(text, "\n") {
			if len(o.Rows[i].Tints) != len(row) {
				t.Fatalf("row %d has %d tints for %d bytes", i+1, len(o.Rows[i].Tints), len(row))
			}
		}
	})
}
