package screen_test

import (
	"fmt"
	"image/png"
	"io"
	"log"
	"strings"

	"github.com/zxnim/zxnim/screen"
)

func Example() {
	s := screen.New()
	s.Border(screen.Blue)
	s.Paper(screen.Yellow)
	s.Cls()
	s.Print(screen.At(10, 13), screen.Flash(1), screen.Text("HELLO"))
	s.Circle(124, 92, 40, screen.Ink(screen.Red))
	if err := s.Err(); err != nil {
		log.Fatal(err)
	}
	if err := png.Encode(io.Discard, s.Frame()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(s.Frame().Bounds())
	// Output: (0,0)-(320,240)
}

func ExampleScreen_Print() {
	s := screen.New()
	// PRINT "Tea",INK 2;"£1"'TAB 4;"▚▚▚";
	s.Print(screen.Text("Tea"), screen.Comma(), screen.Ink(screen.Red), screen.Text("£1"),
		screen.Newline(), screen.Tab(4), screen.Text("▚▚▚"))
	fmt.Println(strings.TrimSpace(s.Text()))
	// Output:
	// Tea             £1
	//     ▚▚▚
}

// A cell has one INK, so a point recolours its neighbours.
func ExampleScreen_Plot() {
	s := screen.New()
	s.Plot(0, 0, screen.Ink(screen.Red))
	s.Plot(7, 7, screen.Ink(screen.Green))
	a, _ := s.Attr(21, 0)
	fmt.Println(a.Ink())
	fmt.Println(s.Plot(0, 176))
	// Output:
	// green
	// B Integer out of range
}
