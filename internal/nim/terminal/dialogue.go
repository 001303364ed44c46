// Package terminal plays one game as questions and answers in plain text.
package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/screen/host"
)

// Terminal is where the dialogue takes place.
type Terminal struct {
	In    io.Reader
	Out   io.Writer
	Echo  bool      // repeat each answer, because no terminal has shown it
	Think func()    // passes the time before the computer moves; may be nil
	Today host.Date // chooses the daily puzzle
}

// ErrNeedsScreen is Play's error for the 1985 program.
var ErrNeedsScreen = errors.New("game 1985 needs the Spectrum's screen, so it cannot be played as text")

// Play plays a game to its end, with that seed unless the options have one. The game
// is Stones unless they name or imply another. It fails if the input ends first or
// the output cannot be written.
func Play(t Terminal, o setup.Options, seed uint32) error {
	if o.Game == setup.Original {
		return ErrNeedsScreen
	}
	c := newConsole(t)
	p, isPuzzle := o.ChosenPuzzle(t.Today)
	if isPuzzle {
		o.ID = new(match.New(p.Start))
		c.say(p.Title()+": "+p.Name, "")
	}
	m, die := deal(c, o, *cmp.Or(o.Seed, &seed))
	if isPuzzle && !o.Classroom {
		c.say(p.Clue)
	}
	introduce(c, m.Start, die)
	for i := range m.Played() {
		report(c, m, i)
	}
	for c.err == nil && !m.Now().Over() {
		if m.ComputerToPlay() {
			m = computerMove(c, m, m.Level.Perfect() && !o.Classroom && !isPuzzle)
		} else {
			m = personMove(c, m)
		}
		if c.err == nil {
			report(c, m, m.Played()-1)
		}
	}
	c.say("", m.Result(o.Classroom || isPuzzle))
	if isPuzzle && !m.Lost() && !o.Classroom {
		c.say(p.Secret().String())
	}
	c.say("To share this game: --id "+m.FullID(), "Thanks for playing!")
	return c.err
}

// deal shows the banner and the rules, and asks for the level if need be.
func deal(c *console, o setup.Options, seed uint32) (m match.Match, die int) {
	if o.Piles != "" {
		o.Game = match.Rows
	}
	o.Game = cmp.Or(o.Game, match.Stones)
	if o.ID != nil {
		m = *o.ID
	} else {
		m.Start, die = o.Deal(seed)
	}
	banner(c, m.Start)
	if m.Level == "" {
		m.Level = askLevel(c, m.Game)
	}
	if m.Level == match.Human {
		c.say("Two people are playing.")
	} else {
		c.say("You are playing in " + m.Level.Title() + " Mode.")
	}
	return m, die
}

func banner(c *console, s match.Start) {
	title := "THE GAME OF " + strings.ToUpper(string(s.Game))
	line, moves := strings.Repeat("=", len(title)+8), match.Choices(s.Offered())+" "+s.Game.Noun(slices.Max(s.Offered()))+" from the pile"
	if s.Game == match.Rows && s.Takes.IsZero() {
		moves = "any number of " + s.Game.Noun(2) + " from one row"
	} else if s.Game == match.Rows {
		moves = match.Choices(s.Takes.List()) + " " + s.Game.Noun(slices.Max(s.Takes.List())) + " from one row"
	}
	c.say(line, "    "+title, line, "Take turns to remove "+moves+".",
		fmt.Sprintf("Whoever takes the last %s %s.", s.Game.Noun(1), match.Goal(s.LastWins)), "")
}

func introduce(c *console, s match.Start, die int) {
	if s.Game == match.Rows {
		c.say("The rows start with " + match.JoinNumbers(s.Sizes.List(), ", ") + ".")
	} else {
		c.say("The pile starts with " + s.Game.Count(s.Sizes[0]) + ".")
	}
	drawPieces(c, s.Game, s.Opening())
	if die != 0 {
		c.say(fmt.Sprintf("Rolling a die for who starts... it shows %d.", die))
	}
	if s.First != match.Ask {
		sayWhoStarts(c, s, s.Opening())
	}
}

func sayWhoStarts(c *console, s match.Start, p match.Position) {
	if s.IsComputer(p.Turn()) {
		c.say("The computer starts.")
	} else {
		c.say(s.Level.Starts(p.Turn()) + ".")
	}
}

// drawPieces draws Sticks as the 1985 program did, and Rows beside their letters.
func drawPieces(c *console, game match.Game, p match.Position) {
	for row, size := range p.Sizes() {
		if game == match.Rows {
			c.say(strings.TrimSpace(match.RowName(row) + ":" + strings.Repeat(" O", size)))
		} else if game == match.Sticks && size > 0 {
			c.say(strings.Repeat("I", size))
		}
	}
}

func computerMove(c *console, m match.Match, explain bool) match.Match {
	c.say("", "The computer is choosing a move...")
	if c.Think != nil {
		c.Think()
	}
	next, move := m.Reply(), m.Played()
	if explain {
		c.say(fmt.Sprintf("It takes %s because %s.", m.Game.Taking(next.Move(move)), next.Reason(move)))
	}
	return next
}

func report(c *console, m match.Match, i int) {
	move, mover, after := m.Move(i), m.Before(i).Turn(), m.Before(i+1)
	who := m.Level.Name(mover)
	if m.IsComputer(mover) {
		who = "The computer"
	}
	switch removed := who + " removed " + m.Game.Count(move.Take); {
	case match.IsAnswer(move):
		sayWhoStarts(c, m.Start, after)
		return
	case m.Game == match.Rows:
		c.say(removed+" from row "+match.RowName(move.Pile)+".", "The rows now have "+match.JoinNumbers(after.Sizes(), ", ")+".")
	default:
		c.say(removed+".", "The pile now has "+m.Game.Count(after.Left())+" left.")
	}
	drawPieces(c, m.Game, after)
}
