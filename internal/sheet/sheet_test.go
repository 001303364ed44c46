package sheet

import (
	"reflect"
	"strings"
	"testing"
)

var corners = "[corners]\n#....... .......#\n" + strings.Repeat("........ ........\n", 7)

func TestSheetReadsAsEditorsSaveIt(t *testing.T) {
	want := map[string]Sprite{"corners": {Cols: 2, Rows: 1, Cells: [][8]byte{{0x80}, {0x01}}}}
	messy := "\uFEFF// note\r\n" + strings.ReplaceAll(strings.ToUpper(corners), "\n", " \r\n\t")
	for _, text := range []string{corners, messy} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestSheetMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"########":        "line 1: pixels before",
		"[a]\n#x#":        "line 2: a pixel must be",
		"[a]\n##\n#":      "line 3: 1 pixels",
		"[a]\n########":   "whole number",
		corners + corners: "line 10: a second picture",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(corners)
	f.Fuzz(func(t *testing.T, text string) {
		sheet, _ := Parse(text)
		for name, s := range sheet {
			if len(s.Cells) == 0 || len(s.Cells) != s.Cols*s.Rows {
				t.Errorf("%q has %d cells for %d×%d", name, len(s.Cells), s.Cols, s.Rows)
			}
		}
	})
}
