package voice

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"dinotable/app/internal/words"
)

// macSay is macOS's say, which is told a voice and not a language.
type macSay struct {
	path    string
	locales func() words.Locales
	voices  []voice // once they have been asked for
}

func (m *macSay) command(ctx context.Context, u utterance) ([]string, error) {
	if m.voices == nil {
		listing, err := command(ctx, []string{m.path, "-v", "?"}).Output()
		if err != nil {
			return nil, err
		}
		m.voices = macVoices(string(listing))
	}
	chosen, err := nearest(m.voices, u.language, m.locales())
	if err != nil {
		m.voices = nil // one may be installed meanwhile
		return nil, err
	}
	return []string{m.path, "-v", chosen.name, "-r", "160", "-f", "-"}, nil
}

// macScript sets the volume by a command in the text, since say has no option for it.
func macScript(u utterance) string {
	if u.gain == 1 {
		return u.text
	}
	return fmt.Sprintf("[[volm %.2f]] %s", u.gain, u.text)
}

// macLocales adds the region, since a bundle is told its languages without one.
func macLocales(languages func() words.Locales) func() words.Locales {
	return sync.OnceValue(func() words.Locales {
		ctx, cancel := context.WithTimeout(context.Background(), cleanUpAllowance)
		defer cancel()
		setting, _ := command(ctx, []string{"/usr/bin/defaults", "read", "-g", "AppleLocale"}).Output() // the languages alone will do
		return slices.Concat(languages(), appleLocales(string(setting)))
	})
}

// appleLocales reads "nl_BE", or "en_US@rg=bezzzz" for American English in Belgium.
func appleLocales(setting string) words.Locales {
	setting = strings.TrimSpace(setting)
	if _, region, found := strings.Cut(setting, "rg="); found && len(region) >= 2 {
		return words.ParseLocales("und-"+region[:2], setting)
	}
	return words.ParseLocales(setting)
}

// A line of the listing reads "Anna (Premium)   de_DE    # Hallo!".
var listedVoice = regexp.MustCompile(`(?m)^(\S.*?) +([a-z]{2,3}[_-]\w+) +#`)

// plainVoices go first, since the listing opens with joke voices such as Bad News.
var plainVoices = []string{
	"Samantha", "Daniel", "Karen", "Moira", "Rishi", "Tessa", "Anna", "Xander", "Ellen", "Mónica", "Monica", "Paulina",
}

func macVoices(listing string) []voice {
	var plain, others []voice
	for _, listed := range listedVoice.FindAllStringSubmatch(listing, -1) {
		found := voice{listed[1], language.Make(listed[2])}
		if firstName, _, _ := strings.Cut(found.name, " "); slices.Contains(plainVoices, firstName) {
			plain = append(plain, found)
		} else {
			others = append(others, found)
		}
	}
	return append(plain, others...)
}
