package voice

import (
	"context"

	"dinotable/app/internal/words"
)

// engine is a way to speak, set a little slower than usual for young ears.
// The Narrator makes one call at a time, so none needs a lock.
type engine interface {
	// say returns once the text has been spoken, or has been silenced because ctx ended.
	say(ctx context.Context, text string, language words.Language) error
}

// computer is what decides the engine.
type computer struct {
	goos     string
	lookPath func(program string) (string, error)
	isFile   func(path string) bool
	locales  func() words.Locales
}

// find returns the path of the first of some programs that is installed, or "".
func (c computer) find(programs ...string) string {
	for _, program := range programs {
		if path, err := c.lookPath(program); err == nil {
			return path
		}
	}
	return ""
}

func (c computer) engine() (engine, error) {
	switch c.goos {
	case "darwin":
		if path := c.find("say"); path != "" {
			return program{speak: (&macSay{path: path, locales: macLocales(c.locales)}).command}, nil
		}
		return nil, errNoSay
	case "windows":
		if path := c.find("powershell.exe"); path != "" {
			return &sapi{argv: sapiCommand(path), locales: c.locales}, nil
		}
		return nil, errNoPowerShell
	default:
		if engines := c.linuxEngines(); len(engines) > 0 {
			return engines, nil
		}
		return nil, errNoEspeak
	}
}
