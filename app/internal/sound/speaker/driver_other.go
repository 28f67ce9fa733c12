//go:build !linux && !windows

package speaker

// prepareDriver leaves it to opening the device, which fails where there is none.
func prepareDriver() error { return nil }
