package page

import "github.com/zxnim/zxnim/screen/host"

// Answer does nothing in a browser, where no program is asked for its site.
func Answer(host.App) {}
