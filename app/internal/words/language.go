package words

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"dinotable/game"
)

// Language is one of our languages, by its ISO 639-1 code. The zero value is English.
type Language string

// The languages.
const (
	English Language = "en"
	German  Language = "de"
	Dutch   Language = "nl"
	Spanish Language = "es"
)

var ownNames = map[Language]string{English: "English", German: "Deutsch", Dutch: "Nederlands", Spanish: "Español"}

// Languages lists the languages.
func Languages() []Language { return []Language{English, German, Dutch, Spanish} }

// OwnName is what the language's speakers call it.
func (l Language) OwnName() string { return ownNames[cmp.Or(l, English)] }

// UnmarshalText reads a language's code.
func (l *Language) UnmarshalText(text []byte) error { return game.ParseWord(l, text, Languages()...) }

// Choice is a language as a setting names it: a Language's code, or FollowSystem.
type Choice string

// FollowSystem chooses whichever language the system is in.
const FollowSystem Choice = "system"

// Choices lists FollowSystem, and then the languages.
func Choices() []Choice {
	choices := []Choice{FollowSystem}
	for _, language := range Languages() {
		choices = append(choices, Choice(language))
	}
	return choices
}

// UnmarshalText reads "system" or a language's code.
func (c *Choice) UnmarshalText(text []byte) error { return game.ParseWord(c, text, Choices()...) }

// Given is the language chosen, on a system that is in this one.
func (c Choice) Given(system Language) Language {
	if c == FollowSystem {
		return system
	}
	return Language(c)
}

// Locales is the languages that a user reads, such as nl-BE, the favourite first.
type Locales []language.Tag

// SystemLocales is the languages that the system shows itself in. It is empty where the system will not say.
func SystemLocales() Locales { return ParseLocales(displayLanguages()...) }

// ParseLocales reads names such as "nl-BE" and "de_DE@euro", and skips what names no language.
func ParseLocales(names ...string) (locales Locales) {
	for _, name := range names {
		name, _, _ = strings.Cut(name, "@")
		if tag := language.Make(name); !tag.IsRoot() {
			locales = append(locales, tag)
		}
	}
	return locales
}

// OfSystem is the first of the user's preferred languages that we have, or else English.
func OfSystem() Language { return SystemLocales().Language() }

// Language is the first that we have, or else English.
func (l Locales) Language() Language {
	for _, tag := range l {
		if slices.Contains(Languages(), Of(tag)) {
			return Of(tag)
		}
	}
	return English
}

// Accent is a language as it is spoken where the user lives. For one who reads
// it as Belgians do, or lives in Belgium, Dutch is nl-BE.
func (l Locales) Accent(spoken Language) language.Tag {
	spoken = cmp.Or(spoken, English)
	bare := language.Make(string(spoken))
	inIt := slices.DeleteFunc(slices.Clone(l), func(tag language.Tag) bool { return Of(tag) != spoken })
	region, _ := bare.Region() // where most speak it
	for _, tag := range slices.Concat(inIt, l) {
		if stated, confidence := tag.Region(); confidence == language.Exact {
			region = stated
			break
		}
	}
	accent, _ := language.Compose(bare, region) // both parts are well formed
	return accent
}

// Of is the language of a locale, which need not be one of ours.
func Of(locale language.Tag) Language {
	base, _, _ := locale.Raw()
	return Language(base.String())
}
