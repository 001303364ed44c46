package cli

import "runtime/debug"

// releaseVersion is set by the linker in a release build.
var releaseVersion string

// version returns the release, or else the module version that Go recorded.
// A build that has neither, such as go run's, is "devel".
func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
