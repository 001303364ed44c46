package window

import (
	"context"
	"os"

	"github.com/zxnim/zxnim/internal/window/browser"
	"github.com/zxnim/zxnim/screen/host"
)

var run = browser.Run

func runMain(app host.App) {
	if err := Run(context.Background(), app, Options{}); err != nil {
		println(err.Error())
		os.Exit(1)
	}
	os.Exit(0)
}
