package plainjson

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// maxDepth is how deeply values may lie inside one another.
const maxDepth = 100

// Unknown says what becomes of a field that a struct does not have.
type Unknown int

// The ways to treat an unknown field.
const (
	Refuse Unknown = iota
	Ignore
)

// Unmarshal reads JSON into a value. The names of fields may be in any letter case.
// After an error, the value holds what came before it.
func Unmarshal[T any](text string, value *T, unknown Unknown) error {
	r := reader{scanner{text: text}, unknown}
	r.read(reflect.ValueOf(value).Elem(), 0)
	if r.peek(); r.at < len(text) {
		r.expected("the end")
	}
	return r.err
}

type reader struct {
	scanner
	unknown Unknown
}

func (r *reader) read(v reflect.Value, depth int) {
	if depth > maxDepth {
		r.fail(fmt.Errorf("values are nested more than %d deep", maxDepth))
		return
	}
	if r.accept("null") {
		if canBeNil(v) {
			v.SetZero()
		}
		return
	}
	switch v.Kind() {
	case reflect.Invalid:
		r.skip(depth)
	case reflect.Bool:
		if v.SetBool(r.accept("true")); !v.Bool() && !r.accept("false") {
			r.expected("true or false")
		}
	case reflect.Int:
		start := r.at
		if n, err := strconv.Atoi(r.number()); err == nil {
			v.SetInt(int64(n))
		} else {
			r.at = start
			r.expected("a whole number")
		}
	case reflect.String:
		v.SetString(r.quoted())
	case reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		r.read(v.Elem(), depth)
	case reflect.Struct:
		r.object(func(name string) { r.read(r.field(v, name), depth+1) })
	case reflect.Map:
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		r.object(func(name string) {
			key, entry := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			key.SetString(name)
			r.read(entry, depth+1)
			v.SetMapIndex(key, entry)
		})
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		r.list("[", "]", func() {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			r.read(v.Index(v.Len()-1), depth+1)
		})
	default:
		panic("plainjson: cannot read a " + v.Type().String())
	}
}

// field returns a struct's field, or else the zero Value, which read skips.
func (r *reader) field(v reflect.Value, name string) reflect.Value {
	members := fields(v)
	if i := slices.IndexFunc(members, func(m member) bool { return strings.EqualFold(m.name, name) }); i >= 0 {
		return members[i].value
	}
	if r.unknown == Refuse {
		r.fail(fmt.Errorf("unknown field %.40q", name))
	}
	return reflect.Value{}
}

func (r *reader) skip(depth int) {
	switch r.peek() {
	case '{':
		r.object(func(string) { r.read(reflect.Value{}, depth+1) })
	case '[':
		r.list("[", "]", func() { r.read(reflect.Value{}, depth+1) })
	case '"':
		r.quoted()
	default:
		if !r.accept("true") && !r.accept("false") && r.number() == "" {
			r.expected("a value")
		}
	}
}

func (r *reader) object(value func(name string)) {
	r.list("{", "}", func() {
		name := r.quoted()
		r.expect(":")
		value(name)
	})
}

func (r *reader) list(open, end string, item func()) {
	if r.expect(open); r.accept(end) {
		return
	}
	for more := true; more && r.err == nil; more = r.accept(",") {
		item()
	}
	r.expect(end)
}
