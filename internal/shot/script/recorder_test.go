package script

import (
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

func TestARecordingEndsAtAScriptsLimits(t *testing.T) {
	for limit, next := range map[string]host.Event{
		"1048576 bytes": {Kind: host.Notice, Text: strings.Repeat("n", 999)},
		"5000000 ticks": {},
	} {
		env := host.Env{Args: []string{"--restless"}}
		runner, err := host.Start(testrig.Toy(), env)
		if err != nil {
			t.Fatal(err)
		}
		var text strings.Builder
		r := NewRecorder(&text, env, runner)
		for range maxTicks + 1 {
			r.Record(next)
			if r.Err() != nil {
				break
			}
		}
		if err := r.Finish(); err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("past %s: %v", limit, err)
		}
		if _, err := Parse(testrig.Toy(), "long.zxs", text.String()); err != nil || text.Len() > maxSize {
			t.Errorf("past %s, a script of %d bytes: %v", limit, text.Len(), err)
		}
		testrig.InOrder(t, text.String(), "snap end\n", "# The run went on, but a script holds only "+limit)
	}
}
