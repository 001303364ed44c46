//go:build !js

package site

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

// Write writes the site to a zip if the path ends in ".zip", and otherwise into a folder.
// It replaces or removes only what it wrote there for the same program. If anything else
// is in the way, it changes nothing.
func (s Site) Write(path string) error {
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		return s.writeZip(path)
	}
	return s.writeFolder(path)
}

func leftAlone(path string, why error) error {
	return fmt.Errorf("%s is left alone, since %w: move that away, or write the site elsewhere", path, why)
}

// names puts each file after those that it names, so that a visitor misses none while they are written.
func (s Site) names() []string {
	last := []string{page.Loader, page.Manifest, page.Index, page.Worker, ledgerFile}
	names := slices.Sorted(maps.Keys(s.Files))
	slices.SortStableFunc(names, func(a, b string) int { return slices.Index(last, a) - slices.Index(last, b) })
	return names
}

func (s Site) writeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", dir, files.Cause(err))
	}
	folder := os.DirFS(dir)
	old, err := s.claim(folder)
	if err != nil {
		return leftAlone(dir, err)
	}
	var all []files.File
	for _, name := range s.names() {
		all = append(all, files.File{Path: filepath.Join(dir, name), Data: s.Files[name]})
	}
	if err := files.WriteAll(all); err != nil {
		return err
	}
	for name := range old.Files {
		if _, current := s.Files[name]; !current && hashedNames.MatchString(name) && old.owns(folder, name) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	return err
}

// writeZip puts index.html at the top of the archive, where itch.io looks for it.
func (s Site) writeZip(path string) error {
	if err := s.claimZip(path); err != nil {
		return leftAlone(path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", filepath.Dir(path), files.Cause(err))
	}
	return files.Stream(path, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, name := range s.names() {
			header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
			header.SetMode(0o644)
			file, err := archive.CreateHeader(header)
			if err != nil {
				return err
			}
			if _, err := file.Write(s.Files[name]); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}

// claimZip is claim for an archive, all of which is replaced.
func (s Site) claimZip(path string) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && !info.Mode().IsRegular() {
		return errors.New("it is a link or a folder")
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return fmt.Errorf("it cannot be read (%w)", files.Cause(err))
	}
	defer archive.Close()
	old, err := s.claim(archive)
	if err != nil {
		return err
	}
	for _, file := range archive.File {
		if !old.owns(archive, file.Name) {
			return fmt.Errorf("its %.80s was not written by zxnim, or has been changed since", file.Name)
		}
	}
	return nil
}
