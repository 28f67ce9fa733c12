package words_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	_ "dinotable/app/internal/games" // so that all the tests here have the words that the games include
	"dinotable/app/internal/words"
)

func TestAGameBringsItsOwnWordsAndEnglishStandsInForTheRest(t *testing.T) {
	king := words.NounIn("chessman", "king")
	words.German.Name(king) // a language that has been read takes them in too
	words.Include(fstest.MapFS{
		"words/en.toml": {Data: []byte(`
			chess.check = "{{.Piece.The.Cap}} is in check."
			guide.castling.title = "Castling"
			[nouns.chessman]
			king = { name = "king", gender = "a" }`)},
		"words/de.toml": {Data: []byte(`
			chess.check = "Schach {{.Piece.TheDative}}!"
			[nouns.chessman]
			king = { name = "König", gender = "m" }`)},
	})
	assert.Equal(t, "Schach dem König!", words.German.Say("chess.check", words.Thing("Piece", king)))
	assert.Equal(t, "Castling", words.German.Say("guide.castling.title"))
	assert.Equal(t, "The king is in check.", words.Dutch.Say("chess.check", words.Thing("Piece", king)))
	assert.Equal(t, "King", words.Dutch.Name(king))
	assert.Equal(t, words.Missing+"chessman.queen", words.Dutch.Name(words.NounIn("chessman", "queen")))
}
