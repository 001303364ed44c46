package script

import (
	"path/filepath"
	"testing"

	"github.com/zxnim/zxnim/internal/rig"
)

func TestARecordingReplacesOnlyARecording(t *testing.T) {
	for content, replaced := range map[string]bool{"": true, recordingMark + "\nstart": true, sample: false} {
		path := rig.Write(t, filepath.Join(t.TempDir(), "bug.zxs"), content)
		file, err := Create(path)
		if err == nil {
			err = file.Close()
		}
		if (err == nil) != replaced || (rig.Read(t, path) == "") != replaced {
			t.Errorf("%q: error %v", content, err)
		}
	}
}
