// Package workbench is the Go half of the page in which BASIC is written, run and looked
// into. It knows no browser. The other half is in assets/web/workbench.
package workbench

import (
	_ "embed"
	"strings"

	"github.com/zxnim/zxnim/docs"
	"github.com/zxnim/zxnim/internal/files"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen"
)

// help has a row for each keyword, in the order of their codes.
//
//go:embed help.txt
var help string

// checker is run after each change that a pupil makes, and takes a Spectrum 20 seconds.
const checker = "examples/teach-it-nim.bas"

// examples are the files of docs.Listings, in the order in which they are offered.
var examples = []string{"examples/first.bas", "tower/tower.bas", "sticks.bas", checker, "examples/matchbox.bas"}

// Stock is what the page is given when it opens.
type Stock struct {
	Help     map[byte]string `json:"help"` // by a keyword's code: its form, " — " and what it does
	Font     screen.Font     `json:"font"` // from the space
	Examples []Example       `json:"examples"`
}

// Example is one of the manual's listings. Its first row is "# Name: what it is."
type Example struct {
	Program
	ID    string `json:"id"` // for a link, as in ?workbench=tower
	About string `json:"about"`
	Fast  bool   `json:"fast"` // whether it opens with Fast on
}

// NewStock gathers the Stock.
func NewStock() Stock {
	s := Stock{Help: map[byte]string{}, Font: screen.New().Font()}
	for i, row := range strings.Split(strings.TrimSpace(help), "\n") {
		s.Help[token.First+byte(i)] = row
	}
	for _, file := range examples {
		text, _ := docs.Listings.ReadFile(file) // a test runs each
		heading, _, _ := strings.Cut(string(text), "\n")
		name, about, _ := strings.Cut(strings.TrimPrefix(heading, "# "), ": ")
		s.Examples = append(s.Examples, Example{Program{Name: name, Text: string(text)}, files.Stem(file), about, file == checker})
	}
	return s
}
