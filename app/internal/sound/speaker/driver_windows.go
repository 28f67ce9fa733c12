package speaker

import "golang.org/x/sys/windows"

var waveOutGetNumDevs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// prepareDriver asks Windows itself for a device, since there oto hides a missing one by playing to nothing.
func prepareDriver() error {
	if waveOutGetNumDevs.Find() == nil {
		if count, _, _ := waveOutGetNumDevs.Call(); uint32(count) == 0 {
			return errNoDevice
		}
	}
	return nil
}
