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
	if row := m.playRow - 2; row >= 0 { // the longest menu has no room for it
		art.MenuHeading(c, row, "PLAY")
	}
	if len(m.learn) > 0 {
		art.MenuHeading(c, m.learnRow-2, "LEARN")
	}
	for _, item := range slices.Concat(m.play, m.learn) {
		if item.control.Key == t.app.Current().Key {
			presenter = item.presenter
		}
	}
	presenter.Draw(c)
}
