package scenes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/nim/setup"
)

// A bookmark brings a reloaded tab back to what it showed. It has a line for each scene
// on the stack, from that scene's Bookmark: a word for its kind, and then its state.

// restorers open a scene again from its state, or do nothing if they cannot read that.
var restorers = map[string]func(a *app, state string){
	"1985":    restoreOriginal,
	"board":   restoreBoard,
	"custom":  restoreCustom,
	"games":   restoreGameList,
	"help":    restoreHelp,
	"lesson":  restoreLesson,
	"level":   restoreLevelChoice,
	"menu":    restoreMenu,
	"puzzle":  restorePuzzlePage,
	"puzzles": restorePuzzleMap,
	"review":  restoreReview,
	"scores":  restoreScores,
	"sharing": restoreSharing,
	"takes":   restoreSetChoice,
	"title":   restoreTitle,
	"why":     restoreWhy,
	"worths":  restoreWorksheet,
}

func (a *app) bookmark() string {
	var lines []string
	for _, scene := range a.Scenes() {
		lines = append(lines, scene.Bookmark())
	}
	if a.original != nil {
		lines = append(lines, a.original.Bookmark())
	}
	return strings.Join(lines, "\n")
}

// restore opens a bookmark's scenes, and reports whether it names any.
func (a *app) restore(bookmark string) (restored bool) {
	for line := range strings.SplitSeq(bookmark, "\n") {
		kind, state, _ := strings.Cut(line, " ")
		if restore := restorers[kind]; restore != nil {
			restore(a, state)
			restored = true
		}
	}
	return restored
}

// readNumber returns the number that a scene's state spells, or else 0.
func readNumber(state string) int {
	n, _ := strconv.ParseInt(state, 10, 64)
	return int(n)
}

// readOptions reads the options of a scene's state, and reports whether they can deal a game.
func readOptions(state string) (setup.Options, bool) {
	options, _ := setup.Parse(strings.Fields(state))
	return options, slices.Contains(titleGames[:], options.Game)
}
