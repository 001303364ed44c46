package terminal_test

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/nim/setup"
	"github.com/zxnim/zxnim/internal/nim/terminal"
	"github.com/zxnim/zxnim/internal/testrig"
)

func play(t *testing.T, args, input string) (string, error) {
	t.Helper()
	options, err := setup.Parse(strings.Fields(args))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = terminal.Play(terminal.Terminal{In: strings.NewReader(input), Out: &out, Echo: true}, options, 1)
	return out.String(), err
}

func TestTheClassroomGame(t *testing.T) {
	const want = "10 stones|9 stones|7 stones|5 stones|2 stones|1 stone|3|-1|0|5|0 stones|Sorry, you lost the game :(|"
	events := regexp.MustCompile(`(?m)^(?:The pile now has (.*) left\.$|(.*) is not a valid move\. You may remove 1\.$|(Sorry.*))`)
	for _, input := range []string{
		"H\n1\n2\n3\n3\n-1\n0\n5\n1\n",
		"\uFEFF hard \r\n1\r\n\t2\r\n3 \r\n3\r\n-1\r\n0\r\n5\r\n1",
		"2\r1\r2\r3\r3\r-1\r0\r5\r1\r",
		"\xFF\xFE" + strings.Join(strings.Split("h\r\n1\r\n2\r\n3\r\n3\r\n-1\r\n0\r\n5\r\n1", ""), "\x00") + "\x00",
		"\xFE\xFF\x00" + strings.Join(strings.Split("h\n1\n2\n3\n3\n-1\n0\n5\n1\n", ""), "\x00"),
		strings.Join(strings.Split("h\n1\n2\n3\n3\n-1\n0\n5\n1\n", ""), "\x00") + "\x00",
	} {
		out, err := play(t, "--game stones --pile 11 --first you", input)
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
		args, input string
		want        []string // in this order
	}{
		"bad entries": {"--pile 4 --first you", "x\n\ne\nabc\n2.5\n\n" + strings.Repeat("9", 30) + "\n\x1b[2J\n3\n", []string{
			"THE GAME OF STONES", "Easy Mode (e) or Hard Mode (h)", "x is not a valid mode", "An empty line is not a valid mode",
			"You are playing in Easy Mode.", "The pile starts with 4 stones.", "abc is not a valid move. You may remove 1, 2 or 3.",
			"2.5 is not a valid move.", "An empty line is not a valid move.", strings.Repeat("9", 30) + " is not a valid move.",
			"?[2J is not", "You removed 3 stones.", "The computer is choosing a move...", "The computer removed 1 stone.",
			"Congratulations", "Thanks for playing!",
		}},
		"hard explains": {"--level hard --pile 7 --seed 1", "1\n1\n", []string{
			"it shows 3", "The computer starts.", "It takes 2 because that leaves 5: a group of 4 and the last.",
			"It takes 3 because that leaves only the last one.",
		}},
		"sticks": {"--game sticks --pile 7 --max 3", "2\n2\n3\n", []string{
			"Novice Mode (1) or Expert Mode (2)", "Expert Mode.", "\nIIIIIII\n", "\nIIIII\n", "no move wins", "no choice", ".....YOU WIN.....",
		}},
		"two people, last wins": {"--level human --last wins --pile 4 --first you", "1\n3\n", []string{
			"last stone wins.", "Player 1 removed 1 stone.", "Player 2: How many", "Player 2 wins!",
		}},
		"rows": {"--piles 1,3,5,7 --level human", "x\nc\nc 5\n23\ne1\nc1\nB3\nd,6\n1 1\nd 1\n", []string{
			"THE GAME OF ROWS", "A: O\nB: O O O\n", "Player 1: Who starts", "x is not a valid move.", "Player 2 starts.",
			"Player 2 removed 5 gems from row C.\nThe rows now have 1, 3, 0, 7.\nA: O\nB: O O O\nC:\n",
			"23 is not a valid move. You may remove 1 from A, or 1 to 3 from B, or 1 to 7 from D.", "e1 is not", "c1 is not",
			"have 1, 0, 0, 7.", "have 1, 0, 0, 1.", "have 0, 0, 0, 1.", "Player 1 wins!", "ROWS-1357-L-P-A-1-CC5B3D6A1D1",
		}},
		"rows against expert": {"--game rows --piles 2,2", "3\ny\na1\na1\n", []string{
			"Easy Mode (1), Novice Mode (2) or Expert Mode (3)", "You start.", "It takes 2 from B because that leaves only the last one.", "Sorry",
		}},
		"a take set": {"--takes 1,3,4 --pile 11 --last wins --first you --level expert", "2\n1\n3\n1\n1\n1\n", []string{
			"remove 1, 3 or 4 stones from the pile", "do you remove (1, 3 or 4)?", "2 is not a valid move. You may remove 1, 3 or 4.",
			"because that leaves 7: a multiple of 7.", "Sorry", "--id STONES-11-T134-W-X-Y-1-",
		}},
		"rows with a take set": {"--takes 1,4 --piles 2,4 --first you --level human", "a2\nb4\na1\na1\n", []string{
			"remove 1 or 4 gems from one row", "a2 is not a valid move. You may remove 1 from A, or 1 or 4 from B.", "Player 2 wins!",
		}},
		"a puzzle": {"--puzzle 1", "y\n1\n2\n", []string{
			"Puzzle 1: The last stick", "Leave a pile", "choosing a move...\nThe computer removed 1", "YOU WIN", "leave a multiple of 3.",
		}},
		"a puzzle in class": {"--puzzle 1 --classroom", "y\n1\n2\n", []string{"Expert Mode.\nThe pile starts", "YOU WIN.....\nTo share"}},
		"a lost puzzle":     {"--puzzle 1", "y\n2\n", []string{"Good try! Have another go.\nTo share"}},
		"in class": {"--id sticks-6-3-l-x-a-9 --classroom", "y\n2\n1\n", []string{
			"The computer is choosing a move...\nThe computer removed 3", "Good try!",
		}},
		"an ID with moves": {"--id sticks-6-3-l-x-y-9-2", "1\n", []string{
			"You removed 2 sticks.", "The computer removed 3 sticks.", "You lose, SUCKER!!", "--id STICKS-6-3-L-X-Y-9-231",
		}},
	} {
		out, err := play(t, c.args, c.input)
		testrig.InOrder(t, out, c.want...)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestInputThatStops(t *testing.T) {
	for input, want := range map[string]string{"": "input ended", "h\n1\n": "input ended", strings.Repeat("1", 2<<20): "1 MiB"} {
		if out, err := play(t, "--pile 20", input); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(out, "Thanks") {
			t.Errorf("%.20q: got %v, want %s", input, err, want)
		}
	}
}

func TestOutputThatFails(t *testing.T) {
	_, closed := io.Pipe()
	_ = closed.Close()
	if err := terminal.Play(terminal.Terminal{In: strings.NewReader("h\n"), Out: closed}, setup.Options{}, 1); err == nil {
		t.Error("no error")
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("h\n1\n2\n3\n1\n")
	f.Add("1\ry\ra 3\rb,5\r3 6\r")
	f.Fuzz(func(t *testing.T, input string) {
		out, err := play(t, []string{"--pile 11", "--game rows"}[len(input)%2], input)
		if (err == nil) != strings.HasSuffix(out, "Thanks for playing!\n") || strings.Contains(out, "\x1b") {
			t.Errorf("error %v after\n%s", err, out)
		}
	})
}
