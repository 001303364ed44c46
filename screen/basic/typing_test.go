package basic

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

func TestNoTypedKeyIsLost(t *testing.T) {
	long := strings.Repeat("0123456789", 60)
	for name, c := range map[string]struct{ setUp, speed, typed string }{
		"a long line":  {"CLS", "1", long},
		"a slow run":   {"CLS", "0.1", long[:60]},
		"a long click": {"POKE 23609,255", "1", long[:30]},
	} {
		r := load(t, "10 "+c.setUp+`: INPUT LINE a$: PRINT a$="`+c.typed+`"`, "--speed", c.speed).settle()
		equal(t, name, r.typing(c.typed+"\n").settle().rows(), "1\n0 OK, 10:3")
	}

	var got string
	start(t, func(m *Machine) {
		m.Poke(machine.Pip, 255)
		got = m.InputLine()
	}).settle().typing(long[:30] + "\n").settle()
	equal(t, "the line that a Go function is given", got, long[:30])
}

func TestAMistakeIsMarkedWhereItWasTyped(t *testing.T) {
	for typed, want := range map[string]string{
		`print "£©";1 to 2`: `print "£©";1 ?to 2L`,
		`go to`:             `go to?L`,
		`20 let a=)`:        `20 let a=?)L`,
	} {
		r := promptWith(t, nil).typing(typed + "\n").settle()
		equal(t, "the line", lowerScreen(r.Program), want)
	}
}

func TestASecondRunSpeaksLikeTheFirst(t *testing.T) {
	r := load(t, `10 PRINT "Hello"`).settle()
	r.outputs = nil
	var said string
	for _, out := range r.send(tap(host.Enter)).settle().outputs {
		said += out.Say
	}
	testrig.Contains(t, said, "Hello")
}
