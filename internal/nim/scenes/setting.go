package scenes

import (
	"fmt"
	"image"
	"slices"
	"strconv"
)

// setting is one line of Custom game: a value that goes round a list.
type setting struct {
	name   string
	area   image.Rectangle
	value  string
	values []string
	lo, hi int // of a number; both are 0 for a word
}

func numberSetting(name string, value, lo, hi int) *setting {
	s := &setting{name: name, value: strconv.Itoa(value), lo: lo, hi: hi}
	for n := lo; n <= hi; n++ {
		s.values = append(s.values, strconv.Itoa(n))
	}
	return s
}

func wordSetting[T ~string](name string, value T, values []T) *setting {
	s := &setting{name: name, value: string(value)}
	for _, v := range values {
		s.values = append(s.values, string(v))
	}
	return s
}

func (s *setting) numeric() bool { return s.hi > 0 }

func (s *setting) number() int {
	n, _ := strconv.Atoi(s.value) // a numeric setting holds nothing else
	return n
}

func (s *setting) limits() string { return fmt.Sprintf("%s is %d to %d.", s.name, s.lo, s.hi) }

func (s *setting) step(by int) {
	s.value = s.values[(max(0, slices.Index(s.values, s.value))+by+len(s.values))%len(s.values)]
}
