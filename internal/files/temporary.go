package files

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// staleAfter is far longer than any write goes without touching its file.
const staleAfter = time.Hour

func temporaryName() string { return fmt.Sprintf(".zxnim-%016x.tmp", rand.Uint64()) }

// isTemporary also knows the first release's names, which had neither the word
// zxnim nor leading zeros.
func isTemporary(name string) bool {
	name, hidden := strings.CutPrefix(name, ".")
	name, tmp := strings.CutSuffix(name, ".tmp")
	digits := strings.TrimPrefix(name, "zxnim-")
	return hidden && tmp && len(digits) >= 8 && len(digits) <= 16 && strings.Trim(digits, "0123456789abcdef") == ""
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
