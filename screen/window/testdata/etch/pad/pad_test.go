package pad

import (
	"testing"

	"github.com/zxnim/zxnim/screen/screentest"
)

func TestScreens(t *testing.T) { screentest.Scripts(t, App, "testdata") }
