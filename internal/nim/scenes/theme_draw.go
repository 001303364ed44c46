package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

var theme = ui.Theme{
	Control: func(c *ui.Canvas, control *ui.Control, state ui.State) {
		b := buttonOf(control)
		b.Focused, b.Pointed, b.Disabled = state.Focused, state.Pointed, state.Disabled
		b.Draw(c)
	},
	Notice: art.Notice, Blip: selectTune, Buzz: refusalTune,
}

func buttonOf(c *ui.Control) art.Button {
	return art.Button{
		Area: c.Area, Style: c.Style, Badge: c.Badge, Label: c.Label, Note: c.Note, Key: rune(max(c.Key, 0)), Primary: c.Primary, Selected: c.Selected,
	}
}
