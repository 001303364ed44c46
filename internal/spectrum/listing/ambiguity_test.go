package listing_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
)

const fullREM, wide = "10 REM draw the title screen now\n", "10 LET lives=3: LET level=1: LET score=1\n"

// wrappedWords starts a string with enough full rows to show their width.
const wrappedWords = "10 PRINT \"This string goes on an\nd on for row after row until it \nhas shown where its rows break, \n"

func TestTextWithTwoReadingsIsRefusedAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		wide + "000":                           "2:1: this number stands alone",
		wide + "10\n20 CLS":                    "2:1: this number stands alone",
		wide + "30 CLS\n20 CLS\n30":            "4:1: this number stands alone",
		wide + "500":                           "2:1: this number stands alone",
		wide + "20 LET a=1\n000":               "3:1: this number stands alone",
		wide + "000: PRINT score":              "2:1: this number could end the row above",
		wide + "0 : PRINT score":               "2:1: this row could be the end of the row above",
		wide + "50: CLS":                       "2:1: this number could end the row above",
		"10 LET abcdefghijklmnopqrstuvw=1\n10": "2:1: this row could be the end of the row above",
		"Auto 1\n#autostart 2\n1 CLS":          "2:1: row 1 has already given the starting line",

		fullREM + `PRINT "TITLE"`:                         "2:1: this row could be the end of the row above",
		fullREM + "5 RUN":                                 "2:1: this row could be the end of the row above",
		fullREM + "and then\n2" + fullREM[1:] + "Auto 10": "4:1: this row could be the end of the row above",
		"10 REM abcdefghijklmnopqrstuvwx\ny":              "2:1: this line has no number",
		"10 PRINT \"abcdefghijklmnopqrstu\nv\"":           "1:10: this string has no closing quote",
		"10 PRINT \"abcdefghijklmnopqrstuv\nw\nx\"":       "1:10: this string has no closing quote",
		"10 PRINT \"abcdefghijklmnopqrstu\\\na\"":         `1:32: this \ could continue the line`,
		fullREM + "x\n20 PRINT \"a\\\na\"":                `3:12: this \ could continue the line`,
		"REM /\\\nCLS":                                    `1:6: this \ could continue the line`,
		"10 REM /\\\n20 CLS":                              `1:9: this \ could continue the line`,
		"10 PRINT\n#1;2":                                  "2:1: this row would have no effect",
		"10 PRINT\n  #2,\"b\"":                            "2:3: this row would have no effect",
		"10 PRINT\n#2'1":                                  "2:1: this row would have no effect",
		"10 PRINT\n#s;2":                                  "2:1: this row would have no effect",
		"10 PRINT \"\\a\\\nb\"":                           `1:13: this \ could continue the line`,
		"#include \"a.bas\"\nCLS":                         "1:1: this row would have no effect",
		"#autoline ten\nCLS":                              "1:11: #autoline takes",
		"#autostart soon\nCLS":                            "1:12: #autostart needs",

		"10 let t=1: let cots=2: print cost;cost": "1:31: cost could be COS t,",
		"10 LET SC=1: LET E=2: PRINT SCORE":       "1:29: SCORE could be SC OR E,",
		"10 LETA=1:PRINT SINA":                    "1:17: SINA could be SIN A,",
		"10 LETT a=1":                             "1:4: a statement starts with a command, and LETT is not one",
		"10 inputt n":                             "1:4: a statement starts with a command, and inputt is not one",
		"10 let hi=1: let e=2: print hi ore":      "1:32: ore could be OR e,",
		"10 let in1=1: print val \"in2\"":         "1:26: in2 could be IN 2,",
	} {
		if _, err := listing.Open("game.bas", []byte(text)); !strings.HasPrefix(fmt.Sprint(err), "game.bas:"+want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestASurprisingRuleGetsAWarningAtItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"10 CLS\n20 CLS\n 10 STOP":                            "3:2: this replaces line 10, which is in row 1",
		wide + "20 CLS\n30":                                   "3:1: this number stands alone",
		fullREM + "PRNT 1":                                    "2:1: this row is read as the end of the REM above",
		fullREM + "2O CLS\n30 CLS":                            "2:1: this row is read as the end of the REM above",
		"10 PRINT \"Press a key to go back\nto the menu\"":    "2:1: this row is read as more of the string above",
		"10 LETN=1:PRINTATN-1,5;N":                            "1:16: ATN is read as one keyword, but could be AT N:",
		wide + "20 CLS\n30:CLS":                               "3:1: this number could end the row above",
		"10 LETA=1:PRINTSINA":                                 "1:16: SINA is read as SIN A,",
		wrappedWords + "in\nbetween-the-two-words-of-a-row\"": "4:3: the string is joined to the next row with 30 spaces",
		"Auto 8224\n8224 CLS":                                 "1:1: Auto 8224 is how BASin says",
		"10 PRINT FREE":                                       "1:10: FREE is read as a variable",
		"10 let rnd=1: print rnd*6":                           "1:21: RND is both a keyword and a variable of this program, and is read here as the variable",
		"10 LET exp=1: PRINT EXP+1":                           "1:21: EXP is both a keyword and a variable of this program, and is read here as the keyword",
		"10 REM café ☕":                                       "1:11: the Spectrum lacks this character",
		`10 CLS: play "c"`:                                    "1:9: PLAY is a keyword of the 128K,",
		"10 ON ERR GO TO 5":                                   "1:4: ON ERR is a keyword of the Timex,",
	} {
		warnings := open(t, text).Warnings
		if len(warnings) != 1 {
			t.Errorf("%s\ngives %q", text, warnings)
			continue
		}
		m, _ := errors.AsType[*listing.Mistake](warnings[0])
		if got := fmt.Sprintf("%d:%d: %s", m.Row, m.Col, m.Why); !m.Warning || !strings.HasPrefix(got, want) {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTextWithOneReadingGetsNoWarning(t *testing.T) {
	for _, text := range []string{
		plainListing,
		"20 CLS\n10 REM out of order\n# autostart 20\n#note\n#1 to do\n30 :\n20 CLS",
		fullREM + strings.Repeat("and all of the thirty-two others\n", 2) + "please",
		fullREM + "\n5 RUN",
		"10:CLS",
		wrappedWords + "as this one does\"",
		"10 LET abcdefghijklmnopq=1: CLS:\nPRINT 1",
		"10 LET abcdefghijklmnop=1: GO TO\n100",
		"10 LETA=1:FORI=ATOA:IFA=ATHENPRINTCHR$A;INT(A);FNR(3);LENA$;SINa",
		"10 LET exp=1: LET exp=exp+1: LET ink=2: PRINT INK ink;EXP 1",
		"10 LETN=1:LETT=2:PRINTATN(N);INT(T);ATN -N",
		"10 print at10,5;tab7;peek23672",
		"10 LET free=1: LET stick=2: LET sound=3: PRINT free;stick;sound",
	} {
		if warnings := open(t, text).Warnings; len(warnings) > 0 {
			t.Errorf("%s\ngives %v", text, warnings)
		}
	}
}

func TestCapitalsShowWhereAKeywordEnds(t *testing.T) {
	for text, want := range map[string]string{
		"PRINTATn+1,8":   "[PRINT][AT]n+1,8",
		"PRINTATnum,INt": "[PRINT][AT]num,[IN]t",
		"PRINTATNn;INTt": "[PRINT][ATN]n;[INT]t",
		"PRINT Atn 1":    "[PRINT][ATN]1",
	} {
		if _, got, _ := strings.Cut(showProgram(open(t, "1 READ n,t,num\n2 "+text)), "|2 "); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOnlyTheFirstWarningsAreToldButAllAreOutlined(t *testing.T) {
	text := "10 CLS\n" + strings.Repeat("10 RUN\n10 CLS\n", 49)
	if warnings := open(t, text).Warnings; len(warnings) != 21 || warnings[20].Error() != "game.bas: there are more warnings than these 20" {
		t.Error(warnings)
	}
	if all := new(listing.Outliner).Outline("a", "5 BEP\n"+text).Mistakes; len(all) != 99 || all[0].Warning || !all[98].Warning {
		t.Error(all)
	}
}

func TestAWrappedListingIsNeverMisread(t *testing.T) {
	data, err := os.ReadFile("../../../docs/tower/tower.bas")
	if err != nil {
		t.Fatal(err)
	}
	plain, _ := open(t, string(data)).Text()
	want := showProgram(open(t, plain))
	for width := 31; width <= 100; width++ {
		for _, trimmed := range []string{"", " "} {
			var text strings.Builder
			for line := range strings.SplitSeq(plain, "\n") {
				for row := range slices.Chunk([]rune(line), width) {
					fmt.Fprintln(&text, strings.TrimRight(string(row), trimmed))
				}
			}
			source, err := listing.Open("game.bas", []byte(text.String()))
			isRight := err == nil && showProgram(source) == want
			if !isRight && (slices.Contains([]int{32, 79, 80}, width) || err == nil) {
				t.Errorf("wrapped at %d and trimmed of %q, it is another program: %v", width, trimmed, err)
			}
		}
	}
}

func TestOtherMachinesKeywordsGoOnATapeAndComeBack(t *testing.T) {
	for text, want := range map[string]string{
		`PLAY "c",a$(1): SPECTRUM`:                     `<164>"c",a$(1):<163>`,
		`SAVE !"a"CODE 1,2: CAT !: ERASE !"a"`:         `[SAVE]!"a"[CODE]1,2:[CAT]!:[ERASE]!"a"`,
		"ON ERR GO TO 5: ON ERR RESET: RESET #3":       "{[GO TO]5:{<127>:<127>#3",
		"IF STICK (1,2)>\\{FREE} THEN SOUND 7,62;8,15": "[IF]|(1,2)>~[THEN]}7,62;8,15",
		"DELETE 1,2: DELETE 5,":                        "<12>1,2:<12>5,",
	} {
		source := open(t, "1 "+text)
		if got := showProgram(source); got != "1 "+want {
			t.Errorf("%s\n got %s\nwant 1 %s", text, got, want)
		}
		if back := checkRoundTrip(t, source); back != "   1 "+text+"\n" {
			t.Errorf("%s came back as %s", text, back)
		}
	}
	if got := string(open(t, "1 SOUND 7,8").Tape[1].Bytes); !strings.Contains(got, "}7\x0E\x00\x00\x07\x00\x00,8\x0E") {
		t.Errorf("the numbers are not hidden in %q", got)
	}
}

func TestTrimmedRowsAreNotFilledWithoutEnd(t *testing.T) {
	text := strings.Repeat("1 REM "+strings.Repeat("x", 100_000)+"\nx\n", 3) + strings.Repeat("2 PRINT \""+strings.Repeat("\n", 999), 999)
	if _, err := listing.Open("game.bas", []byte(text)); !strings.Contains(fmt.Sprint(err), "does not fit") {
		t.Errorf("got %.200v", err)
	}
}
