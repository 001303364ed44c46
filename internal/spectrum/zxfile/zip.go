package zxfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// Unzip returns the one tape or snapshot in a zip, with its name. Any other
// file is returned as it is. Either is refused if it is over [MaxSize].
func Unzip(name string, data []byte) (string, []byte, error) {
	if len(data) > MaxSize {
		return "", nil, fmt.Errorf("the file is too big: the limit is %d MiB", MaxSize>>20)
	}
	if !bytes.HasPrefix(data, []byte("PK\x03\x04")) && !bytes.HasPrefix(data, []byte("PK\x05\x06")) {
		return name, data, nil
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", nil, errors.New("the zip is cut short or damaged")
	}
	member, err := onlyProgram(archive.File)
	if err != nil {
		return "", nil, err
	}
	data, err = extract(member)
	if err != nil {
		return "", nil, fmt.Errorf("cannot unpack %.80q from the zip: %w", member.Name, err)
	}
	return member.Name, data, nil
}

func onlyProgram(members []*zip.File) (only *zip.File, err error) {
	var names []string
	for _, f := range members {
		ext := strings.ToLower(path.Ext(f.Name))
		hidden := strings.HasPrefix(path.Base(f.Name), ".") // macOS adds a ._game.tap
		if !hidden && (ext == ".tap" || ext == ".tzx" || snapshotReaders[ext] != nil) {
			only, names = f, append(names, fmt.Sprintf("%.80q", f.Name))
		}
	}
	switch len(names) {
	case 0:
		return nil, errors.New("the zip holds no tape or snapshot: no .tap, .tzx, .sna, .z80 or .szx")
	case 1:
		return only, nil
	}
	return nil, fmt.Errorf("the zip holds %d tapes or snapshots: unpack it and choose one, such as %s",
		len(names), strings.Join(names[:min(len(names), 4)], " or "))
}

// extract can trust the size that the zip states, since its reader fails at one byte more.
func extract(member *zip.File) ([]byte, error) {
	const encrypted = 1
	switch {
	case member.UncompressedSize64 > MaxSize:
		return nil, fmt.Errorf("it is too big: the limit is %d MiB", MaxSize>>20)
	case member.Flags&encrypted != 0:
		return nil, errors.New("it needs a password")
	}
	r, err := member.Open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(r)
}
