package scenes

import (
	"fmt"

	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/match"
)

// voice is what an opponent says. Nothing in it depends on who is winning.
// The lines are short, so that their bubble leaves the scenery on show.
type voice struct{ greeting, asking, thinking string }

var voices = map[art.Who]voice{
	art.Frog:  {"Hop in!", "You pick!", "Erm..."},
	art.Robot: {"Begin.", "Choose.", "Hmm..."},
}

// speech returns what the opponent is saying. Between two people, it is only what must be said.
func (b *board) speech() string {
	m, latest := b.match(), b.latestShown()
	v := voices[who(m.Level, match.Opponent)]
	switch {
	case b.showsResult():
		return b.lastWords()
	case m.Restarted():
		return restartWords
	case m.Level == match.Human || b.show.phase == tumbling:
		return ""
	case b.show.phase == thinking:
		return v.thinking
	case b.show.die != 0 && latest < 0 && m.Opening().Turn() == match.You:
		return fmt.Sprintf("A roll of %d:\nYou start.", b.show.die)
	case b.show.die != 0 && latest < 0:
		return fmt.Sprintf("A roll of %d:\nI start.", b.show.die)
	case match.IsQuestion(b.shown()):
		return v.asking
	case latest >= 0 && m.IsComputer(m.Before(latest).Turn()):
		return b.ownMove(latest)
	case b.show.phase == idle:
		return v.greeting
	default:
		return ""
	}
}

// ownMove is how the computer tells a move of its own.
func (b *board) ownMove(move int) string {
	m := b.match()
	switch take := m.Move(move); {
	case b.explains(move):
		return fitBubble(m.OwnReason(move))
	case m.Game == match.Rows:
		return fmt.Sprintf("I took %d\nfrom %s.", take.Take, match.RowName(take.Pile))
	default:
		return fmt.Sprintf("I took %d.", take.Take)
	}
}

// lastWords say who took the last piece. The panel gives the verdict.
func (b *board) lastWords() string {
	m := b.match()
	taker := m.Before(m.Played() - 1).Turn()
	name := m.Level.Name(taker)
	if m.IsComputer(taker) {
		name = "I"
	}
	switch {
	case b.thanks() == "":
		return name + " took\nthe last."
	case m.Level == match.Human: // there is room for no more between two faces
		return b.thanks()
	default:
		return name + " took the last.\n" + b.thanks()
	}
}
