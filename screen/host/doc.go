// Package host says what a program for the Spectrum's display is, and runs one.
//
// An [App] describes a program and starts runs of it. A run is a [Program]: fifty
// times a second it is given one [Event], draws on its screen, and returns an
// [Output]. It reads no clock, file or device of its own. Everything that it
// depends on arrives in its [Env] or in an Event, so the same input always gives
// the same bytes, in a window, in a browser and in a test.
//
// Package window runs an App for a person, package screentest runs one under
// go test, and package basic makes a Program from code that is written as BASIC
// is. All three step it with a [Runner].
package host
