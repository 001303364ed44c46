package art

import (
	"testing"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
	"github.com/zxnim/zxnim/screen/screentest"
)

// still is a program that only shows a picture.
type still struct{ screen *screen.Screen }

func (still) Tick(host.Event) host.Output { return host.Output{} }
func (s still) Screen() *screen.Screen    { return s.screen }
func (still) Settled() bool               { return true }

func TestCover(t *testing.T) {
	for name, draw := range map[string]func(*screen.Screen){"loading": Loading, "icon": Icon} {
		s := screen.New()
		draw(s)
		screentest.Start(t, host.App{Name: name, New: func(host.Env) (host.Program, error) { return still{s}, nil }}).Snap(name)
	}
}
