package basic

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
)

// machinePrefix begins the name of each of Machine's methods.
var machinePrefix = reflect.TypeFor[Machine]().PkgPath() + ".(*Machine)."

// callers returns the calls that led to a method of Machine or to a panic, innermost first.
func callers() (calls []runtime.Frame) {
	var counters [64]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters[:])])
	for more := true; more; {
		var call runtime.Frame
		call, more = frames.Next()
		if !strings.HasPrefix(call.Function, machinePrefix) && !strings.HasPrefix(call.Function, "runtime.") || !more && calls == nil {
			calls = append(calls, call)
		}
	}
	return calls
}

func fileAndLine(call runtime.Frame) string {
	return fmt.Sprintf("%s:%d", path.Base(call.File), call.Line)
}
