package main

import (
	"github.com/zxnim/zxnim/internal/nim/scenes"
	"github.com/zxnim/zxnim/screen/window"
)

// This build must not import cobra or net/http: net/http alone adds 1.8 MB to the download.

func main() { window.Main(scenes.App()) }
