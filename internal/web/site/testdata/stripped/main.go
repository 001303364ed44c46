// Stripped does what needs the runtime's symbol table: it grows its stack, collects garbage
// under reflection, and recovers from a panic. Then it asks where it is.
package main

import (
	"reflect"
	"runtime"
)

type link struct{ next *link }

func (l *link) Length() int {
	if l == nil {
		runtime.GC()
		return 0
	}
	return 1 + l.next.Length()
}

func chain(length int) *link {
	if length == 0 {
		runtime.GC()
		return nil
	}
	l := &link{}
	l.next = chain(length - 1)
	return l
}

func main() {
	length := reflect.ValueOf(chain(2000)).MethodByName("Length").Interface().(func() int)()
	defer func() {
		_, file, _, _ := runtime.Caller(0)
		println(length, recover().(error).Error(), "in", file)
	}()
	_ = make([]int, 3)[length]
}
