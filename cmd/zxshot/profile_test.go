package main

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

func TestProfileSharesOutTheTime(t *testing.T) {
	inFolderWith(t, map[string]string{
		"a.bas":    "10 FOR i=1 TO 3: GO SUB 30: NEXT i\n20 PAUSE 0: BEEP 10,0: STOP\n30 BEEP 10,0: RETURN\n40 REM never",
		"b.bas":    "5 BEEP 1,0: PRINT x",
		"keys.zxs": "load a.bas\nsettle\nwait 500\nkey space",
	})
	for line, rows := range map[string][]string{
		"a.bas":                   {"line   share    seconds  statements\n", "  10    0.1%", " 7\n  20    0.0%", " 1\n  30   99.9%     30.0", " 6\n"},
		"a.bas --speed 50":        {"  30   99.9%     30.0"},
		"--script keys.zxs":       {"  20   25.0%     10.0", "  30   74.9%"},
		"a.bas b.bas -o pictures": {"a.bas:\nline", "b.bas:\nline", "   5  100.0%      1.0"},
	} {
		_, table, _ := zxshot(append([]string{"take", "--profile"}, strings.Fields(line)...)...)
		testrig.InOrder(t, table, rows...)
		if strings.Count(table, "seconds") != strings.Count(line, ".bas")+strings.Count(line, ".zxs") || strings.Contains(table, "\n  40") {
			t.Errorf("%s prints:\n%s", line, table)
		}
	}
	if code, shown, table := zxshot("take", "--profile", "a.bas", "--format", "txt", "-o", "-"); code != 0 || strings.Contains(shown, "share") || !strings.Contains(table, "share") {
		t.Errorf("with the screen on standard output: %d, %q, %q", code, shown, table)
	}
	if code, _, message := zxshot("take", "--profile"); code != 2 || !strings.Contains(message, "not of Nim") {
		t.Errorf("for Nim: %d, %q", code, message)
	}
}
