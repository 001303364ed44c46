// Package sound is the BEEP of a 48K ZX Spectrum, rendered to samples and WAV
// files. It opens no sound device.
//
//	var tune sound.Tune
//	tune.Beep(0.5, 0) // BEEP .5,0
//	tune.Pause(10)    // PAUSE 10
//	tune.Beep(0.5, 7) // BEEP .5,7
//	sound.WriteWAV(w, tune.PCM())
//
// A tone has the very period and number of cycles that the ROM gives it, so
// high notes are as slightly out of tune as on the real machine.
//
// A host plays tunes through a [Queue], and mixes in [Pulses] for a program that
// moves the speaker itself.
package sound
