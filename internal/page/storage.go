//go:build js

package page

import (
	"errors"
	"fmt"
	"io/fs"
)

const storageKey = "zxnim.save"

var errBlocked = errors.New("this browser's storage is blocked or full")

// Storage is the store.Medium in a browser: an item of localStorage.
type Storage struct{}

func read(key string) ([]byte, error) {
	switch item := bridge.Call("read", key); {
	case item.IsUndefined():
		return nil, errBlocked
	case item.IsNull():
		return nil, fs.ErrNotExist
	default:
		return []byte(item.String()), nil
	}
}

func write(key string, data []byte) error {
	if !bridge.Call("write", key, string(data)).Bool() {
		return errBlocked
	}
	return nil
}

// Read implements store.Medium.
func (Storage) Read() ([]byte, error) { return read(storageKey) }

// Write implements store.Medium.
func (Storage) Write(data []byte) error { return write(storageKey, data) }

// SetAside implements store.Medium.
func (Storage) SetAside() (name, path string, err error) {
	data, err := read(storageKey)
	for n := 1; err == nil; n++ {
		name := fmt.Sprintf("%s.damaged-%d", storageKey, n)
		if _, err = read(name); errors.Is(err, fs.ErrNotExist) {
			if err = write(name, data); err == nil {
				bridge.Call("remove", storageKey)
			}
			return name, name, err
		}
	}
	return "", "", err
}

// Lock implements store.Medium. A tab's read and write are microseconds apart,
// and localStorage has no lock to take.
func (Storage) Lock() (unlock func()) { return func() {} }
