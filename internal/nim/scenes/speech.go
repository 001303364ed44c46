package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
)

// voice is what an opponent says. Nothing in it depends on who is winning, until the end.
// The lines are short, so that their bubble leaves the scenery on show.
type voice struct{ greeting, asking, thinking, taking, winning, losing string }

var voices = map[art.Who]voice{
	art.Frog:  {"Hop in!", "You pick!", "Erm...", "Mine!", "Ribbit!\nI won!", "Croak!\nWell done!"},
	art.Robot: {"Begin.", "Choose.", "Hmm...", "Mine.", "Just as\nplanned.", "Does not\ncompute!"},
}

// speech returns what the opponent is saying.
func (b *board) speech() string {
	m := b.match()
	v := voices[who(m.Level, match.Opponent)]
	_, asking := b.shown().(match.Question)
	switch why := b.explanation(b.latestShown()); {
	case m.Level == match.Human:
		return ""
	case b.showsResult() && b.thanks() != "":
		return b.thanks()
	case b.showsResult() && m.Lost() && b.app.options.Classroom:
		return "Well\nplayed."
	case b.showsResult() && m.Lost():
		return v.winning
	case b.showsResult():
		return v.losing
	case why != "":
		return breakAtColon(why, art.SpeechCols)
	case b.show.phase == thinking:
		return v.thinking
	case b.mood() == art.Reaching:
		return v.taking
	case asking:
		return v.asking
	case b.show.phase == idle && b.show.moves == 0:
		return v.greeting
	default:
		return ""
	}
}
