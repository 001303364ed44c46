package golden

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

func hear(ticks ...[]int32) *snapshot {
	var heard Sounds
	for _, edges := range ticks {
		heard.Hear(host.Output{Edges: edges})
	}
	return &snapshot{pulses: heard.pulses}
}

func TestAnyChangeToTheEdgesIsCaughtButNotWhenTheyBegin(t *testing.T) {
	want := hear([]int32{0, 35000}, []int32{0})
	for message, got := range map[string]*snapshot{
		"":                    hear(nil, []int32{40000}, []int32{5000, 40000}, nil),
		"silent, was 3 edges": hear(nil),
		"1 edge, was":         hear([]int32{7}),
		"3 edges in 0.040 s (25.0 Hz on average), was 3 edges in 0.020 s (50.0 Hz on average)": hear([]int32{0, 35000}, nil, []int32{0}),
		"as before, but at other moments": hear([]int32{0, 35001}, []int32{0}),
	} {
		if lines := strings.Join(compare(want, got).lines, "\n"); !strings.Contains(lines, message) || message == "" && lines != "" {
			t.Errorf("got %q, want %q", lines, message)
		}
	}
}

// Every later release must read this, and sum the same edges to the same number.
func TestVersion2Notes(t *testing.T) {
	const notes = "zxshot golden 2\nborder 0\nspeaker 2 4000 2965298224\n"
	var read snapshot
	heard := hear([]int32{69000}, []int32{3000})
	if err := read.parseNotes(notes); err != nil || read.pulses != heard.pulses || string(heard.notes()) != notes {
		t.Errorf("read %v and %v, and wrote %q", read.pulses, err, heard.notes())
	}
}

func TestAGoldenFromBeforeTheSpeakerWasHeardLoadsAndDiffers(t *testing.T) {
	dir := t.TempDir()
	testrig.Write(t, filepath.Join(dir, "hum.zxs"), "type o\nsettle\nsnap hum\nwait 1\nsnap quiet\n")
	check(dir, true)
	if failures, _ := check(dir, false); failures != "" {
		t.Fatal(failures)
	}
	quiet := testrig.Read(t, filepath.Join(dir, "hum.golden", "quiet.txt"))
	if quiet != "zxshot golden 1\nborder 7\n" {
		t.Errorf("with no edges, it wrote %q", quiet)
	}
	testrig.Write(t, filepath.Join(dir, "hum.golden", "hum.txt"), quiet)
	failures, _ := check(dir, false)
	testrig.Contains(t, failures, "speaker: 881 edges in 1.000 s (440.0 Hz on average), was silent")
}
