//go:build !js

package desktop

import (
	"strings"

	"github.com/zxnim/zxnim/internal/shot/picture"
	"github.com/zxnim/zxnim/internal/window/store"
	"github.com/zxnim/zxnim/screen/host"
)

// serve does what a tick asks.
func (s *session) serve(out host.Output) {
	s.speaker.Play(out)
	if out.Save != nil {
		s.unsaved.Send()
	}
	if out.Log != "" {
		s.terminal.Print(out.Log)
	}
	switch out.Request {
	case host.Fullscreen:
		s.fullscreenToggles++
	case host.Picture:
		s.savePicture()
	case host.CopyLink:
		s.saveLink(out)
	case host.Quit:
		s.quit = true
	default:
	}
}

func (s *session) savePicture() {
	still := picture.PNG(s.Runner.Program().Screen().Frame(), 1)
	s.save("Picture", ".png", func(string) ([]byte, error) { return still, nil })
}

// saveLink stands in for copying. Ebitengine offers no clipboard, and a window has
// no address, so the link becomes a command.
func (s *session) saveLink(out host.Output) {
	command := strings.Join(append([]string{s.name}, out.Link...), " ")
	text := strings.TrimSpace(out.LinkText+"\n"+command) + "\n"
	s.save("Text", ".txt", func(string) ([]byte, error) { return []byte(text), nil })
}

// save writes a new file, and tells the player how that went.
func (s *session) save(what, extension string, content func(dir string) ([]byte, error)) {
	path, err := writeNew(store.FolderName(s.name), extension, content)
	if err != nil {
		s.Tell(store.Notice{Text: "The " + strings.ToLower(what) + " was not saved: " + err.Error() + "."})
		return
	}
	s.Tell(store.Notice{Text: what + " saved as " + path})
}
