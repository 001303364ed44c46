// Package screen is the display of a 48K ZX Spectrum, driven by the statements
// of Sinclair BASIC. It leaves the same bytes in display memory as the ROM does.
//
//	s := screen.New()
//	s.Paper(screen.Blue)                          // PAPER 1
//	s.Cls()                                       // CLS
//	s.Print(screen.At(10, 5), screen.Text("Hi"))  // PRINT AT 10,5;"Hi";
//	s.Circle(128, 88, 40, screen.Ink(screen.Red)) // CIRCLE INK 2;128,88,40
//	png.Encode(w, s.Frame())
//
// A colour method, such as [Screen.Ink], is the permanent statement. The
// function of the same name, [Ink], is the item that lasts for one statement.
//
// Text has 22 rows of 32 columns, with (0,0) at the top left, above the two
// rows of the lower screen. Graphics have 256×176 pixels, with (0,0) at the
// bottom left of row 21. As on the real machine, each 8×8 cell has one INK and
// one PAPER.
//
// A statement that BASIC would stop with a report returns that [Report], and
// keeps what it had drawn so far. [Screen.Err] remembers the first, so a
// program may check once at its end. No argument makes a statement panic.
package screen
