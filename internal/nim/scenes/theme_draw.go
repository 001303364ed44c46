package scenes

import (
	"cmp"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/ui"
)

var theme = ui.Theme{
	Control: func(c *ui.Canvas, control *ui.Control, state ui.State) {
		art.Button{
			Area: cmp.Or(control.Face, control.Area), Label: control.Label, Key: rune(max(control.Key, 0)),
			Keycap: control.Keycap, Primary: control.Primary, Selected: control.Selected,
			Focused: state.Focused, Pointed: state.Pointed, Disabled: state.Disabled,
		}.Draw(c)
	},
	Tip: art.Tip, Refusal: art.Refusal, Notice: art.Notice,
	Blip: selectTune, Buzz: refusalTune,
}
