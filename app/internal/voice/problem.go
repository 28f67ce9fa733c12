package voice

import "dinotable/app/internal/words"

const (
	errNoSay        words.Problem = "sound.no_say"
	errNoPowerShell words.Problem = "sound.no_powershell"
	errNoEspeak     words.Problem = "sound.no_espeak"
	errNoVoice      words.Problem = "sound.no_voice"
	errFailed       words.Problem = "sound.failed"
)
