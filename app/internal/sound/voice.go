package sound

import "dinotable/assets"

// VoiceOf is the call of the dinosaur in a picture. Anything else is silent.
func VoiceOf(picture assets.Picture) Effect { return voices[picture] }

var voices = map[assets.Picture]Effect{}
