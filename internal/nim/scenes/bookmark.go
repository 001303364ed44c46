package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/puzzle"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/internal/nim/setup"
)

// A bookmark brings a reloaded tab back to what it showed. It has a line for each
// scene on the stack: a word for the scene, and then whatever that scene needs.

func (a *app) bookmark() string {
	var lines []string
	for _, scene := range a.Scenes() {
		switch s := scene.(type) {
		case *title:
			lines = append(lines, fmt.Sprint("title ", a.seed))
		case *levelChoice:
			lines = append(lines, "level "+strings.Join(s.options.Terms().Args(), " "))
		case *custom:
			lines = append(lines, "custom "+strings.Join(s.options().Args(), " "))
		case *lesson:
			lines = append(lines, fmt.Sprint("lesson ", s.family, " ", s.page))
		case *board:
			lines = append(lines, "board "+string(save.State{Games: []save.Game{s.record}}.Encode()))
		case *review:
			lines = append(lines, fmt.Sprint("review ", s.move))
		case *gameList:
			lines = append(lines, "games")
		case *puzzleMap:
			lines = append(lines, "puzzles")
		case *puzzlePage:
			lines = append(lines, "puzzle "+s.puzzle.Key())
		case *worthsPage:
			lines = append(lines, "worths "+s.takes.String())
		case *setChoice:
			lines = append(lines, "takes "+match.JoinSizes(s.numbers, ","))
		case *menu:
			lines = append(lines, "menu")
		case *sharing:
			lines = append(lines, "sharing")
		case *help:
			lines = append(lines, fmt.Sprint("help ", s.showsMoves))
		case *scores:
			lines = append(lines, fmt.Sprint("scores ", s.family))
		}
	}
	if a.original != nil {
		lines = append(lines, fmt.Sprint("1985 ", a.original.seed))
	}
	return strings.Join(lines, "\n")
}

// restore opens a bookmark's scenes, as far as it can read them, and reports
// whether it could read any.
func (a *app) restore(bookmark string) (restored bool) {
	var shown *board
	for line := range strings.SplitSeq(bookmark, "\n") {
		scene, rest, _ := strings.Cut(line, " ")
		number, _ := strconv.ParseInt(rest, 10, 64)
		options, _ := setup.Parse(strings.Fields(rest))
		dealable := slices.Contains([]match.Game{match.Sticks, match.Stones, match.Rows}, options.Game)
		state, _ := save.Decode([]byte(rest))
		switch {
		case scene == "title":
			a.seed = uint32(number)
		case scene == "level" && dealable:
			a.Open(&levelChoice{a, options})
		case scene == "custom" && dealable:
			a.custom = newCustom(a, options)
			a.openCustom(options.Game)
		case scene == "lesson" && !a.options.Classroom:
			family, page, _ := strings.Cut(rest, " ")
			n, _ := strconv.Atoi(page)
			a.Open(newLesson(a, readFamily(family), n))
		case scene == "board" && len(state.Games) > 0:
			shown = a.resume(state.Games[0])
		case scene == "review" && shown != nil:
			a.Open(newReview(shown, int(number)))
		case scene == "games":
			a.Open(&gameList{app: a})
		case scene == "puzzles":
			a.Open(&puzzleMap{a})
		case scene == "puzzle" && puzzle.IsKey(rest):
			p, _ := puzzle.Find(rest)
			a.openPuzzle(p)
		case scene == "worths" && !readSet(rest).IsZero() && !a.options.Classroom:
			a.Open(&worthsPage{app: a, takes: readSet(rest)})
		case scene == "takes" && a.custom != nil:
			a.custom.chooseSet(rest)
		case scene == "menu":
			a.Open(&menu{a, shown})
		case scene == "sharing" && shown != nil:
			a.Open(&sharing{a, shown})
		case scene == "help":
			h := newHelp(a, shown)
			h.showsMoves = rest == "true"
			a.Open(h)
		case scene == "scores":
			a.Open(&scores{a, readFamily(rest)})
		case scene == "1985" && uint16(number) != 0:
			a.runOriginal(uint16(number))
		default:
			return restored
		}
		restored = true
	}
	return restored
}

func readFamily(name string) save.Family {
	if name == string(save.Rows) {
		return save.Rows
	}
	return save.OnePile
}
