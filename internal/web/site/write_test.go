//go:build !js

package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/internal/web/site/page"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openZip(t *testing.T, path string) fs.FS {
	t.Helper()
	data := testrig.Read(t, path)
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	must(t, err)
	return archive
}

// contents returns what can be read of a folder's files, through any links.
func contents(t *testing.T, folder fs.FS) map[string][]byte {
	t.Helper()
	entries, err := fs.ReadDir(folder, ".")
	must(t, err)
	all := map[string][]byte{}
	for _, entry := range entries {
		all[entry.Name()], _ = fs.ReadFile(folder, entry.Name())
	}
	return all
}

func holds(t *testing.T, folder fs.FS, want map[string][]byte) {
	t.Helper()
	if got := contents(t, folder); !maps.EqualFunc(got, want, bytes.Equal) {
		t.Errorf("got %q, want other content or %q", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

// writtenBefore returns a folder that holds an earlier release.
func writtenBefore(t *testing.T) (dir string) {
	dir = t.TempDir()
	old, _ := release("released wasm")
	must(t, old.Write(dir))
	return dir
}

// refuses checks that writing a site fails with those words, and changes nothing in a folder.
func refuses(t *testing.T, s Site, path, dir, words string) {
	t.Helper()
	before := contents(t, os.DirFS(dir))
	if err := s.Write(path); err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want %q", err, words)
	}
	holds(t, os.DirFS(dir), before)
}

func TestANewReleaseReplacesOnlyTheOldOne(t *testing.T) {
	dir := writtenBefore(t)
	next, _ := release("new")
	want := maps.Clone(next.Files)
	for _, name := range []string{"CNAME", "zxnim-notes.js", "zxnim-" + page.Digest([]byte("mine")) + ".png"} {
		want[name] = []byte("mine")
		testrig.Write(t, filepath.Join(dir, name), "mine")
	}
	for _, name := range []string{page.Index, page.Worker} { // as git checks them out on Windows
		path := filepath.Join(dir, name)
		testrig.Write(t, path, strings.ReplaceAll(testrig.Read(t, path), "\n", "\r\n"))
	}
	must(t, next.Write(dir))
	holds(t, os.DirFS(dir), want)
}

func TestAnotherProgramsSiteIsLeftAlone(t *testing.T) {
	dir := writtenBefore(t)
	refuses(t, siteOf("Popeye", "cartoon", "new"), dir, dir, `another program, named "Tom & Jerry"`)
	dir = t.TempDir()
	must(t, siteOf("game", "a", "wasm").Write(dir))
	refuses(t, siteOf("game", "b", "wasm"), dir, dir, "another program")
}

func TestAnEditedFileIsLeftAlone(t *testing.T) {
	next, _ := release("new")
	for name, edit := range map[string]*strings.Replacer{
		page.Index:    strings.NewReplacer("</main>", "</main><p>By me"),
		page.Manifest: strings.NewReplacer("standalone", "fullscreen"),
		page.Worker:   strings.NewReplacer("3000", "9000"),
	} {
		dir := writtenBefore(t)
		path := filepath.Join(dir, name)
		testrig.Write(t, path, edit.Replace(testrig.Read(t, path)))
		refuses(t, next, dir, dir, name+" was not written by zxnim, or has been changed")
	}
}

func TestAUsersOwnFileIsLeftAlone(t *testing.T) {
	site, _ := release("code")
	for name := range site.Files {
		dir := t.TempDir()
		testrig.Write(t, filepath.Join(dir, name), `{"name": "mine"}`)
		refuses(t, site, dir, dir, name+" was not written by zxnim")
	}
}

func TestTheTargetOfALinkIsLeftAlone(t *testing.T) {
	next, _ := release("new")
	for _, name := range []string{page.Index, page.Manifest} {
		dir := writtenBefore(t)
		link, target := filepath.Join(dir, name), filepath.Join(t.TempDir(), name)
		must(t, os.Rename(link, target))
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err) // Windows may not allow a link
		}
		refuses(t, next, dir, dir, name+" is a link")
		must(t, os.Remove(target))
		refuses(t, next, dir, dir, name+" is a link")
	}
}

func TestALedgerCannotHaveOtherFilesRemoved(t *testing.T) {
	dir := t.TempDir()
	notes := testrig.Write(t, filepath.Join(dir, "notes.txt"), "mine")
	must(t, newSite("Tom & Jerry", "cartoon", map[string][]byte{"notes.txt": []byte("mine")}).Write(dir))
	next, _ := release("new")
	must(t, next.Write(dir))
	testrig.Read(t, notes)
}

func TestAZipReplacesOnlyItsOwn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "out")
	path := filepath.Join(dir, "game.ZIP")
	old, _ := release("old")
	next, _ := release("new")
	must(t, old.Write(path))
	must(t, next.Write(path))
	holds(t, openZip(t, path), next.Files)
	refuses(t, siteOf("Popeye", "cartoon", "new"), path, dir, "another program")

	old.Files["notes.txt"] = []byte("added by hand")
	must(t, old.Write(path))
	refuses(t, next, path, dir, "notes.txt was not written by zxnim")
	refuses(t, next, testrig.Write(t, path, "not a zip"), dir, "cannot be read")
}
