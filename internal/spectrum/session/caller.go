package session

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
)

// isOurs reports whether a call is inside the runtime, a session or one of basic.Machine's methods.
func isOurs(function string) bool {
	return strings.HasPrefix(function, "runtime.") || strings.HasPrefix(function, reflect.TypeFor[Function]().PkgPath()+".") ||
		strings.Contains(function, "/screen/basic.(*Machine).")
}

// callers returns the calls that led to a statement or to a panic, innermost first.
func callers() (calls []runtime.Frame) {
	var counters [64]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters[:])])
	for more := true; more; {
		var call runtime.Frame
		call, more = frames.Next()
		if !isOurs(call.Function) || !more && calls == nil {
			calls = append(calls, call)
		}
	}
	return calls
}

func fileAndLine(call runtime.Frame) string {
	return fmt.Sprintf("%s:%d", path.Base(call.File), call.Line)
}
