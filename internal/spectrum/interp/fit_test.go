package interp_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zxnim/zxnim/internal/testrig"
)

var fit = flag.Bool("fit", false, "fit the times in pace.go to the recordings, and print them")

// raised is the variable that names a time to make one T-state longer, in a build of [raisable].
const raised = "ZXNIM_RAISED_TIME"

// timing is one number in a pace.go.
type timing struct {
	name  string
	value float64
	uses  []float64 // how often each recording is charged it
}

// TestFit prints each time beside the one that fits the recordings best. It also says
// how many long programs would fail if the time were 0.
func TestFit(t *testing.T) {
	if !*fit {
		t.Skip("it is a tool, which -fit runs")
	}
	long := longRecordings(t)
	all := slices.Concat(long, recordings(t, "language.jsonl", "programs.jsonl"))
	all = slices.DeleteFunc(all, func(rec recording) bool { return rec.Statements == 0 })
	if _, isChild := os.LookupEnv(raised); isChild {
		for _, rec := range all {
			fmt.Println(replay(&rec).tStates)
		}
		return
	}

	binary, timings := raisable(t, "pace.go", "../machine/pace.go")
	ours, theirs := clocks(t, binary, "", len(all)), make([]float64, len(all))
	for i, rec := range all {
		theirs[i] = float64(rec.TStates)
	}
	for k := range timings {
		timings[k].uses = clocks(t, binary, timings[k].name, len(all))
		for i := range all {
			timings[k].uses[i] -= ours[i]
		}
	}
	fmt.Printf("%-34s %8s %8s  %s\n", "time", "now", "fitted", "failures at 0")
	for k, fitted := range leastSquares(timings, ours, theirs) {
		time, failures := timings[k], 0
		for i, rec := range long {
			if !rec.keepsPace(ours[i] - time.value*time.uses[i]) {
				failures++
			}
		}
		fmt.Printf("%-34s %8.0f %8.0f  %d\n", time.name, time.value, fitted, failures)
	}
}

// raisable builds these tests with the times of some files as variables, of which [raised] raises one.
func raisable(t *testing.T, paths ...string) (binary string, all []timing) {
	folder, replaced := t.TempDir(), map[string]string{}
	for i, path := range paths {
		source, cases := testrig.Read(t, path), ""
		for _, time := range timingsIn(t, source) {
			all, cases = append(all, time), cases+fmt.Sprintf("case %q: %[1]s++\n", time.name)
		}
		head, rest, _ := strings.Cut(source, "\n")
		source = fmt.Sprintf("%s\nimport \"os\"\n%s\nfunc init() { switch os.Getenv(%q) {\n%s} }\n",
			head, strings.ReplaceAll(rest, "\nconst ", "\nvar "), raised, cases)
		replaced[path] = testrig.Write(t, filepath.Join(folder, strconv.Itoa(i)+".go"), source)
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replaced})
	binary = filepath.Join(folder, "raisable.exe")
	build := exec.Command("go", "test", "-c", "-vet=off", "-o", binary, "-overlay", testrig.Write(t, binary+".json", string(overlay)))
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary, all
}

// timingsIn returns each constant of a file, and each entry of its tables.
func timingsIn(t *testing.T, source string) (all []timing) {
	file, err := parser.ParseFile(gotoken.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	add := func(name string, value ast.Expr) {
		if number, err := strconv.ParseInt(types.ExprString(value), 0, 64); err == nil {
			all = append(all, timing{name: name, value: float64(number)})
		}
	}
	var table string
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ValueSpec:
			table = node.Names[0].Name
			add(table, node.Values[0])
		case *ast.KeyValueExpr:
			add(table+"["+types.ExprString(node.Key)+"]", node.Value)
		}
	}
	return all
}

// clocks returns what each recording takes with one time raised, or none.
func clocks(t *testing.T, binary, name string, count int) []float64 {
	child := exec.Command(binary, "-test.run", "^TestFit$", "-fit")
	child.Env = append(os.Environ(), raised+"="+name)
	out, err := child.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	tStates := make([]float64, count)
	for i, field := range strings.Fields(string(out))[:count] {
		tStates[i], _ = strconv.ParseFloat(field, 64)
	}
	return tStates
}

// leastSquares returns the times, none negative, that make the relative errors least. It
// adjusts one at a time, and a slight pull keeps those that no recording decides as they are.
func leastSquares(timings []timing, ours, theirs []float64) []float64 {
	const rounds, pull = 2000, 0.001
	fitted, ours := make([]float64, len(timings)), slices.Clone(ours)
	for k, time := range timings {
		fitted[k] = time.value
	}
	for range rounds {
		for k, time := range timings {
			size := time.value + 100
			curve := pull / (size * size)
			slope := curve * (fitted[k] - time.value)
			for i, uses := range time.uses {
				share := uses / theirs[i]
				slope, curve = slope+share*(ours[i]/theirs[i]-1), curve+share*share
			}
			step := max(-slope/curve, -fitted[k])
			fitted[k] += step
			for i, uses := range time.uses {
				ours[i] += step * uses
			}
		}
	}
	return fitted
}
