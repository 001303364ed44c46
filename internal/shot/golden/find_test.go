package golden

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
	"github.com/zxnim/zxnim/screen/host"
)

const passes, fails = "wait 1\nexpect Count", "expect nonsense"

// lay makes files in a new working folder. Content such as "-> name" makes a link.
func lay(t *testing.T, tree map[string]string) {
	t.Chdir(t.TempDir())
	for path, content := range tree {
		testrig.Write(t, path, content)
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			if os.Remove(path) != nil || os.Symlink(target, path) != nil {
				t.Skip("no symbolic links here")
			}
		}
	}
}

func TestLinksAreFollowedWithoutLooping(t *testing.T) {
	lay(t, map[string]string{
		"top/ok.zxs": passes, "top/linked": "-> ../elsewhere", "top/twice": "-> linked", "top/here": "-> .", "top/self": "-> self",
		"top/gone.zxs": "-> nowhere", "elsewhere/bad.zxs": fails, "elsewhere/back": "-> ../top",
	})
	totals, failures, notes := checkAll(false, "top", "./top/ok.zxs", "elsewhere")
	testrig.InOrder(t, filepath.ToSlash(failures), "top/gone.zxs: ", "top/linked/bad.zxs:1: expected")
	testrig.Contains(t, notes, "self: skipped")
	if totals != (Totals{Scripts: 2, Failures: 2}) {
		t.Errorf("%v: %s", totals, failures)
	}
}

func TestLitterIsPassedOver(t *testing.T) {
	lay(t, map[string]string{
		"top/ok.zxs": "snap a", "top/._ok.zxs": "\x00\x05\x16\x07", "top/.#ok.zxs": "-> me@here.12", "top/#ok.zxs#": fails, "top/ok.zxs~": fails,
		"top/more/b.zxs": passes,
	})
	check("top", true)
	all, _ := filepath.Glob("top/*")
	for _, paths := range [][]string{{"top"}, {"top/*"}, all, {"top/ok.golden", "top/ok.zxs", "top/more"}, {"top/*.zxs", "top/m*"}} {
		if totals, failures, _ := checkAll(false, paths...); totals != (Totals{Scripts: 2, Snaps: 1}) {
			t.Errorf("%q: %v: %s", paths, totals, failures)
		}
	}
}

func TestAPathThatChecksNothingFails(t *testing.T) {
	lay(t, map[string]string{"ok.zxs": passes, "._ok.zxs": "", "bad.txt": fails, "art/logo.png": "", "old.golden/a.scr": "", "other": ""})
	for paths, want := range map[string]string{
		"ok.zxs art":     "art: found no .zxs script",
		"ok.zxs bad.txt": "bad.txt:1: expected",
		"[bo]*.*":        "bad.txt:1: expected",
		"ok.zxs z*":      "z*: ",
		"art/*":          "logo.png: it checks nothing",
		"._ok.zxs":       "found no .zxs script",
		"old.golden":     "found no .zxs script",
	} {
		if totals, failures, _ := checkAll(false, strings.Fields(paths)...); totals.Failures != 1 || !strings.Contains(failures, want) {
			t.Errorf("%s: %v: %s", paths, totals, failures)
		}
	}
}

func TestAnUnreadableFolderStopsNothingElse(t *testing.T) {
	lay(t, map[string]string{"a/1.zxs": passes, "b/2.zxs": passes, "c/3.zxs": passes})
	var got []string
	Find([]string{"."}, func(found Found) {
		got = append(append(got, found.Script), found.Result.Failures...)
		_ = os.RemoveAll("b") // it has been listed by now, and unlike a mode this stops root too
	})
	testrig.InOrder(t, strings.Join(got, "\n"), "1.zxs", "\nb: ", "3.zxs")
}

// The first script cannot end until the last has begun, and the last cannot end
// until the first has been reported.
func TestResultsComeInOrderWhileLaterScriptsRun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	lay(t, map[string]string{"a.zxs": "start --seed 2\n" + fails, "b.zxs": fails, "c.zxs": "start --seed 3\n" + fails})
	lastBegun, firstReported := make(chan bool), make(chan bool)
	begin, reported := sync.OnceFunc(func() { close(lastBegun) }), sync.OnceFunc(func() { close(firstReported) })
	app := testrig.Toy()
	app.New = func(env host.Env) (host.Program, error) {
		switch env.Seed {
		case 2:
			<-lastBegun
		case 3:
			begin()
			<-firstReported
		}
		return testrig.Toy().New(env)
	}
	order := ""
	Checker{App: app}.CheckAll([]string{"."}, func(r Result) {
		order += r.Failures[0][:1]
		reported()
	})
	if order != "abc" {
		t.Errorf("the results came as %s", order)
	}
}

// Ten times the scripts should take ten times as long.
func BenchmarkManyScripts(b *testing.B) {
	for _, scripts := range []int{1_000, 10_000} {
		dir := b.TempDir()
		for i := range scripts {
			testrig.Write(b, filepath.Join(dir, fmt.Sprint(i, scriptExt)), passes)
			testrig.Write(b, filepath.Join(dir, fmt.Sprint(i, folderExt), "a.txt"), "")
		}
		b.Run(fmt.Sprint(scripts, " scripts"), func(b *testing.B) {
			for b.Loop() {
				checkAll(false, dir)
			}
		})
	}
}
