package workbench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sort"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/docs"
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

func TestAListingOpensAsItWasWritten(t *testing.T) {
	for _, data := range []string{"\uFEFF# é\r\n10 prnt \"£\"\r\n", "# \xE9\n10 prnt \"\xA3\"\n", "# \xE9\n10 prnt \"£\"\n"} {
		p, err := Open(File{"my.game.BAS", []byte(data)})
		if want := (Program{Name: "my.game", Text: "# é\n10 prnt \"£\"\n"}); p != want || err != nil {
			t.Errorf("%q opens as %+v, %v", data, p, err)
		}
	}
	if _, err := Open(File{"a.png", []byte("\x89PNG\x00\x00")}); err == nil || !strings.Contains(err.Error(), "a.png") {
		t.Errorf("a picture gives %v", err)
	}
}

func TestATapeKeepsItsOtherFilesThroughAnEdit(t *testing.T) {
	loader, _ := Program{Name: "game", Text: `10 LOAD "" CODE: PRINT PEEK 40000`}.Tape()
	code := tape.File{Header: tape.Header{Kind: tape.Code, Name: tape.Name("code"), Length: 1, Param1: 40000}, Data: []byte{21}}
	whole := slices.Concat(loader, tape.TAP(code.Blocks()))
	if p, err := Open(File{"game.tap", loader}); p.File != nil || err != nil {
		t.Errorf("a lone program opens as %+v, %v", p, err)
	}
	p, err := Open(File{"game.tap", whole})
	if again, _ := p.Tape(); err != nil || !bytes.Equal(again, whole) {
		t.Fatalf("the tape has changed: %v", err)
	}
	p.Text = strings.Replace(p.Text, "PEEK", "2*PEEK", 1)
	newPage(t).call("run", request{Program: p, ID: "1"}).prints("42")
}

func TestASnapshotResumesUntilItIsEdited(t *testing.T) {
	const header, stack = 27, 23 // a .sna's
	sna := make([]byte, header+48<<10)
	sna[stack+1] = 0x80
	copy(sna[header+0x4000:], []byte{2, 0x80, 0x18, 0xFE}) // the address to resume at, and there a jump to itself
	p, err := Open(File{"game.sna", sna})
	if err != nil || len(New(nil).Check(p.Text).Mistakes) > 0 {
		t.Fatalf("%q, %v", p.Text, err)
	}
	page := newPage(t).call("run", request{Program: p, ID: "1"}).shows("Running.")
	p.Text += "10 STOP"
	page.call("run", request{Program: p, ID: "1"}).shows("9 STOP statement, 10:1")
}

func TestCheckCountsAsJavaScriptDoes(t *testing.T) {
	c := New(nil).Check("# 😀\n10 PRINT \"£\"+\n20 CLS")
	if want := "rrrr\nlll" + strings.Repeat(string(rune(token.Print)), 5) + " sss \nlllûûû"; c.Tints != want {
		t.Errorf("the tints are %q, not %q", c.Tints, want)
	}
	if len(c.Mistakes) != 1 || c.Mistakes[0].Row != 1 || c.Mistakes[0].Col != 13 || !slices.Equal(c.Lines, []int{-1, 10, 20}) {
		t.Errorf("%+v", c)
	}
	if m := New(nil).Check("# nothing").Mistakes; len(m) != 1 || m[0].Row != -1 || m[0].Why != "the listing has no lines of BASIC" {
		t.Errorf("an empty listing has %+v", m)
	}
}

func FuzzCheck(f *testing.F) {
	f.Add("10 PRINT “😀\\\n  é\n10 REM\n#autostart 20\n")
	f.Fuzz(func(t *testing.T, text string) {
		if c := New(nil).Check(text); len(c.Lines) != strings.Count(c.Tints, "\n")+1 {
			t.Errorf("%+v", c)
		}
	})
}

func TestStock(t *testing.T) {
	s := NewStock()
	for code := token.First; code != 0; code++ {
		if form, meaning, _ := strings.Cut(s.Help[code], " — "); !strings.Contains(form, token.Word(code)) || meaning == "" {
			t.Errorf("the help for %s is %q", token.Word(code), s.Help[code])
		}
	}
	nested, _ := fs.Glob(docs.Listings, "*/*.bas")
	if top, _ := fs.Glob(docs.Listings, "*.bas"); len(top)+len(nested) != len(s.Examples) {
		t.Errorf("the examples are %v, of %v and %v", examples, top, nested)
	}
	for _, e := range s.Examples {
		if mistakes := New(nil).Check(e.Text).Mistakes; e.About == "" || len(e.Name) > 30 || len(mistakes) > 0 {
			t.Errorf("%s is called %q, is about %q and has %v", e.ID, e.Name, e.About, mistakes)
		}
	}
}

// fullListing repeats Tower's lines until they fill a 48K.
func fullListing(b *testing.B) string {
	examples := NewStock().Examples
	tower := examples[slices.IndexFunc(examples, func(e Example) bool { return e.ID == "tower" })].Text
	var rows []string
	for row := range strings.Lines(strings.Repeat(tower, 20)) {
		if line, statements, _ := strings.Cut(strings.TrimSpace(row), " "); line != "" && line != "#" {
			rows = append(rows, fmt.Sprintln(len(rows)+1, statements))
		}
	}
	fitting := sort.Search(len(rows), func(n int) bool {
		_, err := Program{Text: strings.Join(rows[:n+1], "")}.source()
		return err != nil
	})
	text := strings.Join(rows[:fitting], "")
	if data, _ := (Program{Text: text}).Tape(); len(data) < 41_000 {
		b.Fatalf("the program has only %d bytes", len(data))
	}
	return text
}

// BenchmarkCheck types a line into a program of 41 kB, and checks that after each key. Its ratio is to reading the program whole.
func BenchmarkCheck(b *testing.B) {
	const typed = "LET total=total+INT (RND*6)"
	text, bench := fullListing(b), New(nil)
	text = text[:strings.LastIndex(text[:len(text)-200], "\n")+1]
	var checking, reading time.Duration
	keys := 0
	for b.Loop() {
		keys++
		edited := fmt.Sprint(text, 9000+keys/len(typed)%900, " ", typed[:keys%len(typed)])
		argument, _ := json.Marshal(edited)
		start := time.Now()
		bench.Answer("check", string(argument))
		checked := time.Now()
		_, _ = listing.Open("full", []byte(edited))
		checking, reading = checking+checked.Sub(start), reading+time.Since(checked)
	}
	b.ReportMetric(float64(checking)/float64(keys), "ns/op")
	b.ReportMetric(float64(checking)/float64(reading), "x-reading")
}
