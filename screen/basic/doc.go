// Package basic runs a program as a 48K Spectrum does. [Load] takes a listing, a tape
// or a snapshot, and runs it on an interpreter and a Z80. [App] takes a Go function,
// which draws, asks and waits in ordinary loops, through a [Machine]:
//
//	func greet(m *basic.Machine) {
//		name := m.InputLine(screen.Text("Name? ")) // INPUT "Name? "; LINE n$
//		for m.Inkey() == "" {                      // IF INKEY$<>"" THEN STOP
//			m.Print(screen.Text(name + " ")) // PRINT n$;" ";
//			m.Beep(0.05, m.Rnd()*24)         // BEEP .05,RND*24
//		}
//	}
//
//	func main() { window.Main(basic.App("Greet", greet)) }
//
// Either gives a program for package window, for a web page and for package
// screentest. The rest of this is about Go functions.
//
// # Time
//
// Time is virtual, and is counted in T-states of the 3.5 MHz clock, so the same
// keys at the same ticks always give the same run. Each statement takes about as
// long as it does in BASIC, and most take a seventh of a tick. Go's own arithmetic
// and loops take no time. A loop that waits must call its Machine, or the tick never ends.
//
// # Stopping
//
// When the function returns, or calls [Machine.Stop], the ROM's report appears in
// the lower screen, and a key runs the program again. A statement that fails does
// not return: it stops the program until Enter, with its report on the screen and in
// [Program.Err]. Esc is BREAK. A panic ends the run with an error that names its file and line.
// Deferred calls are made in each case.
package basic
