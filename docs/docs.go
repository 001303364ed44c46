// Package docs holds the listings that the manual shows, and that the game and the workbench run.
package docs

import "embed"

// Listings holds the workbench's examples.
//
//go:embed examples/*.bas sticks.bas tower/tower.bas
var Listings embed.FS

// Sticks is sticks.bas, the Game of Sticks of 1985.
//
//go:embed sticks.bas
var Sticks []byte
