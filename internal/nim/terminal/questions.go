package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
)

// askLevel takes a level's number or its name. Stones also takes its initial, and prompts with that.
func askLevel(c *console, game match.Game) match.Level {
	var offers, keys []string
	for i, level := range game.Levels() {
		key := strconv.Itoa(i + 1)
		if game == match.Stones {
			key = string(level[:1])
		}
		keys, offers = append(keys, key), append(offers, fmt.Sprintf("%s Mode (%s)", level.Title(), key))
	}
	for {
		answer := c.ask(match.OneOf(offers) + "?")
		for i, level := range game.Levels() {
			if c.err != nil || among(answer, keys[i], strconv.Itoa(i+1), string(level), string(level)+" mode") {
				return level
			}
		}
		c.say(fmt.Sprintf("%s is not a valid mode. Type %s.", show(answer), match.OneOf(keys)))
	}
}

func among(answer string, words ...string) bool {
	return slices.Contains(words, strings.ToLower(answer))
}

// question is how to ask a person for a move.
type question struct {
	text   string
	parse  func(answer string) (match.Move, bool)
	advice string // follows an answer that is no legal move
}

func personMove(c *console, m match.Match) match.Match {
	q := questionFor(m.Game, m.Now())
	if m.Level == match.Human {
		q.text = m.Level.Name(m.Now().Turn()) + ": " + q.text
	}
	c.say("")
	for {
		answer := c.ask(q.text)
		if c.err != nil {
			return m
		}
		if move, ok := q.parse(answer); ok {
			if next, err := m.Play(move); err == nil {
				return next
			}
		}
		c.say(show(answer) + " is not a valid move. " + q.advice)
	}
}

func questionFor(game match.Game, now match.Position) question {
	switch {
	case now.Asking:
		return question{"Who starts: you (y) or your opponent (c)?", parseWhoStarts, "Type y to go first, or c to go second."}
	case now.HasRows():
		var legal []string
		for _, row := range now.OpenPiles() {
			legal = append(legal, match.Choices(now.Legal(row))+" from "+match.RowName(row))
		}
		example := strings.ToLower(match.RowName(now.OpenPiles()[0])) + " 1"
		return question{"Which row, and how many (like " + example + ")?", match.ParseRowMove, "You may remove " + strings.Join(legal, ", or ") + "."}
	default:
		var legal []string
		for _, move := range now.LegalMoves() {
			legal = append(legal, strconv.Itoa(move.Take))
		}
		text := fmt.Sprintf("How many %s do you remove (%s)?", game.Noun(2), match.Choices(now.Legal(0)))
		return question{text, parseTake, "You may remove " + match.OneOf(legal) + "."}
	}
}

func parseWhoStarts(answer string) (match.Move, bool) {
	if among(answer, "y", "you", "yes", "me", "i", "1", "first") {
		return match.GoFirst, true
	}
	return match.GoSecond, among(answer, "c", "computer", "opponent", "n", "no", "2", "second")
}

func parseTake(answer string) (match.Move, bool) {
	take, err := strconv.Atoi(answer)
	return match.Move{Take: take}, err == nil
}
