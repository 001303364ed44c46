//go:build !linux && !darwin

package save

// lockFolder does nothing where a folder cannot be locked. Two windows can then
// lose a change only by saving in the same few milliseconds.
func lockFolder(string) (unlock func()) { return func() {} }
