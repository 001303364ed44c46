package scenes

import (
	"github.com/zxnim/zxnim/internal/nim/art"
	"github.com/zxnim/zxnim/internal/nim/ui"
	"github.com/zxnim/zxnim/screen/host"
)

// sharing offers the links to a game, and says what each is for.
type sharing struct {
	app   *app
	board *board
}

// link is a button that copies a link, and what that link is for.
type link struct {
	control ui.Control
	purpose string
}

func (s *sharing) links() []link {
	const top, rowsEach = 3, 6
	links := []link{
		{ui.Control{Label: "Copy link", Key: 'c', Press: s.copyStart}, "A friend gets the same start and the same opponent."},
		{
			ui.Control{Label: "Copy link with moves", Key: 'o', Press: func() { s.copy("--id="+s.board.match().FullID(), s.app.options.Classroom) }},
			"Shows the game so far, to review or to play on.",
		},
		{
			ui.Control{Label: "Classroom link", Name: "Copy link for a classroom", Key: 'l', Press: func() { s.copy(s.start(), true) }},
			"The start, without hints.",
		},
	}
	for i := range links {
		links[i].control = inRow(top+i*rowsEach, links[i].control)[0]
	}
	return links
}

// start returns the option that opens the game's start. A puzzle opens as a puzzle, with its clue.
func (s *sharing) start() string {
	if p := s.board.puzzle; p != nil {
		return "--puzzle=" + p.Key()
	}
	return "--id=" + s.board.match().ID()
}

func (s *sharing) copyStart() { s.copy(s.start(), s.app.options.Classroom) }

func (s *sharing) copy(option string, classroom bool) {
	args := []string{option}
	if classroom {
		args = append(args, "--classroom")
	}
	s.app.Request(host.CopyLink, args...)
}

func (s *sharing) Controls() (controls []ui.Control) {
	for _, link := range s.links() {
		controls = append(controls, link.control)
	}
	return append(controls, toolbar(s.app.backControl())...)
}

func (s *sharing) Draw(c *ui.Canvas) {
	art.Page(c, "SHARE THIS GAME", "")
	for _, link := range s.links() {
		row := link.control.Area.Max.Y
		art.Words(c, row, row+2, art.Quiet, link.purpose)
	}
}

func (s *sharing) Describe() string {
	text := "Share this game."
	for _, link := range s.links() {
		text += " " + link.control.Label + ": " + link.purpose
	}
	return text
}

func (s *sharing) Bookmark() string { return "sharing" }

func restoreSharing(a *app, _ string) {
	if b := a.board(); b != nil {
		a.Open(&sharing{a, b})
	}
}
