package main

import "fmt"

// profileFlag asks take for the time of each line.
const profileFlag = "profile"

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
