package basic

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

// exercise runs a tape, with some keys. The fuzzer itself fails a panic or a tick that hangs.
func exercise(t *testing.T, blocks []tape.Block, keys string) {
	p := session.OfBASIC(&listing.Source{Name: "fuzz", Tape: blocks}, session.Options{Speed: 10, Arrows: session.TestedKeys(blocks).Arrows()})
	for _, key := range []rune(keys + "\n\x1b\n")[:min(len([]rune(keys)), 40)+3] {
		e := tap(host.Key(key))
		if special, ok := map[rune]host.Key{'\n': host.Enter, '\x1b': host.Esc}[key]; ok {
			e.Key = special
		}
		for range 4 {
			if err := p.Tick(e).Err; err != nil {
				t.Fatal(err)
			}
			e = host.Event{}
		}
	}
	if p.Err() != nil && !p.Stopped() {
		t.Errorf("it runs on after %v", p.Err())
	}
}

func languageListings(f *testing.F) (listings []string) {
	paths, _ := filepath.Glob("testdata/language/*.txt")
	for _, path := range paths {
		for _, text := range strings.Split("\n"+testrig.Read(f, path), "\n== ")[1:] {
			_, text, _ = strings.Cut(text, "\n")
			text, _, _ = strings.Cut(text, "\n--\n")
			text, _, _ = strings.Cut(text, "\n>")
			listings = append(listings, text)
		}
	}
	return listings
}

// FuzzProgramBlock runs any bytes as a program with its variables, and again as a file for it to load.
func FuzzProgramBlock(f *testing.F) {
	for _, text := range languageListings(f) {
		program := tape.Files(blocksOf(f, text))[0].Data
		f.Add(program, uint16(len(program)), "1\nlist\n")
	}
	f.Fuzz(func(t *testing.T, data []byte, programSize uint16, keys string) {
		blocks := tape.File{Header: tape.Header{Length: uint16(len(data)), Param2: programSize}, Data: data}.Blocks()
		for kind := range tape.Code + 1 {
			blocks = append(blocks, fileOf(kind, "p", programSize, data...)...)
		}
		exercise(t, blocks, keys)
	})
}

// FuzzPokes runs those programs after changes to the system variables and to their own text.
func FuzzPokes(f *testing.F) {
	var programs [][]tape.Block
	for i, text := range languageListings(f) {
		pokes := "1 FOR z=1 TO LEN p$-1 STEP 2: POKE 23552+CODE p$(z)+(z>8)*200,CODE p$(z+1): NEXT z\n"
		programs = append(programs, blocksOf(f, pokes+text))
		f.Add(uint8(i), []byte{byte(75 + i), byte(i * 37)}, "1\nlist\n")
	}
	f.Fuzz(func(t *testing.T, which uint8, pokes []byte, keys string) {
		program := tape.Files(programs[int(which)%len(programs)])[0].Data
		pokes = pokes[:min(len(pokes), 40)]
		data := append(append(program[:len(program):len(program)], 'P', byte(len(pokes)), 0), pokes...)
		exercise(t, tape.File{Header: tape.Header{Length: uint16(len(data)), Param2: uint16(len(program))}, Data: data}.Blocks(), keys)
	})
}
