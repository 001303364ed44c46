package window

// Away from Linux, oto reports a missing device quietly enough.

func checkSoundDevice() error { return nil }

func quietLibraries() (restore func()) { return func() {} }
