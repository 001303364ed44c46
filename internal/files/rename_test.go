package files

import (
	"errors"
	"io/fs"
	"os"
	"testing"
	"time"
)

func TestARefusedRenameIsRetried(t *testing.T) {
	for _, c := range []struct {
		cause, want error
		refusals    int
		least, most time.Duration
	}{
		{windowsSharingViolation, nil, 3, time.Millisecond, 10 * time.Millisecond},
		{windowsAccessDenied, windowsAccessDenied, 1000, 2 * time.Second, 3 * time.Second},
		{fs.ErrNotExist, fs.ErrNotExist, 1, 0, 0},
	} {
		var waited time.Duration
		err := retry(func() error {
			c.refusals--
			if c.refusals < 0 {
				return nil
			}
			return &os.LinkError{Op: "rename", Err: c.cause}
		}, func(pause time.Duration) { waited += pause })
		if !errors.Is(err, c.want) || waited < c.least || waited > c.most {
			t.Errorf("%v: got %v after %v", c.cause, err, waited)
		}
	}
}
