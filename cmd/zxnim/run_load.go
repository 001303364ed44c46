//go:build !js

package main

import (
	"errors"
	"fmt"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// loadProgram returns the app for a file that holds a BASIC program.
func loadProgram(path string) (host.App, error) {
	data, err := listing.ReadFile(path)
	if err != nil {
		return host.App{}, err
	}
	return loadBASIC(path, data)
}

// loadBASIC is basic.Load, but refuses a tape whose BASIC only loads machine code.
func loadBASIC(path string, data []byte) (host.App, error) {
	app, err := basic.Load(path, data)
	if err != nil || !tape.IsTAP(data) && !tape.IsTZX(data) {
		return app, err
	}
	if report := openingReport(app); errors.Is(report, basic.ErrMachineCode) {
		return host.App{}, fmt.Errorf("%w: it is a machine-code program, and zxnim runs only BASIC", report)
	}
	return app, nil
}

// openingReport returns the failure, if any, with which a program stops in its first half
// minute, before it has asked for anything but a key to go on.
func openingReport(app host.App) error {
	program, err := app.New(host.Env{Seed: 1})
	if err != nil {
		return err
	}
	p := program.(*basic.Program)
	for range 30 * screen.TicksPerSecond {
		e := host.Event{}
		if p.Settled() {
			e.Kind = host.Click
		}
		if p.Stopped() && p.Settled() {
			break
		}
		p.Tick(e)
	}
	return p.Err()
}
