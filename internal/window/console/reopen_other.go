//go:build !windows

package console

func reopen() bool { return false }
