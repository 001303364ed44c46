// Zxnim is the game of Nim on a ZX Spectrum's display. It plays in a window, in
// a terminal (zxnim text) and in a browser (zxnim web).
package main
