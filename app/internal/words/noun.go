package words

import (
	"cmp"
	"fmt"
	"strings"

	"dinotable/game"
	"dinotable/game/record"

	"github.com/BurntSushi/toml"
)

// Noun is a thing of the games that sentences name. Its words are in each language's nouns.toml.
type Noun string

// Game is a game's short title.
func Game(kind game.Kind) Noun { return NounIn("game", kind) }

// Animal is a player's avatar.
func Animal(avatar record.Avatar) Noun { return NounIn("animal", avatar) }

// Piece is a piece by its English name. What is hidden, and nothing at all, are the same in every game.
func Piece(group string, english fmt.Stringer) Noun {
	name := strings.ToLower(english.String())
	if name == "hidden piece" || name == "nothing" {
		group = "piece"
	}
	return NounIn(group, name)
}

// Name is a noun standing alone, as on a label.
func (l Language) Name(noun Noun) string { return capital(l.forms(noun).String()) }

// phrase is text in a message. {{.X.Cap}} starts a sentence with it.
type phrase string

func (p phrase) String() string { return string(p) }
func (p phrase) Cap() string    { return capital(string(p)) }
func (p phrase) Lower() string  { return strings.ToLower(string(p)) }

// forms is what a message can ask of a Thing, as in {{.Piece.The}}. {{.Piece}} is the bare noun.
type forms struct {
	phrase
	Plural    phrase
	Adjective phrase // of a colour, as it stands with "the egg": rote, rode, rojo
	Gender    string // m, f or n, for {{if eq .Piece.Gender "f"}}

	The, A             phrase // der Spion, una Bomba
	TheObject, AObject phrase // den Spion, a una Bomba
	TheDative, ADative phrase // dem Spion, einer Bombe
	Of                 phrase // vom Spion, del bosque
}

// glossary is a language's nouns.toml.
type glossary struct {
	Articles map[string]articles // by gender
	Nouns    map[string]map[string]struct{ Name, Plural, Adjective, Gender string }
}

// articles leaves empty the cases that its language does not tell apart.
type articles struct {
	The, A, Of string
	TheObject  string `toml:"the_object"`
	AObject    string `toml:"a_object"`
	TheDative  string `toml:"the_dative"`
	ADative    string `toml:"a_dative"`
}

const nounsArea = "nouns"

var nouns = memo[Language, map[Noun]forms]{make: func(l Language) map[Noun]forms {
	var read glossary
	_, err := toml.DecodeFS(catalogues, file{l, nounsArea}.path(), &read)
	mustBeSound(err)
	all := map[Noun]forms{}
	for group, entries := range read.Nouns {
		for name, entry := range entries {
			article := read.Articles[entry.Gender]
			after := func(choices ...string) phrase {
				return phrase(strings.TrimSpace(cmp.Or(choices...) + " " + entry.Name))
			}
			all[NounIn(group, name)] = forms{
				phrase: phrase(entry.Name), Plural: phrase(cmp.Or(entry.Plural, entry.Name)),
				Adjective: phrase(cmp.Or(entry.Adjective, entry.Name)), Gender: entry.Gender,
				The: after(article.The), A: after(article.A), Of: after(article.Of),
				TheObject: after(article.TheObject, article.The), AObject: after(article.AObject, article.A),
				TheDative: after(article.TheDative, article.The), ADative: after(article.ADative, article.A),
			}
		}
	}
	return all
}}

// NounIn is a noun by its group and its name in nouns.toml.
func NounIn[S ~string](group string, name S) Noun { return Noun(group + "." + string(name)) }

func (l Language) forms(noun Noun) forms {
	if found, known := nouns.get(l)[noun]; known {
		return found
	}
	return forms{phrase: phrase(Missing + noun)}
}
