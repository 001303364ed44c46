//go:build !js

package main

import (
	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// loadProgram returns the app for a file that holds a Spectrum program.
func loadProgram(path string) (host.App, error) {
	data, err := listing.ReadFile(path)
	if err != nil {
		return host.App{}, err
	}
	return basic.Load(path, data)
}
