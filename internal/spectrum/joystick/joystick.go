// Package joystick sets a game's keys out for two thumbs.
package joystick

import (
	"slices"
	"strings"

	"github.com/zxnim/zxnim/screen/host"
)

// Layout is some keys, of which two or four may steer.
type Layout struct {
	Name, Legend string     // for a menu
	Steering     []host.Key // left and right, and then perhaps up and down
	Others       []host.Key // with fire first
}

// Directions names the keys of a layout's Steering.
var Directions = [...]string{"left", "right", "up", "down"}

// Standard is the joysticks that a player can choose. The arrows and Space are also a Kempston's.
var Standard = []Layout{
	{"QAOP", "fire: Space, M", []host.Key("opqa"), []host.Key(" m")},
	{"Cursor", "5 6 7 8, fire: 0", []host.Key("5876"), []host.Key("0")},
	{"Sinclair", "6 7 8 9, fire: 0", []host.Key("6798"), []host.Key("0")},
	{"Kempston", "joystick port", []host.Key{host.Left, host.Right, host.Up, host.Down}, []host.Key(" ")},
}

// steerings are the keys that games are known to steer with, in the order in which they are tried.
var steerings = [][]host.Key{
	Standard[3].Steering, Standard[0].Steering, []host.Key("adws"), Standard[1].Steering, Standard[2].Steering,
	{host.Left, host.Right}, []host.Key("op"), []host.Key("58"), []host.Key("zx"),
}

// mostOthers is as many keys as fit beside those that steer.
const mostOthers = 8

// Arrange finds which of some keys steer. Among many keys none does, and nor does a digit beside a 4,
// as those are more likely to be answers.
func Arrange(keys []host.Key) Layout {
	for _, steering := range steerings {
		steering = inCaseOf(keys, steering)
		others := slices.DeleteFunc(slices.Clone(keys), func(key host.Key) bool { return slices.Contains(steering, key) })
		lacks := slices.ContainsFunc(steering, func(key host.Key) bool { return !slices.Contains(keys, key) })
		isMenu := '0' <= steering[0] && steering[0] <= '9' && slices.Contains(keys, '4')
		if !lacks && !isMenu && len(others) <= mostOthers {
			return Layout{Steering: steering, Others: fireFirst(others)}
		}
	}
	return Layout{Others: keys}
}

// inCaseOf returns a set of keys in capitals if that is how some keys have them, as a game that sets CAPS LOCK does.
func inCaseOf(keys, set []host.Key) []host.Key {
	if set[0] < 0 || slices.Contains(keys, set[0]) {
		return set
	}
	return []host.Key(strings.ToUpper(string(set)))
}

// fireFirst moves to the front the keys that games most often fire with: the space, then 0, then M.
func fireFirst(keys []host.Key) []host.Key {
	for _, fire := range []host.Key("m0 ") {
		if i := slices.Index(keys, fire); i >= 0 {
			copy(keys[1:], keys[:i])
			keys[0] = fire
		}
	}
	return keys
}

// String lists the keys, as in "o for left, p for right, space".
func (l Layout) String() string {
	var names []string
	for i, key := range slices.Concat(l.Steering, l.Others) {
		name := strings.ReplaceAll(key.String(), ",", "comma")
		if i < len(l.Steering) && name != Directions[i] {
			name += " for " + Directions[i]
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}
