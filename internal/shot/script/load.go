package script

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// program returns the app that a load line names. It reads each file only once, so a
// script plays what was checked. An empty name stands for BASIC with no program.
func (s *Script) program(name string) (host.App, error) {
	if name == "" {
		return basic.Load("", nil)
	}
	path := s.locate(name)
	if app, known := s.programs[path]; known {
		return app, nil
	}
	data, err := listing.ReadFile(path)
	if err != nil {
		return host.App{}, err
	}
	s.programs[path], err = basic.Load(path, data)
	return s.programs[path], err
}

// locate returns the path of a file that the script names, which leads from its own folder.
func (s *Script) locate(name string) string {
	path := filepath.FromSlash(name)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(s.name), path)
}

func (s *Script) readFile(name string) ([]byte, error) { return listing.ReadFile(s.locate(name)) }

// Files returns the paths of the programs that the script loads.
func (s *Script) Files() []string { return slices.Sorted(maps.Keys(s.programs)) }

// Warnings returns those of the programs that the script loads.
func (s *Script) Warnings() (all []error) {
	for _, path := range s.Files() {
		all = append(all, s.programs[path].Warnings...)
	}
	return all
}

// Loads reports whether the script has a load line, and so runs BASIC.
func (s *Script) Loads() bool { return s.loads }
