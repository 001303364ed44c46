package sheet

import (
	"reflect"
	"strings"
	"testing"
)

var corners = "[corners]\n#....... .......#\n" + strings.Repeat("........ ........\n", 7) + "= yb+ ---\n"

func TestSheetReadsAsEditorsSaveIt(t *testing.T) {
	want := map[string]Sprite{"corners": {Cols: 2, Rows: 1, Cells: [][8]byte{{0x80}, {0x01}}, Attrs: []byte{0x4E, 0}}}
	messy := "\uFEFF// note\r\n" + strings.ReplaceAll(strings.ToUpper(corners), "\n", " \r\n\t")
	for _, text := range []string{corners, messy, strings.ReplaceAll(corners, "\n", "\r")} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestSheetMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"########":            "line 1: pixels before",
		"[a]\n#x#":            "line 2: a pixel must be",
		"[a]\n##\n#":          "line 3: 1 pixels",
		"[a]\n########":       "whole number",
		corners + corners:     "line 11: a second picture",
		"[a]\n= wk.":          "line 2: colours must follow pixels",
		corners + "= wk.":     "line 11: colours must follow pixels",
		corners + "= wk. ox+": `line 11: "ox+" is not a colour`,
		corners + "= wk. wk.": "has 2 cells, but colours for 4",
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
