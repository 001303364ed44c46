package script

import (
	"fmt"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/basic"
)

func TestExpectMatchesWholeWordsAndNumbers(t *testing.T) {
	const text = "·19 stones left  ·\n·.....YOU WIN.....·\nLives -3 Score 1.5, .06 2E+38 -4E-7\nTake 11-13 --21-- Best...22. £23\n" +
		"Cash 7,500.25 at 41,42 of 43,1234\nYour total for the round is 6001\n700, and you have lost a sum of-\n8\nThis row ends short with 90\n91"
	for phrase, want := range map[string]bool{
		"19 stones": true, "9 stones": false, "19 stone": false, "you  win": true, "left .....YOU": true, "WIN...": true,
		"Lives -3": true, "-3": true, "3": false, "Lives -": false, "Score 1.5": true, "Score 1": false, "Score 1.": false, "5": false, ".5": false,
		".06": true, "06": false, "2e+38": true, "2E": false, "38": false, "-4E-7": true, "-7": false, "4E-7": false,
		"11": true, "13": true, "21": true, "22": true, "23": true,
		"Cash 7,500.25": true, "Cash 7": false, "500.25": false, "7,500": false, "41": true, "42": true, "43": true, "1234": true,
		"is 6001700": true, "is 6001": false, "700": false, "-8": true, "8": false, "90 91": true,
	} {
		if containsWords(text, phrase) != want {
			t.Errorf("%q: found is %v", phrase, !want)
		}
	}
}

func playListing(t *testing.T, listing, script string) error {
	t.Helper()
	app, err := basic.Load("a.bas", []byte(listing))
	if err != nil {
		t.Fatal(err)
	}
	return outcome(&Player{App: app}, script)
}

func TestAReportIsMatchedOnlyWithItsCode(t *testing.T) {
	const ends, lost, foreign = "10 PRINT 7", `10 PRINT "Key not found",2: PRINT zz`, `10 PRINT "It needs a key": PLAY "c"`
	const notSeen, notExcused = "only in the report", "the program stopped"
	for _, c := range [][3]string{
		{ends, "7", ""}, {ends, "0 OK", ""}, {ends, "0 ok, 10:1", ""}, {ends, "7 0 OK", ""},
		{ends, "10", notSeen}, {ends, "0", notSeen}, {ends, "OK", `expect "0 OK"`}, {ends, "10:1", notSeen}, {ends, "0 OK, 20:1", "expected"},
		{"10 PRINT 10", "10", ""}, {"10 STOP", "STOP", notSeen}, {"10 NEW", "0", notSeen}, {"10 NEW", "has cleared", ""},
		{`10 PRINT #1;"Time left, 1:30": PAUSE 0`, "30", ""},
		{lost, "not found", notExcused}, {lost, "2", notExcused}, {lost, "Variable not found", notSeen}, {lost, "2 Variable not found", ""},
		{foreign, "needs a", notExcused}, {foreign, "10", notSeen}, {foreign, "PLAY needs a 128K", ""}, {foreign, "a 128K", ""},
		{`10 PRINT "4 out of 10": DIM a(20000)`, "4 out of 10", notExcused}, {"10 DIM a(20000)", "4 Out", ""},
		{"10 POKE 23607,0: PRINT zz", "2 Variable not found", ""},
	} {
		err := playListing(t, c[0], fmt.Sprintf("settle\nexpect %q", c[1]))
		if (err == nil) != (c[2] == "") || !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("%s, and expect %q: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestAReportWithNoCodeIsKnownUnderAFreeROM(t *testing.T) {
	start := fmt.Sprintf("start --rom %q\nuntil OK\n", testrig.FreeROM(t))
	if err := playListing(t, "10 PRINT 7", start+"expect 7"); err != nil {
		t.Error(err)
	}
	err := playListing(t, "10 PRINT 7", start+"expect 10")
	testrig.Contains(t, fmt.Sprint(err), `only in the report: if that is meant, expect "OK"`)
}

func TestUntilStopsAtTheWordsHoweverLongTheyTake(t *testing.T) {
	for _, pause := range []int{2, 90} {
		listing := fmt.Sprintf(`10 FOR n=1 TO 1e9: PRINT AT 0,0;"Score ";n: PAUSE %d: NEXT n`, pause)
		if err := playListing(t, listing, "until Score 40\nuntil \"score 40\"\nexpect Score 40"); err != nil {
			t.Error(err)
		}
	}
}

func TestUntilFailsAtItsLimit(t *testing.T) {
	for _, listing := range []string{`10 PRINT "Score"`, `10 PRINT "Score": PAUSE 31000: PRINT "late"`} {
		err := playListing(t, listing, "until late")
		testrig.InOrder(t, fmt.Sprint(err), `s.zxs:1: expected "late" within the limit of 30000 ticks`, "Score")
	}
}
