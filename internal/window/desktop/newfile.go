//go:build !js

package desktop

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/window/store"
)

// saveNew writes a picture or a script under a new name in the current folder,
// and returns what to tell the player. A program that was started from an icon
// may be unable to write there, so it falls back to the home folder.
func saveNew(program, what, extension string, data []byte) (notice string) {
	name := store.FolderName(program) + time.Now().Format("-20060102-150405")
	var firstErr error
	for _, folder := range []func() (string, error){os.Getwd, os.UserHomeDir} {
		dir, err := folder()
		if err == nil {
			path := unusedName(filepath.Join(dir, name), extension)
			if err = errors.Unwrap(files.Write(path, data)); err == nil {
				return what + " saved as " + path
			}
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return notSaved(what, firstErr)
}

func notSaved(what string, cause error) string {
	return fmt.Sprintf("The %s was not saved: %v.", strings.ToLower(what), cause)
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
