package browser

import (
	"encoding/hex"
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"unicode/utf8"
)

// hexMark begins an item that holds bytes in hexadecimal. A browser stores only text.
const hexMark = "hex:"

var errBlocked = errors.New("this browser's storage is blocked or full")

// storage is the store.Medium in a browser: an item of localStorage.
type storage struct{ key string }

func (s storage) Read() ([]byte, error) {
	item := bridge.Call("readItem", s.key)
	switch {
	case item.IsUndefined():
		return nil, errBlocked
	case item.IsNull():
		return nil, fs.ErrNotExist
	}
	text := item.String()
	if digits, marked := strings.CutPrefix(text, hexMark); marked {
		if data, err := hex.DecodeString(digits); err == nil {
			return data, nil
		}
	}
	return []byte(text), nil
}

func (s storage) Write(data []byte) error {
	text := string(data)
	// A byte order mark would be lost on the way to JavaScript.
	if !utf8.Valid(data) || strings.HasPrefix(text, hexMark) || strings.HasPrefix(text, "\uFEFF") {
		text = hexMark + hex.EncodeToString(data)
	}
	if !bridge.Call("writeItem", s.key, text).Bool() {
		return errBlocked
	}
	return nil
}

// inherit copies what is stored under another key, unless this one has ever been used.
func (s storage) inherit(former storage) {
	_, err := s.Read()
	_, asideErr := s.aside(1).Read()
	if data, formerErr := former.Read(); formerErr == nil && errors.Is(err, fs.ErrNotExist) && asideErr != nil {
		_ = s.Write(data) // the player is told when the program next saves
	}
}

func (s storage) aside(n int) storage { return storage{s.key + ".damaged-" + strconv.Itoa(n)} }

func (s storage) SetAside() (name, path string, err error) {
	data, err := s.Read()
	for n := 1; err == nil; n++ {
		aside := s.aside(n)
		_, err = aside.Read()
		if errors.Is(err, fs.ErrNotExist) {
			err = aside.Write(data)
			if err == nil {
				bridge.Call("removeItem", s.key)
			}
			return aside.key, "", err
		}
	}
	return "", "", err
}

// Lock does nothing: localStorage has no lock, and a tab's read and write are microseconds apart.
func (storage) Lock() (unlock func()) { return func() {} }
