package link

import (
	"slices"
	"strings"
	"testing"
)

var options = []string{"game", "level", "pile", "max", "id"}

func TestRead(t *testing.T) {
	for _, c := range []struct{ query, args string }{
		{"", ""},
		{"?game=stones&pile=11&seed=7", "--game=stones --pile=11 --seed=7"},
		{"?GAME=Stones&+Pile%20=%31%31&&level", "--game=Stones --pile=11 --level"},
		{"?id=A-1/", "--id=A-1"},
		{"?id=A-1%E2%80%A6)", "--id=A-1"},
		{"?id=A-1&igshid=abc&_ga=2.1&utm_source=x&fbclid=y&sid=1&s=09&ref", "--id=A-1"},
		{"?id=A-1&tracker=" + strings.Repeat("x", 2*maxLink), "--id=A-1"},
		{"?id=A-1.", "--id=A-1"},
		{"?id=A-1).&fbclid=y", "--id=A-1"},
		{"?id=A-1?utm_source=x", "--id=A-1"},
		{"?game=stones&amp;pile=11", "--game=stones --pile=11"},
		{"?id=1.5%2E&pile=100%&max=%zz", "--id=1.5. --pile=100% --max=%zz"},
		{"?game=stones&leevl=hard", "--game=stones"},
		{"?lever2=1&mix=1", ""},
	} {
		args, err := Read(c.query, options)
		if got := strings.Join(args, " "); err != nil || got != c.args {
			t.Errorf("%.60s: got %q, %v", c.query, got, err)
		}
	}
	if _, err := Read("?id="+strings.Repeat("1", maxLink), options); err == nil || !strings.Contains(err.Error(), "2000") {
		t.Errorf("a link over the limit: %v", err)
	}
}

func TestQuery(t *testing.T) {
	for want, args := range map[string][]string{
		"":                           nil,
		"?id=STICKS-22-5-L-X-Y-1985": {"--id", "STICKS-22-5-L-X-Y-1985"},
		"?fast&name=A+%26+B%2E&n=-1": {"--fast", "--name=A & B.", "--n", "-1"},
	} {
		if got := Query(args); got != want {
			t.Errorf("%q: got %s, want %s", args, got, want)
		}
	}
}

func FuzzALinkGivesBackItsArguments(f *testing.F) {
	f.Add("a b+c&d=e?%41£.")
	f.Add("?leevl=1&lvel&LEVEL=%")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Read(text, options) // anything but a panic will do
		args := []string{"--id=" + text}
		if got, err := Read(Query(args), options); len(text) < maxLink/4 && !slices.Equal(got, args) {
			t.Errorf("%q came back as %q, %v", args, got, err)
		}
	})
}
