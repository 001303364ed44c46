package listing_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/screentest"
)

type savedCase struct {
	Name, Listing string
	SameAs        string `json:"same_as"`
	RefusedAt     int    `json:"refused_at"`
}

func savedCases(t testing.TB) (cases []savedCase) {
	data, err := os.ReadFile("testdata/listings.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c savedCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

// upperScreen runs a listing, and returns what it leaves above its report.
func upperScreen(t *testing.T, text string) string {
	app, err := basic.Load("game.bas", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	run := screentest.Start(t, app)
	run.Settle()
	var cells strings.Builder
	memory := run.Screen().Frame().Memory
	for cell := range 22 * 32 {
		glyph, attr := memory.Cell(cell/32, cell%32)
		fmt.Fprint(&cells, glyph, attr)
	}
	return cells.String()
}

func TestListingsAsPeopleSaveThem(t *testing.T) {
	blank := upperScreen(t, "10 REM")
	for _, c := range savedCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			if c.RefusedAt != 0 {
				_, err := basic.Load("game.bas", []byte(c.Listing))
				if !strings.HasPrefix(fmt.Sprint(err), fmt.Sprintf("game.bas:%d:", c.RefusedAt)) {
					t.Errorf("got %v, want a mistake in row %d", err, c.RefusedAt)
				}
			} else if got := upperScreen(t, c.Listing); got != upperScreen(t, c.SameAs) || got == blank {
				t.Errorf("the screen is not that of %s", c.SameAs)
			}
		})
	}
}
