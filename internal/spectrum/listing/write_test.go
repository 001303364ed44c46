package listing_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// checkRoundTrip returns the listing of a tape's first program, which must read as the same.
func checkRoundTrip(t *testing.T, source *listing.Source) string {
	t.Helper()
	text, err := source.Text()
	if err != nil {
		t.Fatal(err)
	}
	first := slices.IndexFunc(source.Tape, func(b tape.Block) bool {
		header, ok := b.Header()
		return ok && header.Kind == tape.Program
	})
	want, _ := source.Tape[first].Header()
	back := open(t, text).Tape
	got, _ := back[0].Header()
	if !bytes.Equal(tape.Files(back)[0].Data, tape.Files(source.Tape[first:])[0].Data[:want.Length]) ||
		got.Param2 != min(want.Param2, want.Length) || min(got.Param1, 0x4000) != min(want.Param1, 0x4000) {
		t.Errorf("%+v %q\ncame back as\n%+v %q\nfrom\n%s", want, tape.Files(source.Tape[first:])[0].Data, got, tape.Files(back)[0].Data, text)
	}
	return text
}

func programTape(data []byte, linesSize, autostart uint16) []tape.Block {
	header := tape.Header{Kind: tape.Program, Length: uint16(len(data)), Param1: autostart, Param2: linesSize}
	return []tape.Block{header.Block(), tape.NewBlock(tape.DataFlag, data)}
}

const plainListing = `Auto 10
  10 REM Tea: "for" two \*
  20 LET tot=.5: LET high score=BIN 101: LET ink=2: CLS: RANDOMIZE
  30 DEF FN f$(a$,n)=a$( TO n)+CHR$ (n+1)
  40 IF tot<=1 AND INKEY$<>"" THEN PRINT AT 1,2; INK ink;"\a\:.\{i2}` + "`" + `""@\\";VAL "PI*2"
9999 LOAD ""CODE: GO TO 10
Var tot: Num = -0.1
Var a$: Str = "tea"
Var b: NumArray(2) = 1, 100000
Var c$: StrArray(1, 2) = "\a "
Var i: NumFOR = 3.0, 2, 1, 20, 2
`

const oddListing = `Auto 08224
   0 REM \#013\#000\{PRINT}\#123A}\#032
  10 PRINT \_1\{=23760};.5\{=};2\{=none};\{i3}"\{AT}";VAL "\#080\#073"
  20 DEF FN f(a$\{=#0001020304})=1
  30 \{unchecked} \{PLAY}"c": LOAD *"m";1
  30 \{unchecked} CLS
   5 \{unchecked}
  40 \_
  50 PRINT \#116\#111+1
  60 REM \#128
16383 \{unchecked} STOP
Bytes 00 01 FF FF EA
Var Bytes 00 80
`

func TestAListingIsWrittenAsItWasRead(t *testing.T) {
	for _, want := range []string{plainListing, oddListing} {
		if got := checkRoundTrip(t, open(t, want)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestAnyDamageToAProgramSurvivesItsListing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 2))
	for i := range 300 {
		file := tape.Files(open(t, []string{plainListing, oddListing}[i%2]).Tape)[0]
		for range 1 + i%9 {
			data := file.Data
			data[random.IntN(len(data))] = []byte{byte(random.IntN(256)), data[random.IntN(len(data))]}[random.IntN(2)]
		}
		checkRoundTrip(t, &listing.Source{Tape: file.Blocks()})
	}
}

func FuzzProgram(f *testing.F) {
	for _, text := range []string{plainListing, oddListing} {
		blocks := open(f, text).Tape
		header, _ := blocks[0].Header()
		f.Add(tape.Files(blocks)[0].Data, header.Param2, header.Param1)
	}
	f.Fuzz(func(t *testing.T, data []byte, linesSize, autostart uint16) {
		checkRoundTrip(t, &listing.Source{Tape: programTape(data[:min(len(data), 40000)], linesSize, autostart)})
	})
}
