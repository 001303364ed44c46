package golden

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"
)

// owners holds the script or test that first asked for each golden in this process.
// A key is in lower case, since macOS and Windows do not tell names apart by it.
var owners sync.Map

// claim refuses a golden that is another's. Two that shared one would both
// update it, and then one would always fail.
func claim(base, owner string) error {
	path, err := filepath.Abs(base)
	if err != nil {
		return err
	}
	if first, _ := owners.LoadOrStore(strings.ToLower(path), owner); first != owner {
		return fmt.Errorf("%s and %s would share the golden %s: rename one of them", first, owner, base)
	}
	return nil
}
