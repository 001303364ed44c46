package listing_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

func open(t testing.TB, text string) *listing.Source {
	t.Helper()
	source, err := listing.Open("game.bas", []byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return source
}

// show writes tokens with each keyword in brackets, and other codes by their numbers.
func show(typed []byte) string {
	var text strings.Builder
	for _, b := range typed {
		switch {
		case b >= token.First:
			text.WriteString("[" + token.Word(b) + "]")
		case b < ' ' || b > '~':
			fmt.Fprintf(&text, "<%d>", b)
		default:
			text.WriteByte(b)
		}
	}
	return text.String()
}

// showProgram shows a program's lines without their hidden numbers, with a bar between them.
func showProgram(source *listing.Source) string {
	header, _ := source.Tape[0].Header()
	var lines []string
	for data := tape.Files(source.Tape)[0].Data[:header.Param2]; len(data) > 0; {
		end := 4 + int(data[2]) + int(data[3])<<8
		var typed []byte
		for at := 4; at < end-1; at++ {
			if data[at] == token.Number {
				at += 5
			} else {
				typed = append(typed, data[at])
			}
		}
		lines = append(lines, fmt.Sprint(int(data[0])<<8+int(data[1]), " ", show(typed)))
		data = data[end:]
	}
	return strings.Join(lines, "|")
}

func TestALineIsStoredAsTheROMsEditorStoresIt(t *testing.T) {
	source := open(t, "Auto 10\n10 DEF FN f(x)=.5: GO TO 300")
	const want = "\x00\x0A\x20\x00\xCEf(x\x0E\x00\x00\x00\x00\x00)=.5\x0E\x7F\x7F\xFF\xFF\xFF:\xEC300\x0E\x00\x00\x2C\x01\x00\r"
	header, _ := source.Tape[0].Header()
	if got := string(tape.Files(source.Tape)[0].Data); got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if (header != tape.Header{Kind: tape.Program, Name: tape.Name("game"), Length: 36, Param1: 10, Param2: 36}) {
		t.Errorf("the header is %+v", header)
	}
}

func TestWordsAreToldFromKeywords(t *testing.T) {
	for text, want := range map[string]string{
		"goto 5:Go  Sub 6:randomise":              "[GO TO]5:[GO SUB]6:[RANDOMIZE]",
		"OPEN#2,\"s\": CLOSE #2":                  `[OPEN #]2,"s":[CLOSE #]2`,
		"IF a<=1 OR a < > 2 THEN STOP":            "[IF]a[<=]1[OR]a[<>]2[THEN][STOP]",
		"FORi=1TO10STEP2:NEXTi:GOTO10":            "[FOR]i=1[TO]10[STEP]2:[NEXT]i:[GO TO]10",
		"LETA=1:LETB=2:IFA=BTHENPRINTSIN A":       "[LET]A=1:[LET]B=2:[IF]A=B[THEN][PRINT][SIN]A",
		"LETA=1:IFNOTAORA>ATHENPRINTATA,ABSA":     "[LET]A=1:[IF][NOT]A[OR]A>A[THEN][PRINT][AT]A,[ABS]A",
		"LETA=1:IFA THENPRINTSIN A:REMA b":        "[LET]A=1:[IF]A[THEN][PRINT][SIN]A:[REM]A b",
		"leta=1:fori=atoa:printat a,a;tab5":       "[LET]a=1:[FOR]i=a[TO]a:[PRINT][AT]a,a;[TAB]5",
		"DEF FNA(X)=INT(RND*X):PRINT FNA(LENA$)":  "[DEF FN]A(X)=[INT]([RND]*X):[PRINT][FN]A([LEN]A$)",
		`LOAD ""CODE:SAVE "a"LINE1`:               `[LOAD]""[CODE]:[SAVE]"a"[LINE]1`,
		"PRINT a$(TO3);a$(2TO);1E3;1e-3;CHR$65":   "[PRINT]a$([TO]3);a$(2[TO]);1E3;1e-3;[CHR$]65",
		"LET T=1:LET COST=2:PRINT COST;COS T":     "[LET]T=1:[LET]COST=2:[PRINT]COST;[COS]T",
		"LET t=1: PRINT cost;note":                "[LET]t=1:[PRINT]cost;note",
		"INPUT TANK;in2:READ K,SINK:PRINT TANK":   "[INPUT]TANK;in2:[READ]K,SINK:[PRINT]TANK",
		"LET ink=2: INK ink: PRINT ink;INK ink;1": "[LET]ink=2:[INK]ink:[PRINT]ink;[INK]ink;1",
		"let len=len a$: print len-1;len(a$)":     "[LET]len=[LEN]a$:[PRINT]len-1;[LEN](a$)",
		"LET pi=3: PRINT pi;PI":                   "[LET]pi=3:[PRINT]pi;[PI]",
		"let step=2: for i=1 to step step step":   "[LET]step=2:[FOR]i=1[TO]step[STEP]step",
		"let time to go=1: print time to go":      "[LET]time to go=1:[PRINT]time to go",
		"LET mod=1: PRINT mod":                    "[LET]mod=1:[PRINT]mod",
		"INPUT #BIN;AT BIN,BIN: PRINT BIN":        "[INPUT]#[BIN];[AT][BIN],[BIN]:[PRINT][BIN]",
		"REM  PRINT \"a: STOP ":                   `[REM] PRINT "a: STOP`,
		"REMark":                                  "[REM]ark",
		"PRINT BIN 0x1F":                          "[PRINT][BIN]11111",
		`PRINT VAL "INT 4.5 + PI<>3";"INT"`:       `[PRINT][VAL]"[INT]4.5 +[PI][<>]3";"INT"`,
		`PRINT VAL ("SIN "+a$+"*PI")+LEN "PI"`:    `[PRINT][VAL]("[SIN]"+a$+"*[PI]")+[LEN]"PI"`,
		`PRINT VAL$ "CHR$ 65+""AND"""`:            `[PRINT][VAL$]"[CHR$]65+""AND"""`,
		`PRINT VAL "pi"(k);VAL ("1" AND k$="or")`: `[PRINT][VAL]"pi"(k);[VAL]("1"[AND]k$="or")`,
		`LET tot=1: PRINT VAL "tot+1"`:            `[LET]tot=1:[PRINT][VAL]"tot+1"`,
		`PRINT "\a\U\*\@\\\  \ '\:.\#200\{0x41}"`: `[PRINT]"<144><164><127>@\<128><129><142>[>=]A"`,
		`PRINT "\{i2P6vi}\{a1,2}\{sin}/\"`:        `[PRINT]"<16><2><17><6><20><1><22><1><2>[SIN]/\"`,
		`PRINT "{u}{+1}{-8}{7F}{(C)}{INK 2}{x}{"`: `[PRINT]"<164><142><128><127><127><16><2>{x}{"`,
		"PRINT “£” ; 2↑2 – 1;“a\tb”":              "[PRINT]\"`\";2^2-1;\"a<6>b\"",
		"PRINT \"\xA3\xA9\"":                      "[PRINT]\"`<127>\"",
	} {
		if got := showProgram(open(t, "1 "+text)); got != "1 "+want {
			t.Errorf("%s\n got %s\nwant 1 %s", text, got, want)
		}
	}
}

func TestRowsMakeLines(t *testing.T) {
	for text, want := range map[string]string{
		"20 CLS\n10 STOP\n20 RUN\n0 REM":                                            "0 [REM]|10 [STOP]|20 [RUN]",
		"  # note\n\n10 PRINT 1+\\ \n 2\n\x1A":                                      "10 [PRINT]1+2",
		"10 PRINT 1\n\t+2\n20 REM \\\n\n30 REM \\\\":                                `10 [PRINT]1+2|20 [REM]\|30 [REM]\`,
		"Check 1A2B\n10 PRINT \"{A}\"":                                              `10 [PRINT]"{A}"`,
		"goto @b-2\n@a: @b-2: print \"@a\";val \"@a\"\n@end:":                       `10 [GO TO]12|12 [PRINT]"@a";[VAL]"12"`,
		"@top:\n100 GO TO @top\n200 @up: GO TO @up":                                 "100 [GO TO]100|200 [GO TO]200",
		"#autoline 100,10\nCLS\n  RUN\n#AUTOLINE 500\nNEW\nCOPY\n#autoline\n7 STOP": "7 [STOP]|100 [CLS]|110 [RUN]|500 [NEW]|510 [COPY]",
		"REM \\  \nREM \\: \nREM é!":                                                "10 [REM]<128>|12 [REM]<138>|14 [REM]?!",
		"10 PRINT \"You have \\\n3 lives\": GO TO \\\n10 : REM or \\\n2 more":       `10 [PRINT]"You have 3 lives":[GO TO]10:[REM]or 2 more`,
		"  10 REM abcdefghijklmnopqrstuvw\n10000 \\{unchecked} CLS":                 "10 [REM]abcdefghijklmnopqrstuvw|10000 [CLS]",

		// Wrapped at 32 columns: in a number, after a trimmed space, before a # and in strings.
		"  10 PRINT 1234567890;1234567;12\n34: STOP\n  20 CLS":                    "10 [PRINT]1234567890;1234567;1234:[STOP]|20 [CLS]",
		"  10 LET abcdefghijk=1: FOR n=1\nTO 123456789012345678901234: GO \nTO 1": "10 [LET]abcdefghijk=1:[FOR]n=1[TO]123456789012345678901234:[GO TO]1",
		wrappedWords + "and then \nends\"":                                        `10 [PRINT]"This string goes on and on for row after row until it has shown where its rows break, and then ends"`,
		"  10 REM abcdefghijklmn you have\n 3 lives":                              "10 [REM]abcdefghijklmn you have 3 lives",
		"10 LET abcdefghijklmno=1: PRINT \n4":                                     "10 [LET]abcdefghijklmno=1:[PRINT]4",
		" 100 REM abcdefghijklmnopqrstu\\#\n032 \\a":                              "100 [REM]abcdefghijklmnopqrstu  <144>",
		"  10 LET abcdefghijklm=1: PRINT \n#s;2":                                  "10 [LET]abcdefghijklm=1:[PRINT]#s;2",
		"  10 LET abcdefghijklm=1: PRINT \n#1;2":                                  "10 [LET]abcdefghijklm=1:[PRINT]#1;2",
		"  10 PRINT \"Choose from a menu: \n1 Load the game, 2 save the game\n, 3 play the game, 4 stop a game\n, 5 quit the game, 6 sell a game\n, or\nstop\"": "10 [PRINT]\"Choose from a menu: 1 Load the game, 2 save the game, 3 play the game, 4 stop a game, 5 quit the game, 6 sell a game, or                            stop\"",
		"  10 REM abcdefghijklmnopqrstuvw\nxyz\n  20 REM abcdefghijklmnopqrstuvw\n  30 CLS":                                                                     "10 [REM]abcdefghijklmnopqrstuvwxyz|20 [REM]abcdefghijklmnopqrstuvw|30 [CLS]",
	} {
		if got := showProgram(open(t, text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	const clean = "# £\n10 PRINT \"£\";\\\n 2\n20 GO TO 1: REM a\n"
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{
		string(wide), "\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "\n", "  \n\t"), strings.ReplaceAll(clean, " ", "\u00A0"), strings.TrimSpace(clean),
	} {
		if got, want := showProgram(open(t, text)), showProgram(open(t, clean)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestTheStartingLine(t *testing.T) {
	for text, want := range map[string]uint16{
		"10 CLS": tape.NoAutostart, "auto 20\n10 CLS": 20, "Auto 8224\n10 CLS": tape.NoAutostart, "Auto @go\nCLS\n@go: STOP": 12,
		"#autostart 20\n10 CLS": 20, "10 CLS\n#Autostart \n30 CLS": 30, "# autostart 20\n10 CLS": tape.NoAutostart,
	} {
		if header, _ := open(t, text).Tape[0].Header(); header.Param1 != want {
			t.Errorf("%q starts at %d", text, header.Param1)
		}
	}
}

func TestTheProgramDirectiveNamesTheTape(t *testing.T) {
	if header, _ := open(t, "#program tea\n#program to make tea\n10 CLS").Tape[0].Header(); header.Name != tape.Name("tea") {
		t.Errorf("the name is %q", header.Name)
	}
}

func TestBASinsSavedVariables(t *testing.T) {
	source := open(t, `Var a: Num = -3
Var note: Num = 0.5
Var b$: Str = "\a""
Var c: NumArray(2, 1) = 1, 65536
Var d$: StrArray(1, 2) = "xy"
Var i: NumFOR = 1, 2, 3, 300, 4
10 print note`)
	const want = "\x61\x00\xFF\xFD\xFF\x00" + "\xAEot\xE5\x80\x00\x00\x00\x00" + "\x42\x02\x00\x90\"" +
		"\x83\x0F\x00\x02\x02\x00\x01\x00\x00\x00\x01\x00\x00\x91\x00\x00\x00\x00" + "\xC4\x07\x00\x02\x01\x00\x02\x00xy" +
		"\xE9\x00\x00\x01\x00\x00\x00\x00\x02\x00\x00\x00\x00\x03\x00\x00\x2C\x01\x04"
	header, _ := source.Tape[0].Header()
	if got := string(tape.Files(source.Tape)[0].Data[header.Param2:]); got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestMistakesHaveTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"20 PRINT (4+1":                 "2:14: a closing bracket",
		"20 PRINT \"£\";\\\n  1+*2":     "3:5: a number, a string or a variable",
		`20 PRINT "tea`:                 "2:10: this string has no closing quote",
		`20 PRINT "©é"`:                 "2:12: the Spectrum has no character 'é'",
		"20 PRINT \"\xE9\"":             "2:11: the Spectrum has no character 'é'",
		"20 PRNT 1":                     "2:4: a statement starts with a command, and PRNT is not one",
		"20 remainder=1":                "2:4: an assignment needs LET",
		"20 letter=1":                   "2:4: an assignment needs LET",
		"20 a(1)=1":                     "2:4: an assignment needs LET",
		"20 PRINT mid$(a$,1)":           "2:10: MID$ is a word from another BASIC: on a Spectrum, use a$(2 TO 4)",
		"20 PRINT a MOD b":              "2:12: MOD is a word from another BASIC",
		"20 IF a THEN LET b=c ELSE 100": "2:22: ELSE is a word from another BASIC",
		"20 PRINT INP(3)":               "2:10: INP is a word from another BASIC",
		"20 WHILE a":                    "2:4: WHILE is a word from another BASIC",
		"20 PLAY 1":                     "2:10: a string is needed",
		"20 SOUND 1,-15,53,20":          "2:15: SOUND is a Timex's",
		"20 ON ERR STOP":                "2:11: ON ERR is a Timex's",
		"20 ON a GO TO 1,2":             "2:4: ON is a word from another BASIC",
		"20 IF a THEN 100":              "2:14: THEN needs GO TO",
		"20 PRINT 1 2":                  "2:12: a semicolon or a comma should come before the next item",
		`20 PRINT "a" "b"`:              "2:14: ",
		"20 PRINT RND(1)":               "2:13: on a Spectrum, RND has no brackets",
		"20 PRINT 1e99":                 "2:",
		"PRINT 1":                       "2:1: this line has no number",
		"  PRINT 1":                     "2:3: this line has no number",
		"20 CLS\n  PRINT 1":             "3:3: this line has no number",
		"10000 CLS":                     "2:1: a line's number may be 9999 at most",
		"20 GO TO @nowhere":             "2:10: no line has the label @nowhere",
		"@a:\n@a:":                      "3:1: there is already a label @a",
		"@a b:":                         "2:1: a label is one word",
		`20 PRINT "\#25"`:               `2:11: \# needs three digits`,
		`20 PRINT "\{256}"`:             `2:11: \{ starts a code`,
		`20 PRINT 1\{=x}`:               "2:11: a hidden number is written as",
		`20 PRINT 1\{=#00}`:             "2:11: a hidden number is written as",
		"Auto soon":                     "2:6: Auto needs the number",
		"Var a: NumArray(2) = 1":        "2:5: a saved variable is written like",
		"Bytes 0":                       "2:7: bytes are pairs",
	} {
		_, err := listing.Open("game.bas", []byte("10 REM the longest row of all these files\n"+text))
		if _, ok := errors.AsType[*listing.Mistake](err); !ok || !strings.HasPrefix(err.Error(), "game.bas:"+want) {
			t.Errorf("%s\n got %v\nwant game.bas:%s", text, err, want)
		}
	}
}

func TestEveryMistakeIsShownInItsRow(t *testing.T) {
	_, err := listing.Open("game.bas", []byte("30\tPRINT \"£\x1B\"\n20 CLS\n10 BEP 1\n"))
	const want = `game.bas:1:12: the Spectrum has no character '\x1b'
  30 PRINT "£?"
             ^
game.bas:3:4: a statement starts with a command, and BEP is not one
  10 BEP 1
     ^`
	if fmt.Sprint(err) != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
	_, err = listing.Open("game.bas", []byte(strings.Repeat("nonsense "+strings.Repeat("x", 999)+"\n", 99)))
	if text := fmt.Sprint(err); len(text) > 5000 || !strings.HasSuffix(text, "there are more mistakes than these 20") {
		t.Errorf("a file of nonsense gives %s", text)
	}
}

func TestPlaceGivesALinesRow(t *testing.T) {
	source := open(t, "# note\n20 CLS\n10 CLS\n\n20 PRINT \\\n1")
	if got := source.Place(10) + " " + source.Place(20) + " " + source.Place(30); got != "game.bas:3 game.bas:5 game.bas" {
		t.Error(got)
	}
}

func TestTokeniseReadsCommandsAndAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"print x":         "[PRINT]x",
		"GOTO10":          "[GO TO]10",
		"PRINT COST;SINx": "[PRINT]COST;[SIN]x",
		"letter":          "letter",
		"print in1":       "[PRINT]in1",
		"2*pi+int(rnd*6)": "2*[PI]+[INT]([RND]*6)",
		"stop":            "[STOP]",
		`print "unclosed`: `[PRINT]"unclosed`,
		"10 cls":          "10[CLS]",
		"sound":           "sound",
		`play "a"`:        `<164>"a"`,
		"café":            "caf?",
	} {
		if got := show(listing.Tokenise(text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// Whatever is read must also survive being written.
func FuzzListing(f *testing.F) {
	for _, c := range savedCases(f) {
		f.Add(c.Listing)
	}
	f.Add(oddListing)
	f.Add("Auto 0") // a program with no bytes
	f.Fuzz(func(t *testing.T, text string) {
		listing.Tokenise(text)
		source, err := listing.Open("f", []byte(text))
		if err == nil {
			checkRoundTrip(t, source)
		} else if !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("an error without its place: %v", err)
		}
	})
}
