// Package screentest tests any [host.App] by what it shows and plays. It runs the
// program in virtual time with a fixed seed, and needs no window, GPU or sound
// device, so a test gives the same pixels on every run and every machine.
//
// [Scripts] plays a folder of .zxs scripts, and compares each snap in them with
// its golden: a stored picture, display memory, border and sound.
//
//	func TestScreens(t *testing.T) { screentest.Scripts(t, app, "testdata") }
//
// A script that loads a BASIC file runs that in place of the app.
//
// [Start] drives a program from Go instead, and can also make a PNG, GIF or WAV.
//
// A missing golden fails, and so does one changed pixel, attribute or tone. To
// write the goldens that are missing or out of date, run
//
//	ZXSHOT_UPDATE=1 go test ./...
//
// and look at the pictures before you commit them. A test that fails for any
// other reason updates nothing. Such reasons include a failing report that was
// not expected, and a tick that has not returned after ten seconds.
package screentest
