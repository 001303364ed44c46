package main

import (
	"context"

	"github.com/zxnim/zxnim/cmd/internal/game"
	"github.com/zxnim/zxnim/screen/window"
)

// This build must not import cobra or net/http: net/http alone adds 1.8 MB to the download.

func main() {
	if err := window.Run(context.Background(), game.App(), window.Options{}); err != nil {
		println(err.Error()) // the page tells the player that the game has stopped
	}
}
