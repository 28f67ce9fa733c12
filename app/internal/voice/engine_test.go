package voice

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dinotable/app/internal/words"
)

// installed is a computer with some programs and files.
func installed(goos string, names ...string) computer {
	has := func(name string) bool { return slices.Contains(names, name) }
	return computer{goos: goos, isFile: has, locales: livingIn(), lookPath: func(name string) (string, error) {
		if has(name) {
			return "/bin/" + name, nil
		}
		return "", exec.ErrNotFound
	}}
}

func livingIn(locales ...string) func() words.Locales {
	return func() words.Locales { return words.ParseLocales(locales...) }
}

func commandLine(t *testing.T, p program, language words.Language) string {
	t.Helper()
	argv, err := p.speak(t.Context(), utterance{language: language, gain: 1})
	require.NoError(t, err)
	return strings.Join(argv, " ")
}

func TestAMissingProgramIsNamed(t *testing.T) {
	for goos, want := range map[string]string{"darwin": `"say"`, "windows": "PowerShell", "linux": "Install espeak-ng"} {
		_, err := installed(goos).engine()
		assert.ErrorContains(t, err, want, goos)
	}
}

const macListing = `Bad News            en_US    # Hello! My name is Bad News.
Daniel              en_GB    # Hello! My name is Daniel.
Eddy (German (Germany)) de_DE    # Hallo! Ich heiße Eddy.
Ellen               nl_BE    # Hallo! Mijn naam is Ellen.
Karen               en_AU    # Hi my name is Karen
Mónica              es_ES    # ¡Hola! Me llamo Mónica.
Paulina             es_MX    # ¡Hola! Me llamo Paulina.
Samantha (Enhanced) en_US    # Hello! My name is Samantha.
Xander              nl_NL    # Hallo! Mijn naam is Xander.
`

func TestAMacSpeaksInAPlainVoiceOfTheUsersRegion(t *testing.T) {
	for _, c := range []struct {
		locale   string
		language words.Language
		want     string
	}{
		{"nl_NL\n", words.Dutch, "Xander"},
		{"en-NL", words.Dutch, "Xander"},
		{"en-US", words.Dutch, "Xander"},
		{"nl-BE", words.Dutch, "Ellen"},
		{"fr-BE", words.Dutch, "Ellen"},
		{"en-US", words.English, "Samantha (Enhanced)"},
		{"", words.English, "Samantha (Enhanced)"},
		{"en_US@rg=bezzzz", words.Dutch, "Ellen"},
		{"en_US@rg=gbzzzz", words.English, "Samantha (Enhanced)"},
		{"en-GB", words.English, "Daniel"},
		{"en-AU", words.English, "Karen"},
		{"es-ES", words.Spanish, "Mónica"},
		{"es-AR", words.Spanish, "Paulina"},
		{"de-CH", words.German, "Eddy (German (Germany))"},
	} {
		locales := func() words.Locales { return append(words.ParseLocales("en"), appleLocales(c.locale)...) }
		say := &macSay{path: "say", locales: locales, voices: macVoices(macListing)}
		assert.Equal(t, "say -v "+c.want+" -r 160 -f -", commandLine(t, program{speak: say.command}, c.language), c.locale)
	}
}

func TestNoVoiceReadsALanguageThatIsNotItsOwn(t *testing.T) {
	_, err := nearest(macVoices("Anna de_DE # Hallo!\nDaniel en_GB # Hello!"), words.Dutch, nil)
	assert.ErrorIs(t, err, errNoVoice)
}
