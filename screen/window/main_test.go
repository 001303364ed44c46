//go:build !js

package window

import (
	"reflect"
	"strings"
	"testing"
)

func TestTheWindowTakesItsOptionsAndLeavesTheRest(t *testing.T) {
	got, err := parseArgs(strings.Fields("--level 3 --scale 2 --MUTE --fullscreen=false x --record=a=b.zxs --seed=7"))
	want := Options{Args: []string{"--level", "3", "x", "--seed=7"}, Scale: 2, Mute: true, Record: "a=b.zxs"}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for args, want := range map[string]string{
		"--scale": "from 1 to 16", "--scale=0": `"0"`, "--record": "name of a file", "--record --mute": "name of a file",
		"--mute=perhaps": "true or false",
	} {
		if _, err := parseArgs(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
