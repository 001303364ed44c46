//go:build !js

package display

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/window/x11"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// setUp describes the window to Ebitengine, before it is opened.
func setUp(app host.App, scale int) {
	if scale == 0 {
		scale = suitableScale()
	}
	ebiten.SetWindowTitle(app.Name)
	ebiten.SetWindowIcon(icons(app))
	ebiten.SetWindowSize(screen.FrameWidth*scale, screen.FrameHeight*scale)
	ebiten.SetWindowSizeLimits(screen.Width, screen.Height, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowVisible(!x11.Native)     // no key may come before the listener
	ebiten.SetTPS(ebiten.SyncWithFPS)        // so that every wake reads the input
	ebiten.SetScreenClearedEveryFrame(false) // so that Draw can skip a frame that has not changed
}

// suitableScale is 3, or less on a monitor that would not hold that with a title bar.
func suitableScale() int {
	const titleBar = 40
	monitor := ebiten.Monitor()
	if monitor == nil {
		return 1
	}
	width, height := monitor.Size()
	return max(1, min(3, width/screen.FrameWidth, (height-titleBar)/screen.FrameHeight))
}

func icons(app host.App) (sizes []image.Image) {
	if app.Icon == nil {
		return nil
	}
	s := screen.New()
	app.Icon(s)
	for _, scale := range []int{1, 2, 4} {
		sizes = append(sizes, picture.Corner(s.Frame(), host.IconCells, scale))
	}
	return sizes
}
