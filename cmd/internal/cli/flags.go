package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// value is a flag that hands its text to a function.
type value struct {
	kind, text string
	set        func(text string) error
}

func (v *value) Type() string          { return v.kind }
func (v *value) String() string        { return v.text }
func (v *value) Set(text string) error { return Usage(v.set(text)) }

// GameFlags gives a command the game options, and has it check them before it runs.
func GameFlags(command *cobra.Command) *setup.Options {
	options := &setup.Options{}
	command.Flags().SortFlags = false
	for _, option := range options.List() {
		set := func(text string) error { return options.Set(option.Name, text) }
		kind, help := option.Values, option.Help
		if len(kind) > len("0..4294967295") { // too wide for the column
			kind, help = "NAME", help+": "+kind
		}
		flag := command.Flags().VarPF(&value{kind: kind, set: set}, option.Name, "", help)
		if option.Switch() {
			flag.Value, flag.NoOptDefVal, flag.DefValue = &value{kind: "bool", set: set}, "true", ""
		}
	}
	command.PreRunE = func(*cobra.Command, []string) error { return Usage(options.Check()) }
	return options
}

// NumberFlag gives a command a flag for a whole number from lo to hi. Its value
// is fallback until it is set; one below lo stands for "not set".
func NumberFlag(command *cobra.Command, name string, fallback, lo, hi int, help string) *int {
	n := fallback
	number := flags.Number(name, uint32(lo), uint32(hi), func(given uint32) { n = int(given) })
	flag := &value{kind: fmt.Sprintf("%d..%d", lo, hi), set: number.Set}
	if fallback >= lo {
		flag.text = strconv.Itoa(fallback)
	}
	command.Flags().Var(flag, name, help)
	return &n
}
