package words

import (
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/game"
	"dinotable/game/classic"
	"dinotable/game/junior"
	"dinotable/game/magajaja"
	"dinotable/game/record"
)

func TestCountChoosesThePlural(t *testing.T) {
	assert.Contains(t, German.Say("refusal.two_squares", Count(1)), " 1 Zug ")
	assert.Contains(t, German.Say("refusal.two_squares", Count(3)), " 3 Züge ")
	assert.Contains(t, Spanish.Say("refusal.two_squares", Count(1_000_000)), " 1000000 turnos ")
	assert.Contains(t, Dutch.Say("refusal.hand_limit", Count(1)), "Meer dan 1 ")
}

func TestNamesAreNeverTemplates(t *testing.T) {
	assert.Equal(t, "{{.Last}}, <b> en 100%s", Dutch.And([]string{"{{.Last}}", "<b>", "100%s"}))
}

func TestWhatCannotBeWordedShows(t *testing.T) {
	assert.Equal(t, Missing+"common.nothing", German.Say("common.nothing"))
	assert.Equal(t, Missing+"common.and", German.Say("common.and", Text("First", "a")))
	assert.Equal(t, "as written", German.Translate("common.nothing", "as written"))
}

func TestNounsTakeTheirArticles(t *testing.T) {
	assert.Equal(t, phrase("den Spion"), German.forms(Piece("rank", classic.Spy)).TheObject)
	assert.Equal(t, phrase("die Bombe"), German.forms(Piece("rank", classic.Bomb)).TheObject)
	assert.Equal(t, phrase("del bosque"), Spanish.forms(NounIn("homeland", magajaja.Forest)).Of)
	assert.Equal(t, phrase("an Eoraptor"), Language("").forms(NounIn("dinosaur", magajaja.Eoraptor)).A)
	assert.Equal(t, phrase("den Drachen"), German.forms("legend.dragon").TheObject)
	assert.Equal(t, "Búho", Spanish.Name(Animal("owl")))
}

func TestEveryLanguageNamesEveryThing(t *testing.T) {
	things := map[Noun]bool{}
	add(things, Game, append(game.Kinds(), game.Electronic, game.Four, game.Legends)...)
	name(things, "legend", "dragon", "giant", "griffin", "troll", "knight", "elf", "gnome", "wizard", "unicorn", "pixie", "magic", "castle")
	name(things, "rank", "cannon")
	name(things, "thing", "mine")
	add(things, func(rank classic.Rank) Noun { return Piece("rank", rank) }, append(classic.Ranks(), classic.None, classic.Unknown)...)
	name(things, "egg", junior.Stolen, junior.Nest, junior.Meteorite, junior.HiddenEgg)
	name(things, "dinosaur", magajaja.Cards()...)
	name(things, "colour", magajaja.Colours()...)
	name(things, "homeland", magajaja.Mountains, magajaja.Sea, magajaja.Forest, magajaja.Oasis)
	name(things, "terrain", magajaja.Road, magajaja.Canyon, magajaja.Water)
	name(things, "side", "orange", "purple", "red", "blue", "green", "yellow", "player1", "player2", "player3", "player4")
	add(things, Animal, record.Avatars()...)
	for species := range junior.Unknown + 1 {
		things[Piece("dinosaur", species)] = true
	}
	for _, language := range Languages() {
		named := map[Noun]bool{}
		for key := range entriesOf(t, language) {
			if word, ofNoun := strings.CutPrefix(string(key), "nouns."); ofNoun {
				noun := strings.TrimSuffix(word, path.Ext(word))
				named[Noun(noun)] = true
				assert.Contains(t, []string{".name", ".plural", ".adjective", ".gender", ".declined"}, path.Ext(word), "%s in %s", key, language)
				assert.NotEmpty(t, language.catalogue().fixed["nouns."+noun+".name"], "the name of %s in %s", noun, language)
			}
		}
		assert.Equal(t, slices.Sorted(maps.Keys(things)), slices.Sorted(maps.Keys(named)), language)
		for noun := range named {
			forms := language.forms(noun)
			assert.Equal(t, forms.Gender != "", forms.The != forms.phrase, "the article of %s in %s", noun, language)
		}
	}
}

func name[T ~string](things map[Noun]bool, group string, names ...T) {
	add(things, func(name T) Noun { return NounIn(group, name) }, names...)
}

func add[T any](things map[Noun]bool, noun func(T) Noun, values ...T) {
	for _, value := range values {
		things[noun(value)] = true
	}
}

func TestTheSystemsFirstKnownLanguageIsChosen(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its language from the environment")
	}
	for _, system := range []struct {
		locale, preferred string
		want              Language
	}{
		{"de_AT.UTF-8", "", German}, {"nl_BE@euro", "", Dutch}, {"ca_ES.UTF-8", "ca:es:en", Spanish},
		{"fr_FR.UTF-8", "", English}, {"C", "de", English}, {"C.UTF-8", "", English},
	} {
		t.Setenv("LC_ALL", system.locale)
		t.Setenv("LANGUAGE", system.preferred)
		assert.Equal(t, system.want, FollowSystem.Given(OfSystem()), system.locale)
		assert.Equal(t, Dutch, Choice(Dutch).Given(OfSystem()))
	}
}
