package host_test

import (
	"fmt"
	"image"
	"log"
	"strconv"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// tally has one button, and a count that every window shares.
type tally struct {
	display *screen.Screen
	saved   []byte
}

func addOne(stored []byte) []byte {
	count, _ := strconv.Atoi(string(stored)) // nothing stored counts as 0
	return []byte(strconv.Itoa(count + 1))
}

func (t *tally) Controls() []host.Control {
	return []host.Control{{Name: "Add", Key: 'a', Area: image.Rect(0, 0, 5, 3)}}
}

func (t *tally) Tick(e host.Event) (out host.Output) {
	switch {
	case e.Kind == host.Click && e.Text == "Add", e.Pressed() == 'a':
		t.saved, out.Save = addOne(t.saved), addOne // here at once, and to what is stored by then
	case e.Kind == host.Stored:
		t.saved = []byte(e.Text)
	}
	out.Err = t.display.Print(screen.At(1, 1), screen.Text("Add  "+string(t.saved)))
	return out
}

func (t *tally) Screen() *screen.Screen { return t.display }
func (t *tally) Settled() bool          { return true }

func ExampleController() {
	app := host.App{
		Name: "Tally",
		New:  func(env host.Env) (host.Program, error) { return &tally{screen.New(), env.Saved}, nil },
	}

	run, err := host.Start(app, host.Env{Saved: []byte("2")})
	if err != nil {
		log.Fatal(err)
	}
	click, _ := run.Find("Add")
	save := run.Tick(click).Save
	fmt.Printf("%s\n", save([]byte("10"))) // as if another window had counted to 10 meanwhile
	// Output: 11
}
