//go:build !cgo && !windows && !darwin

package speaker

// openDevice finds nothing, because ALSA cannot be reached without cgo.
func openDevice() (device, error) { return nil, errNoDevice }
