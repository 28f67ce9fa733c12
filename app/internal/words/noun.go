package words

import (
	"cmp"
	"fmt"
	"strings"

	"dinotable/game"
	"dinotable/game/record"
)

// Noun is a thing of the games that sentences name. Its words are in a [nouns.GROUP] table.
type Noun string

// NounIn is a noun by its group and its name there.
func NounIn[S ~string](group string, name S) Noun { return Noun(group + "." + string(name)) }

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

// forms takes a noun that the language lacks from English, with its English articles.
func (l Language) forms(noun Noun) forms {
	fixed, entry := l.catalogue().fixed, "nouns."+string(noun)
	name, gender := fixed[entry+".name"], fixed[entry+".gender"]
	switch {
	case name == "" && l == English:
		return forms{phrase: phrase(Missing + noun)}
	case name == "":
		return English.forms(noun)
	}
	// A language leaves out the cases that it does not tell apart.
	after := func(article, inCase string) phrase {
		key := "articles." + gender + "." + article
		declined := name
		if inCase != "" || article == "of" { // as a few German nouns are: der Drache, den Drachen
			declined = cmp.Or(fixed[entry+".declined"], name)
		}
		return phrase(strings.TrimSpace(cmp.Or(fixed[key+inCase], fixed[key]) + " " + declined))
	}
	return forms{
		phrase: phrase(name), Plural: phrase(cmp.Or(fixed[entry+".plural"], name)),
		Adjective: phrase(cmp.Or(fixed[entry+".adjective"], name)), Gender: gender,
		The: after("the", ""), A: after("a", ""), Of: after("of", ""),
		TheObject: after("the", "_object"), AObject: after("a", "_object"),
		TheDative: after("the", "_dative"), ADative: after("a", "_dative"),
	}
}
