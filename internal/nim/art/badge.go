package art

import (
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen"
)

var badges = [...]struct {
	picture picture
	ink     screen.Color
}{
	ui.Tick: {named("tick"), screen.Green},
	ui.Star: {named("star"), screen.Yellow},
}

func (b Button) drawBadge(c *ui.Canvas) {
	if badge := badges[b.Badge]; b.Badge != ui.NoBadge {
		c.Sprite(b.Area.Min.Y, b.Area.Max.X-1, ui.On(badge.ink), badge.picture().Sprite)
	}
}
