// Package flags takes options out of a list of arguments, and leaves the others
// for whoever reads the list next. The flag package and pflag cannot: they stop
// at an option that they do not know, or drop it.
package flags

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Flag is an option, written "--name value" or "--name=value" in any letter case.
type Flag struct {
	Name string
	// Switch says that it stands alone, so the next argument is never its value.
	Switch bool
	// Set is given the value, or "" if there is none.
	Set func(value string) error
}

// Take sets the flags that are among args, and returns the other arguments in order.
// An argument that starts with "--" is never the value of the one before it.
func Take(args []string, flags ...Flag) (rest []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		name, value, joined := strings.Cut(arg, "=")
		i := slices.IndexFunc(flags, func(f Flag) bool { return strings.EqualFold(name, "--"+f.Name) })
		if i < 0 {
			rest = append(rest, arg)
			continue
		}
		if !joined && !flags[i].Switch && len(args) > 0 && !strings.HasPrefix(args[0], "--") {
			value, args = args[0], args[1:]
		}
		if err := flags[i].Set(value); err != nil {
			return nil, err
		}
	}
	return rest, nil
}

// Switch returns a flag that is on when it stands alone, and also takes =true or =false.
func Switch(name string, on *bool) Flag {
	return Flag{Name: name, Switch: true, Set: func(value string) error {
		b, err := strconv.ParseBool(value)
		if value != "" && err != nil {
			return fmt.Errorf("%s cannot be %.40q: use true or false", name, value)
		}
		*on = b || value == ""
		return nil
	}}
}

// Number returns a flag whose value is a whole number in a range.
func Number(name string, least, most uint32, set func(uint32)) Flag {
	return Flag{Name: name, Set: func(value string) error {
		n, err := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
		if err != nil || n < int64(least) || n > int64(most) {
			return fmt.Errorf("%s cannot be %.40q: use a whole number from %d to %d", name, value, least, most)
		}
		set(uint32(n))
		return nil
	}}
}
