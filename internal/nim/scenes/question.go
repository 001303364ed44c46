package scenes

import (
	"image"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// answerArea returns the cells of the button for an answer to who starts.
func (p *picker) answerArea(level match.Level, answer match.Move) image.Rectangle {
	both := p.answers(level)
	if answer == match.GoFirst {
		return both[0].Area
	}
	return both[1].Area
}

// answers returns the buttons for who starts. Their letters are no row's.
func (p *picker) answers(level match.Level) []ui.Control {
	first := ui.Control{Label: level.Name(match.You), Name: level.Starts(match.You), Key: 'y', Press: func() { p.commit(match.GoFirst) }}
	second := ui.Control{Label: level.Name(match.Opponent), Name: level.Starts(match.Opponent), Key: 'o', Press: func() { p.commit(match.GoSecond) }}
	if level == match.Human {
		first.Key, second.Key = '1', '2'
	}
	return inRow(art.KeyRow, first, second)
}

// tooEarly refuses a move that is typed or clicked before the question is answered.
// The Enter that ends it clears it, and is no answer.
func (p *picker) tooEarly(now match.Position, t table) []ui.Control {
	const why = "First choose who starts."
	controls := p.pieces(now, t)
	for i := range controls {
		controls[i].Unavailable = why
	}
	controls = append(controls, ui.Control{Typing: p.entry.typing(), Type: func(char host.Key) { p.typeChar(now, char) }})
	if p.entry.text != "" {
		controls = append(controls, ui.Control{Key: ' ', Unavailable: why}, ui.Control{Key: host.Backspace, Press: p.clear},
			ui.Control{Key: host.Enter, Unavailable: why, Refused: p.clear})
	}
	return controls
}
