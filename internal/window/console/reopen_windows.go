package console

import (
	"os"

	"golang.org/x/sys/windows"
)

var allocConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AllocConsole")

// reopen reports whether it has made a console. Streams that lead to a file or a
// pipe are left as they are.
func reopen() bool {
	lostIn, lostOut, lostErr := isLost(os.Stdin), isLost(os.Stdout), isLost(os.Stderr)
	if !lostOut && !lostErr {
		return false
	}
	made, _, _ := allocConsole.Call()
	if made == 0 {
		return false
	}
	attach := func(stream **os.File, lost bool, device string) {
		if !lost {
			return
		}
		if file, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = file
		}
	}
	attach(&os.Stdin, lostIn, "CONIN$")
	attach(&os.Stdout, lostOut, "CONOUT$")
	attach(&os.Stderr, lostErr, "CONOUT$")
	return lostIn && lostOut
}

// isLost asks only what kind of handle it is, which fails for one of a console that has gone.
func isLost(file *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(file.Fd()))
	return err != nil || kind == windows.FILE_TYPE_UNKNOWN
}
