package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void discard(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void quiet_alsa(void) { snd_lib_error_set_handler(discard); }
*/
import "C"

// prepareDriver stops ALSA from printing a screenful for the devices it tries and fails to open.
func prepareDriver() error {
	C.quiet_alsa()
	return nil
}
