package voice

// program is a way to run the system's speech. Its command lines are fixed: the text goes to stdin.
type program struct {
	speak []string // reads the text, and exits when it has been said
	hush  []string // stops the speech, where killing speak does not
	// complaint starts a line on stderr when the program has failed yet exits as if all were well.
	complaint string
}

// sapiScript reads stdin as UTF-8 whatever the console's code page. Speak takes a string as plain text.
const sapiScript = `$ErrorActionPreference = 'Stop'; ` +
	`Add-Type -AssemblyName System.Speech; ` +
	`$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); ` +
	`$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; ` +
	`$voice.Rate = -1; ` +
	`$voice.Speak($reader.ReadToEnd())`

// choose picks the speech program of an operating system, set a little slower than usual for young ears.
func choose(goos string, lookPath func(name string) (string, error)) (program, error) {
	switch goos {
	case "darwin":
		if path, err := lookPath("say"); err == nil {
			return program{speak: []string{path, "-r", "160", "-f", "-"}}, nil
		}
		return program{}, errNoSay
	case "windows":
		if path, err := lookPath("powershell.exe"); err == nil {
			return program{speak: []string{path, "-NoProfile", "-NonInteractive", "-Command", sapiScript}}, nil
		}
		return program{}, errNoPowerShell
	default:
		if path, err := lookPath("espeak-ng"); err == nil {
			return program{
				speak:     []string{path, "--stdin", "-b", "1", "-s", "150", "-p", "60"}, // -b 1 is UTF-8
				complaint: "error:",
			}, nil
		}
		if path, err := lookPath("spd-say"); err == nil {
			return program{
				speak: []string{path, "--pipe-mode", "--wait", "--rate", "-15"},
				hush:  []string{path, "--cancel"}, // a server does the speaking, and outlives its client
			}, nil
		}
		return program{}, errNoEspeak
	}
}
