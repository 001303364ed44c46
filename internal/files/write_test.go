package files

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestADurableWriteSyncsTheFileAndThenTheFolderThatItWasRenamedIn(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("elsewhere", 0o777); err != nil {
		t.Fatal(err)
	}
	target := filepath.Join("elsewhere", "save")
	if err := os.Symlink(target, "link"); err != nil {
		t.Skip(err)
	}
	var synced []string
	syncFile = func(f *os.File) error {
		written, _ := os.ReadFile(target)
		if isTemporary(filepath.Base(f.Name())) {
			synced = append(synced, "draft "+string(written))
		} else {
			synced = append(synced, filepath.Clean(f.Name())+" "+string(written))
		}
		return nil
	}
	defer func() { syncFile = (*os.File).Sync }()
	err := errors.Join(Write("link", []byte("old")), WriteDurably("link", []byte("new")))
	if want := []string{"draft old", "elsewhere new"}; err != nil || !slices.Equal(synced, want) {
		t.Errorf("synced %q with %v, want %q", synced, err, want)
	}
}
