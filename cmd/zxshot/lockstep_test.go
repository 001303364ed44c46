//go:build linux

package main

import (
	"encoding/json"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen"
)

// BenchmarkAgainstTheROM times two whole processes on the same tape: zxshot, and the recorder
// that runs the ROM in an emulator. ZXNIM_ROM must name a 48K ROM image.
func BenchmarkAgainstTheROM(b *testing.B) {
	rom := os.Getenv("ZXNIM_ROM")
	if rom == "" {
		b.Skip("ZXNIM_ROM does not name a ROM image")
	}
	program, dir := build(b)
	lockstep, scr := filepath.Join(dir, "lockstep"), filepath.Join(dir, "speed.scr")
	measure(b, testrig.Need(b, "gcc"), 2, 0, "-O2", "-o", lockstep, "../../internal/spectrum/interp/testdata/lockstep.c", "-lz80ex", "-lz")
	font := screen.New().Font()
	var glyphs strings.Builder
	for _, glyph := range font {
		glyphs.Write(glyph[:])
	}
	fontPath := testrig.Write(b, filepath.Join(dir, "font"), glyphs.String())

	listings, _ := filepath.Glob("../../screen/basic/testdata/speed/*.bas")
	for _, listing := range listings {
		b.Run(filepath.Base(listing), func(b *testing.B) {
			tap := filepath.Join(b.TempDir(), "speed.tap")
			measure(b, program, 2, 0, "convert", listing, "-o", tap)
			start, theirScreen := time.Now(), filepath.Join(dir, "rom.scr")
			out, err := exec.Command(lockstep, "-n", "99999999", "-f", fontPath, "-o", theirScreen, rom, tap).Output()
			theirs := time.Since(start)
			var recording struct{ Report string }
			if err != nil || json.Unmarshal(out, &recording) != nil || recording.Report != "0" {
				b.Fatalf("%v: %.200s", err, out)
			}
			for b.Loop() {
				measure(b, program, 2, 0, "take", tap, "-o", scr)
			}
			b.ReportMetric(float64(theirs)*float64(b.N)/float64(b.Elapsed()), "×lockstep")
			if topThird(b, scr) != topThird(b, theirScreen) {
				b.Error("the two screens differ")
			}
		})
	}
}

// topThird sums the pixels of a screen's first eight rows, which leaves out its report.
func topThird(b *testing.B, path string) uint32 {
	return crc32.ChecksumIEEE([]byte(testrig.Read(b, path))[:8*8*screen.Cols])
}
