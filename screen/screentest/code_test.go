package screentest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

func load(t *testing.T, listing string) host.App {
	t.Helper()
	app, err := basic.Load("game.bas", []byte(listing))
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func TestAPassingTestPrintsAWarningOnce(t *testing.T) {
	if os.Getenv("WARNED") != "" {
		app := load(t, "10 FOR a=4e4 TO 40005: READ b: POKE a,b: NEXT a: RANDOMIZE USR 4e4: DATA 1,253,191,237,65,201")
		screentest.Start(t, app).Settle()
		screentest.Start(t, app).Settle()
		return
	}
	command := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), "WARNED=1")
	if out, err := command.CombinedOutput(); err != nil || strings.Count(string(out), "sound chip") != 1 {
		t.Errorf("got %v, and %q", err, out)
	}
}

func TestWhatARealROMSavesIsThereInTheNextRun(t *testing.T) {
	rom := []string{"--rom", testrig.FreeROM(t)}
	app := load(t, `
10 DIM h(2): PRINT "ready": INPUT n
20 IF n THEN LET h(2)=n: POKE 4e4,n: SAVE "best" DATA h(): SAVE "byte" CODE 4e4,1: PRINT "kept": STOP
30 LOAD "byte" CODE: LOAD "best" DATA h(): PRINT "found ";h(2);" and ";PEEK 4e4`)
	run := screentest.Start(t, app, rom...)
	run.Until("ready")
	run.Wait(10)
	run.Type("77")
	for range 3 { // the answer, and then each SAVE's request for a key
		run.Key(host.Enter)
		run.Wait(150)
	}
	run.Until("kept")
	for _, args := range [][]string{rom, nil} {
		run.Restart(host.Env{Args: args, Saved: run.Saved()})
		run.Until("ready")
		run.Wait(10)
		run.Key('0', host.Enter)
		run.Until("found 77 and 77")
	}
}
