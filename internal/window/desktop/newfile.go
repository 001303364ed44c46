//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/zxnim/zxnim/internal/files"
)

// writeNew writes a file under a new name in the current folder. A program that was
// started from an icon may be unable to write there, so it falls back to the home folder.
func writeNew(name, extension string, content func(dir string) ([]byte, error)) (path string, err error) {
	writeIn := func(folder func() (string, error)) error {
		dir, err := folder()
		if err != nil {
			return err
		}
		data, err := content(dir)
		if err != nil {
			return err
		}
		path = unusedName(filepath.Join(dir, name+time.Now().Format("-20060102-150405")), extension)
		return errors.Unwrap(files.Write(path, data))
	}
	err = writeIn(os.Getwd)
	if err == nil {
		return path, nil
	}
	if homeErr := writeIn(os.UserHomeDir); homeErr != nil {
		return "", err
	}
	return path, nil
}

func unusedName(base, extension string) string {
	name := base + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", base, n, extension)
	}
}
