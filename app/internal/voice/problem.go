package voice

// problem is an error worded for a parent.
type problem string

func (p problem) Error() string { return string(p) }

const (
	errNoSay        problem = "No speech program was found. The \"say\" program that comes with macOS is needed."
	errNoPowerShell problem = "No speech program was found. Windows PowerShell, which comes with Windows, is needed."
	errNoEspeak     problem = "No speech program was found. Install espeak-ng, then restart the game."
	errFailed       problem = "The speech program failed. Check that this computer can play sound."
)
