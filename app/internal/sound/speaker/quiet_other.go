//go:build !linux

package speaker

// quietDriver has nothing to do: only ALSA chatters.
func quietDriver() {}
