package game

import (
	"strings"

	"github.com/zxnim/zxnim/screen"
)

// help shows the rules, and then the keys.
type help struct {
	g    *Game
	page int
}

// helpPages are titles and lines. A line's lead, before any tab, is highlighted.
var helpPages = [...]struct {
	title string
	lines []string
}{
	{"RULES", []string{
		"Two players take turns to take",
		"from one pile: at least 1, and",
		"no more than the maximum.",
		"",
		"Whoever takes the last, loses.\t",
		"",
		"STICKS\t Pile 10-30, maximum 3-8",
		"       You go first.",
		"",
		"STONES\t Pile 10-21, maximum 3",
		"       A die is rolled to see",
		"       who goes first.",
		"",
		"After Imre Auersbacher, 1985.",
	}},
	{"KEYS", []string{
		"1 to 9\t  Choose how many",
		"Arrows\t  More, or fewer",
		"ENTER\t   Take them",
		"U\t       Undo",
		"R\t       Redo",
		"H\t       Hint",
		"M\t       Menu",
		"ESC\t     Back",
		"S\t       Sound on or off",
		"F\t       Fullscreen",
		"P\t       Save a picture",
		"",
		"A button shows its key, and",
		"can be clicked or tapped.",
	}},
}

func (h *help) controls() []control {
	turn := control{area: cells(bottomRow, 21, 10, buttonRows), label: "Keys", key: 'k', press: func() {
		h.page = 1 - h.page
		h.g.say(h.describe())
	}}
	if h.page == 1 {
		turn.label, turn.key = "Rules", 'r'
	}
	return []control{turn, h.g.backControl()}
}

func (h *help) draw(c *canvas) {
	page := helpPages[h.page]
	c.page(page.title, "")
	for i, line := range page.lines {
		lead, text, hasLead := strings.Cut(line, "\t")
		if !hasLead {
			lead, text = "", line
		}
		c.text(3+i, c.text(3+i, 1, on(screen.Yellow), lead), plain, text)
	}
	c.menuFooter()
}

func (h *help) describe() string {
	page := helpPages[h.page]
	return page.title + ". " + strings.Join(page.lines, " ")
}
