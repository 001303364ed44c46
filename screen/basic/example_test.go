package basic_test

import (
	"fmt"
	"strings"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

func Example() {
	app := basic.App("Thirds", func(m *basic.Machine) {
		n := m.InputNumber(screen.Text("Number? "))         // INPUT "Number? ";n
		m.Print(screen.Text("A third is "), basic.Num(n/3)) // PRINT "A third is ";n/3;
	})

	// window.Main(app) would run it for a person.
	run := screentest.Start(nil, app)
	defer run.Close()
	run.Type("100")
	run.Key(host.Enter)
	run.Settle()
	rows := strings.Split(run.Screen().Text(), "\n")
	fmt.Println(rows[0])
	fmt.Println(rows[23])
	// Output:
	// A third is 33.333333
	// 0 OK, 0:1
}

func ExampleStr() {
	fmt.Println(basic.Str(42), basic.Str(0.5), basic.Str(0.05), basic.Str(123456789))
	// Output: 42 0.5 .05 1.2345679E+8
}
