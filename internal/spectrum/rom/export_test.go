package rom

import (
	"maps"
	"slices"
)

// Entries returns the addresses that are served, in order.
func Entries() []uint16 { return slices.Sorted(maps.Keys(routines)) }
