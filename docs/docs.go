// Package docs holds the listing that the manual shows and the game runs.
package docs

import _ "embed"

// Sticks is sticks.bas, the Game of Sticks of 1985.
//
//go:embed sticks.bas
var Sticks []byte
