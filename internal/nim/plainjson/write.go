// Package plainjson reads and writes JSON as encoding/json does, for plain data alone:
// bools, ints, strings, and structs, pointers, slices and string-keyed maps of them.
// It exists because encoding/json is too large for the web game's download.
//
// Each field of a struct must be embedded, or have a tag such as `json:"name,omitempty"`.
// A type of any other kind is a mistake in the program, and panics.
package plainjson

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Marshal returns a value as JSON, on one line.
func Marshal[T any](value T) []byte { return appendValue(nil, reflect.ValueOf(value)) }

// member is a field of a struct, or an entry of a map.
type member struct {
	name     string
	value    reflect.Value
	optional bool
}

func fields(v reflect.Value) (members []member) {
	for i := range v.NumField() {
		if field := v.Type().Field(i); field.Anonymous {
			members = append(members, fields(v.Field(i))...)
		} else {
			name, optional := strings.CutSuffix(field.Tag.Get("json"), ",omitempty")
			members = append(members, member{name, v.Field(i), optional})
		}
	}
	return members
}

func entries(v reflect.Value) (members []member) {
	var names []string
	for _, key := range v.MapKeys() {
		names = append(names, key.String())
	}
	slices.Sort(names)
	key := reflect.New(v.Type().Key()).Elem()
	for _, name := range names {
		key.SetString(name)
		members = append(members, member{name: name, value: v.MapIndex(key)})
	}
	return members
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Map || v.Kind() == reflect.Slice {
		return v.Len() == 0
	}
	return v.Kind() != reflect.Struct && v.IsZero()
}

func canBeNil(v reflect.Value) bool {
	return v.Kind() == reflect.Pointer || v.Kind() == reflect.Map || v.Kind() == reflect.Slice
}

func appendValue(out []byte, v reflect.Value) []byte {
	if canBeNil(v) && v.IsNil() {
		return append(out, "null"...)
	}
	switch v.Kind() {
	case reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case reflect.Int:
		return strconv.AppendInt(out, v.Int(), 10)
	case reflect.String:
		return appendString(out, v.String())
	case reflect.Pointer:
		return appendValue(out, v.Elem())
	case reflect.Struct:
		return appendObject(out, fields(v))
	case reflect.Map:
		return appendObject(out, entries(v))
	case reflect.Slice:
		out = append(out, '[')
		for i := range v.Len() {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendValue(out, v.Index(i))
		}
		return append(out, ']')
	default:
		panic("plainjson: cannot write a " + v.Type().String())
	}
}

func appendObject(out []byte, members []member) []byte {
	out = append(out, '{')
	start := len(out)
	for _, m := range members {
		if m.optional && isEmpty(m.value) {
			continue
		}
		if len(out) > start {
			out = append(out, ',')
		}
		out = appendValue(append(appendString(out, m.name), ':'), m.value)
	}
	return append(out, '}')
}

func appendString(out []byte, text string) []byte {
	out = append(out, '"')
	for _, r := range text {
		if r < ' ' || r == '"' || r == '\\' {
			out = fmt.Appendf(out, `\u%04x`, r)
		} else {
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}
