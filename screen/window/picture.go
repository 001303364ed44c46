//go:build !js

package window

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/zxnim/zxnim/internal/files"
)

// savePicture writes a screenshot under a new name in the current folder. A
// program started from an icon may be unable to, so it falls back to the home folder.
func savePicture(png []byte) (notice string) {
	var firstErr error
	for _, folder := range []func() (string, error){os.Getwd, os.UserHomeDir} {
		dir, err := folder()
		if err == nil {
			path := unusedName(filepath.Join(dir, time.Now().Format("zxnim-20060102-150405")))
			if err = errors.Unwrap(files.Write(path, png)); err == nil {
				return "Picture saved as " + path
			}
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	return "The picture was not saved: " + firstErr.Error() + "."
}

func unusedName(base string) string {
	name := base + ".png"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.png", base, n)
	}
}
