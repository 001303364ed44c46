package main

import (
	"fmt"

	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// profileFlag asks take for the time of each line.
const profileFlag = "profile"

// profiled has each run of an app timed, if that was asked for.
func (t *taker) profiled(app host.App) host.App {
	start := app.New
	app.New = func(env host.Env) (host.Program, error) {
		started, err := start(env)
		if program, isBASIC := started.(*basic.Program); isBASIC && *t.profile {
			t.profiles = append(t.profiles, program.Profile())
		}
		return started, err
	}
	return app
}

// printProfiles prints the tables of the runs since it was last called, under a heading if there is one.
func (t *taker) printProfiles(heading string) {
	out := t.command.OutOrStdout()
	if t.path == standard {
		out = t.command.ErrOrStderr()
	}
	for _, table := range t.profiles {
		_, _ = fmt.Fprint(out, heading, table()) // as for a warning, there is nowhere else to say so
	}
	t.profiles = nil
}
