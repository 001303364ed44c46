package dialogue_test

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/cmd/internal/dialogue"
	"github.com/zxnim/zxnim/cmd/internal/setup"
	"github.com/zxnim/zxnim/internal/rig"
)

func play(t *testing.T, query, input string) (string, error) {
	t.Helper()
	options, err := setup.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = dialogue.Play(dialogue.Terminal{In: strings.NewReader(input), Out: &out, Echo: true}, options)
	return out.String(), err
}

func TestTheClassroomGame(t *testing.T) {
	const want = "10 stones|9 stones|7 stones|5 stones|2 stones|1 stone|3|-1|0|5|0 stones|Sorry, you lost the game :(|"
	events := regexp.MustCompile(`(?m)^(?:The pile now has (.*) left\.$|(.*) is not a valid move\. You may remove 1\.$|(Sorry.*))`)
	for _, input := range []string{
		"H\n1\n2\n3\n3\n-1\n0\n5\n1\n",
		"\uFEFF hard \r\n1\r\n\t2\r\n3 \r\n3\r\n-1\r\n0\r\n5\r\n1",
	} {
		out, err := play(t, "game=stones&pile=11&first=you", input)
		got := ""
		for _, m := range events.FindAllStringSubmatch(out, -1) {
			got += m[1] + m[2] + m[3] + "|"
		}
		if err != nil || got != want {
			t.Errorf("got %s, %v in\n%s", got, err, out)
		}
	}
}

func TestDialogues(t *testing.T) {
	for name, c := range map[string]struct {
		query, input string
		want         []string // in this order
	}{
		"bad entries": {"pile=4&first=you", "x\n\ne\nabc\n2.5\n\n" + strings.Repeat("9", 30) + "\n\x1b[2J\n3\n", []string{
			"THE GAME OF STONES", "Easy Mode (e) or Hard Mode (h)", "x is not a valid mode", "An empty line is not a valid mode",
			"You are playing in Easy Mode.", "The pile starts with 4 stones.", "abc is not a valid move. You may remove 1, 2 or 3.",
			"2.5 is not a valid move.", "An empty line is not a valid move.", strings.Repeat("9", 30) + " is not a valid move.",
			"?[2J is not", "You removed 3 stones.", "The computer is choosing a move...", "The computer removed 1 stone.",
			"Congratulations", "Thanks for playing!",
		}},
		"hard explains": {"level=hard&pile=7&seed=1", "1\n1\n", []string{
			"it shows 3", "The computer starts.", "It takes 2 because that leaves 5: a group of 4 and the last.",
			"It takes 3 because that leaves only the last one.",
		}},
		"sticks": {"game=sticks&pile=7&max=3", "2\n2\n3\n", []string{
			"Novice Mode (1) or Expert Mode (2)", "Expert Mode.", "no move wins", "no choice", ".....YOU WIN.....",
		}},
		"two people, last wins": {"level=human&last=wins&pile=4&first=you", "1\n3\n", []string{
			"last stone wins.", "Player 1 removed 1 stone.", "Player 2: How many", "Player 2 wins!",
		}},
		"an ID with moves": {"id=sticks-6-3-l-x-y-9-2", "1\n", []string{
			"You removed 2 sticks.", "The computer removed 3 sticks.", "You lose, SUCKER!!", "--id STICKS-6-3-L-X-Y-9-231",
		}},
	} {
		out, err := play(t, c.query, c.input)
		if rig.InOrder(t, out, c.want...); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestInputThatStops(t *testing.T) {
	for input, want := range map[string]string{"": "input ended", "h\n1\n": "input ended", strings.Repeat("1", 2<<20): "1 MiB"} {
		if out, err := play(t, "pile=20", input); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(out, "Thanks") {
			t.Errorf("%.20q: got %v, want %s", input, err, want)
		}
	}
}

func TestOutputThatFails(t *testing.T) {
	_, closed := io.Pipe()
	_ = closed.Close()
	if err := dialogue.Play(dialogue.Terminal{In: strings.NewReader("h\n"), Out: closed}, setup.Options{}); err == nil {
		t.Error("no error")
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("h\n1\n2\n3\n1\n")
	f.Fuzz(func(t *testing.T, input string) {
		out, err := play(t, "pile=11", input)
		if (err == nil) != strings.HasSuffix(out, "Thanks for playing!\n") || strings.Contains(out, "\x1b") {
			t.Errorf("error %v after\n%s", err, out)
		}
	})
}
