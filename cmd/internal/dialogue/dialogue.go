// Package dialogue plays one game as questions and answers in plain text.
package dialogue

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/cmd/internal/match"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/engine"
)

// Terminal is where the dialogue takes place.
type Terminal struct {
	In    io.Reader
	Out   io.Writer
	Echo  bool   // repeat each answer, because no terminal has shown it
	Think func() // passes the time before the computer moves; may be nil
}

// Play plays a game to its end. The game is Stones unless the options name
// another. It fails if the input ends first or the output cannot be written.
func Play(t Terminal, o setup.Options) error {
	c := newConsole(t)
	m, die := deal(c, o)
	if c.err != nil {
		return c.err
	}
	introduce(c, m.Start, die)
	for i := range m.Played() {
		report(c, m, i)
	}
	for !m.Now().Over() {
		if m.ComputerToPlay() {
			m = computerMove(c, m)
		} else {
			m = personMove(c, m)
		}
		if c.err != nil {
			return c.err
		}
		report(c, m, m.Played()-1)
	}
	c.say("", m.Result(), "To share this game: --id "+m.FullID(), "Thanks for playing!")
	return c.err
}

// deal shows the banner and the rules, and asks for the level if need be.
func deal(c *console, o setup.Options) (m match.Match, die int) {
	if o.ID != nil {
		banner(c, o.ID.Start)
		confirm(c, o.ID.Level)
		return *o.ID, 0
	}
	start, die := o.Deal(setup.ValueOr(o.Game, engine.Stones), setup.ValueOr(o.Level, match.Easy), setup.ValueOr(o.Seed, 1))
	banner(c, start)
	if o.Level == nil {
		start.Level = askLevel(c, start.Game)
	}
	confirm(c, start.Level)
	return match.New(start), die
}

func banner(c *console, s match.Start) {
	title, rules := "THE GAME OF "+strings.ToUpper(match.GameNames[s.Game]), s.Position.Rules()
	line := strings.Repeat("=", len(title)+8)
	c.say(line, "    "+title, line,
		fmt.Sprintf("Take turns to remove 1 to %s from the pile.", s.Count(rules.Max)),
		fmt.Sprintf("Whoever takes the last %s %s.", s.Noun(1), match.Goal(rules)), "")
}

func askLevel(c *console, game engine.Variant) match.Level {
	levels, keys := match.Levels(game)
	for {
		answer := c.ask(fmt.Sprintf("%v Mode (%c) or %v Mode (%c)?", levels[0], keys[0], levels[1], keys[1]))
		for i, level := range levels {
			name := match.LevelNames[level]
			if c.err != nil || slices.Contains([]string{string(keys[i]), name, name + " mode"}, strings.ToLower(answer)) {
				return level
			}
		}
		c.say(fmt.Sprintf("%s is not a valid mode. Type %c or %c.", show(answer), keys[0], keys[1]))
	}
}

func confirm(c *console, level match.Level) {
	if level == match.Human {
		c.say("Two people are playing.")
	} else {
		c.say(fmt.Sprintf("You are playing in %v Mode.", level))
	}
}

func introduce(c *console, s match.Start, die int) {
	c.say("The pile starts with " + s.Count(s.Position.Left()) + ".")
	if die != 0 {
		c.say(fmt.Sprintf("Rolling a die for who starts... it shows %d.", die))
	}
	if s.IsComputer(s.Position.Turn()) {
		c.say("The computer starts.")
	} else {
		c.say(s.Starts())
	}
}

func personMove(c *console, m match.Match) match.Match {
	now := m.Now()
	question := fmt.Sprintf("How many %s do you remove (%s)?", m.Noun(2), match.Legal(now))
	if m.Level == match.Human {
		question = m.Name(now.Turn()) + ": " + question
	}
	c.say("")
	for {
		answer := c.ask(question)
		if c.err != nil {
			return m
		}
		if n, err := strconv.Atoi(answer); err == nil {
			if next, err := m.Play(n); err == nil {
				return next
			}
		}
		c.say(fmt.Sprintf("%s is not a valid move. You may remove %s.", show(answer), listLegal(now)))
	}
}

// listLegal spells out every legal take: "1, 2 or 3".
func listLegal(p engine.Position) string {
	list := "1"
	for n := 2; n < p.Limit(); n++ {
		list += ", " + strconv.Itoa(n)
	}
	if p.Limit() > 1 {
		list += " or " + strconv.Itoa(p.Limit())
	}
	return list
}

func computerMove(c *console, m match.Match) match.Match {
	c.say("", "The computer is choosing a move...")
	if c.Think != nil {
		c.Think()
	}
	next := m.Reply()
	if m.Level.Engine() != engine.Expert {
		return next
	}
	if n, wins := m.Now().WinningTake(); wins {
		c.say(fmt.Sprintf("It takes %d because that leaves %s.", n, match.Leaves(next.Now())))
	} else if m.Now().Limit() > 1 {
		c.say("It takes just 1 because no move wins against perfect play.")
	} else {
		c.say("It takes 1 because it has no choice.")
	}
	return next
}

func report(c *console, m match.Match, move int) {
	who := m.Name(m.Before(move).Turn())
	if m.IsComputer(m.Before(move).Turn()) {
		who = "The computer"
	}
	c.say(who+" removed "+m.Count(m.Move(move))+".", "The pile now has "+m.Count(m.Before(move+1).Left())+" left.")
}
