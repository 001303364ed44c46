package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/match"
	"github.com/zxnim/zxnim/internal/nim/save"
	"github.com/zxnim/zxnim/screen/host"
)

func TestEverySceneStatesTheRuleInForce(t *testing.T) {
	const wins, loses = "Take the last, and you win.", "lose"
	drive(t, "").shows("Whoever takes").shows("the last, loses.")
	drive(t, "--last wins").shows("the last, wins.").keys("h").shows(wins).hides(loses).keys("\x1b2").shows("Take 1 to 3. Last one wins.")
	drive(t, "--id stones-13-5-w-p-c-1").keys("mh").shows(wins).hides(loses).keys("\x1b\x1b\x1bh").hides(wins)
	drive(t, "--puzzle 1").keys("a~mth").shows("and you lose.").hides(wins)
	drive(t, "--first computer --pile 12 --max 5").keys("h").shows("You go second. Pile 12, maximum 5.").hides("go first", "Roll")
	checkDrawing(drive(t, "--takes 1,2,4,5,7,8").keys("h").shows("Take 1,2,4,5,7,8.").hides("Any number"))
	drive(t, "--id rows-99-t124578-l-p-y-1").keys("mh").shows("Take 1, 2, 4, 5, 7 or 8 from a row.")
	drive(t, "--game stones").shows("Take 1 to 3. Last one loses.")
}

func TestOnlyHardExplainsItself(t *testing.T) {
	const why = "leaving 9: 2 groups of 4 and the last"
	drive(t, "--id stones-12-3-l-h-y-1").keys("1\n~").shows(why)
	drive(t, "--id stones-12-3-l-x-y-1").keys("1\n~").hides("groups")
	drive(t, "--id stones-12-3-l-h-y-1 --classroom").keys("1\n~").hides("groups")
	drive(t, "--id stones-2-3-l-h-y-1").keys("1\n~").shows("Congratulations", "Thank you for playing")
}

func TestPlayOnSaysWhoMoves(t *testing.T) {
	d := drive(t, "--id sticks-5-3-l-x-y-1-131").keys("v→")
	point := func() *driver {
		e := d.tap("Play on")
		d.send(host.Event{Kind: host.Point, Row: e.Row, Col: e.Col})
		return d
	}
	point().shows("Take over").keys("→")
	point().hides("Take over").shows("after the computer")
}

func TestReviewAcceptsAnyWinningMove(t *testing.T) {
	for moves, want := range map[string]string{"ya1": "right!", "yb1": "right!", "yc1": "right!", "yc2": "a mistake!"} {
		d := drive(t, "--id rows-357-l-p-a-1-"+moves)
		finish(d).keys("v→").shows("chose to start: right!").keys("→").shows(want)
	}
	finish(drive(t, "--id rows-357-l-x-a-1-c")).keys("v→").shows("You chose to go second: a mistake!")
}

// finish plays a game out, always taking as much as it can.
func finish(d *driver) *driver {
	for m := d.game().Match; !m.Now().Over(); m = d.game().Match {
		moves := m.Now().LegalMoves()
		d.keys(strings.Replace(m.Notation(moves[len(moves)-1])+"\n", "C\n", "o", 1)) // O has the computer start
		if d.game().Match.Played() == m.Played() {
			d.t.Fatalf("no move was made:\n%s", d.text())
		}
	}
	return d.settle()
}

func TestAClassroomKeepsTheMethodBack(t *testing.T) {
	d := drive(t, "--id sticks-10-3-l-x-y-1 --classroom").keys("h\n")
	if d.has("Hint") || d.moves() != "" {
		t.Error("there is a hint")
	}
	finish(d).shows("Good try").hides("SUCKER").keys("v→").shows("a mistake!").hides("Best", "group")
	if d.keys("\x1b\x1bw").has("How to win") || d.has("Rows lesson") || d.keys("3").has("How to win") || strings.Contains(d.said, "group") {
		t.Errorf("there is a lesson, or it said %s", d.said)
	}
}

func TestPlayAgainKeepsWhatWasChosen(t *testing.T) {
	const lesson = "w3\nnnn2\nn3\nn4\nna"
	for _, c := range []struct{ args, keys, want string }{
		{"--id STONES-13-5-W-P-C-380810", "", "STONES-13-5-W-P-C-"},
		{"--id rows-24-w-e-c-5", "", "ROWS-24-W-E-C-"},
		{"", "518↓9↓↓↓↓→t", "STICKS-18-9-L-N-C-"},
		{"", lesson, "STICKS-12-3-L-X-Y-"},
		{"--game sticks --level easy --pile 7 --max 2", "", "STICKS-7-2-L-E-Y-"},
	} {
		d := finish(drive(t, c.args).keys(c.keys + "~"))
		first, reloaded := d.id(), d.reload("")
		for _, window := range []*driver{d, reloaded} {
			if got := window.keys("a").id(); !strings.HasPrefix(got, c.want) || got == first {
				t.Errorf("%s was followed by %s", first, got)
			}
		}
		if got := finish(d.another("").keys("c")).keys("a").id(); !strings.HasPrefix(got, c.want) {
			t.Errorf("in a later run, %s was followed by %s", first, got)
		}
	}
	if got := finish(drive(t, "").keys("11~")).keys("a").id(); strings.HasPrefix(got, "STICKS-13-5-") {
		t.Errorf("an ordinary deal was repeated, as %s", got)
	}
}

func TestALessonRemembersItsPage(t *testing.T) {
	d := drive(t, "").keys("w3\nnn\x1bw").shows("3 of 7")
	d.another("").keys("w").shows("3 of 7").keys("\x1bl").shows("1 of 13")
}

func TestALessonRemembersHowFarItWent(t *testing.T) {
	drive(t, "").keys("w3\nnnrr").another("").keys("w").shows("1 of 7").keys("nnnn").shows("4 of 7", "Find the winning take first.")
	drive(t, "").keys("w3\nnnn2\nn3\nn4\nna").another("").keys("w").shows("1 of 7").keys("nnnnnn").shows("7 of 7")
}

func TestPlayAgainAfterALessonIsStillHelped(t *testing.T) {
	const win = "~3\n3\n3\n~"
	d := drive(t, "").keys("w3\nnnn2\nn3\nn4\nna" + win + "a" + win + "a").another("").keys("c" + win)
	if scores := d.stored().Scores; len(scores) != 1 || scores[save.Line{Family: save.OnePile, Helped: true, Level: match.Expert}].Wins != 3 {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestALearnerLosesKindly(t *testing.T) {
	d := finish(drive(t, "").keys("w3\nnnn2\nn3\nn4\nna~1\n~")).shows("Good try").hides("SUCKER")
	finish(d.keys("a~1\n~")).shows("Good try")
}

func TestASolvedPuzzleNeedNotBeSolvedAgain(t *testing.T) {
	drive(t, "").keys("w3\nnrn").shows("2 of 7").keys("nnn").shows("Find the winning take first.")
}

func TestEveryLessonPuzzleCanBeSolved(t *testing.T) {
	for family, pages := range lessons {
		d := drive(t, "")
		d.app.openLesson(family)
		for _, page := range pages[:len(pages)-1] {
			now := page.start.Opening()
			answer := func(move match.Move) *driver {
				if match.IsAnswer(move) {
					d.click(map[match.Move]string{match.GoFirst: "You start", match.GoSecond: "Computer starts"}[move])
				} else {
					checkDrawing(d.keys(page.start.Notation(move)))
					d.keys("\n")
				}
				checkDrawing(d)
				return d
			}
			for _, move := range now.LegalMoves() {
				if page.puzzle() && now.IsMistake(move) {
					answer(move).shows("Try again")
					checkRefutation(d, now, move)
				}
			}
			if page.puzzle() {
				answer(now.WinningMoves()[0]).shows("Right!")
			}
			if page.marks == blankWorksheet {
				fillIn(d.keys("n").shows("Find every worth first."), page.start)
			}
			checkDrawing(d.keys("n"))
		}
		if m := d.keys("a~").game().Match; !m.CanWin(match.You) || m.Level != match.Expert {
			t.Errorf("the lesson ends in %s", m.ID())
		}
	}
}

// checkRefutation checks that the table shows what a wrong move leaves, with a winning reply lit.
func checkRefutation(d *driver, before match.Position, wrong match.Move) {
	d.t.Helper()
	if match.IsAnswer(wrong) {
		return
	}
	after, _ := before.Play(wrong)
	if shown := topScene(d).(*lesson).table(); !slices.Equal(shown.sizes, after.Sizes()) || !slices.Contains(after.WinningMoves(), shown.chosen) {
		d.t.Errorf("after %v it shows %v, with %v lit", wrong, shown.sizes, shown.chosen)
	}
}

func TestANoticeHidesNoButton(t *testing.T) {
	d := driveFrom(t, tenSticks, host.Env{Browser: true}, new([]byte)).settle()
	for _, c := range []struct{ keys, notice, button string }{
		{"", "Playing on without saving: no space left on device.", "Undo"}, {"m", "Sound off.", "Fullscreen"},
		{"c", "Link copied.", "Copy link A friend"}, {"\x1bt", "Link copied.", "Rows lesson"},
	} {
		d.keys(c.keys).send(host.Event{Kind: host.Notice, Text: c.notice})
		d.shows(c.notice, c.button)
	}
}
