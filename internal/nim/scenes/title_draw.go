package scenes

import (
	"slices"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

// Draw implements ui.Scene.
func (t *title) Draw(c *ui.Canvas) {
	m, presenter := t.menu(), art.Presenter{Who: art.Robot}
	art.Title(c)
	if m.headings > 1 {
		art.MenuHeading(c, m.playRow-itemRows, "PLAY")
	}
	if m.headings > 0 && len(m.learn) > 0 {
		art.MenuHeading(c, m.learnRow-itemRows, "LEARN")
	}
	for _, item := range slices.Concat(m.play, m.learn) {
		if item.control.Key == t.app.Current().Key {
			presenter = item.presenter
		}
	}
	presenter.Draw(c, art.ToolRow-1)
}
