package basic

import (
	"path"
	"runtime"
	"strings"
)

// caller returns the innermost call in the program: the first that lies outside
// the Machine and the standard library.
func caller() runtime.Frame {
	var counters [64]uintptr
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters[:])])
	callers, _ := frames.Next()
	self, more := frames.Next()
	library := path.Dir(path.Dir(callers.File))
	machine := strings.TrimSuffix(self.Function, "caller") + "(*Machine)."

	var calls []runtime.Frame
	for more {
		var call runtime.Frame
		call, more = frames.Next()
		if !strings.HasPrefix(call.Function, machine) && !strings.HasPrefix(call.Function, "runtime.") {
			calls = append(calls, call)
		}
	}
	if len(calls) == 0 {
		return self
	}
	entry := calls[len(calls)-1]
	for _, call := range calls {
		standard := strings.HasPrefix(call.File, library+"/")
		if library == "." {
			// With -trimpath a file's name begins with its import path. Those that have
			// no domain are the standard library's, or the program's own.
			standard = !strings.Contains(topFolder(call), ".") && topFolder(call) != topFolder(entry)
		}
		if !standard {
			return call
		}
	}
	return entry
}

func topFolder(call runtime.Frame) string {
	top, _, _ := strings.Cut(call.File, "/")
	return top
}
