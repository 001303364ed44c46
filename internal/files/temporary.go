package files

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// staleAfter is far longer than any write goes without touching its file.
const staleAfter = time.Hour

func temporaryName(n uint64) string { return fmt.Sprintf(".zxnim-%016x.tmp", n) }

// isTemporary reports whether temporaryName could have made a name.
func isTemporary(name string) bool {
	digits := strings.TrimSuffix(strings.TrimPrefix(name, ".zxnim-"), ".tmp")
	n, err := strconv.ParseUint(digits, 16, 64)
	return err == nil && name == temporaryName(n)
}

// RemoveStale removes the temporary files that killed writers left in a folder.
// It spares any that changed in the last hour, since another process may be
// writing it. A file that cannot be removed does no harm, so there is no error.
func RemoveStale(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !isTemporary(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
