package voice

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"dinotable/app/internal/words"
)

// macSay is macOS's say, which is told a voice and not a language.
// The Narrator runs one command at a time, so it needs no lock.
type macSay struct {
	path    string
	listing string // of the installed voices, once it has been asked for
}

func (m *macSay) command(ctx context.Context, language words.Language) ([]string, error) {
	if m.listing == "" {
		listing, err := command(ctx, []string{m.path, "-v", "?"}).Output()
		if err != nil {
			return nil, err
		}
		m.listing = string(listing)
	}
	voice := macVoice(m.listing, cmp.Or(language, words.English))
	if voice == "" {
		m.listing = "" // one may be installed meanwhile
		return nil, errNoVoice
	}
	return []string{m.path, "-v", voice, "-r", "160", "-f", "-"}, nil
}

// A line of the listing reads "Anna (Premium)   de_DE    # Hallo!".
var listedVoice = regexp.MustCompile(`(?m)^(\S.*?) +([a-z]{2,3})[_-]\w+ +#`)

// plainVoices are preferred, since the listing opens with joke voices such as Bad News.
var plainVoices = []string{"Samantha", "Daniel", "Anna", "Xander", "Ellen", "Mónica", "Monica", "Paulina"}

func macVoice(listing string, language words.Language) (name string) {
	for _, listed := range listedVoice.FindAllStringSubmatch(listing, -1) {
		if listed[2] != string(language) {
			continue
		}
		if firstName, _, _ := strings.Cut(listed[1], " "); slices.Contains(plainVoices, firstName) {
			return listed[1]
		}
		name = cmp.Or(name, listed[1])
	}
	return name
}
