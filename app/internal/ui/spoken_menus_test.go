package ui_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/screen"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

func TestANameInPartsHasOneStopBetweenThem(t *testing.T) {
	assert.Equal(t, "Quest. Who starts? Fox. Go!", screen.Spoken("Quest", "", "Who\nstarts?", "Fox.", "Go!"))
}

func TestAMenusNamesMakeSenseAlone(t *testing.T) {
	d := startUnpainted(t)
	assert.Equal(t, "Quest. Roll and remember", d.Spot("quest").Says)
	d.Click("quest")
	assert.Equal(t, "Fox starts", d.Spot("seat 2 starts").Says)
	d.Click("house rules", "pieces own")
	assert.Equal(t, "More rocks", d.Spot("Rock more").Says)
}

func TestEachGamesPlacesAreNamedInTheLanguageInUse(t *testing.T) {
	for kind, places := range map[widgets.SpotName]map[widgets.SpotName]string{
		"quest":    {"b2": "Casilla b2", "orange egg 2": "Volcán naranja 2", "purple egg 1": "Volcán morado 1"},
		"magajaja": {"space 12": "Casilla 12"},
	} {
		d := startOnAPhone(t, words.Spanish)
		d.Click("learn", "learn "+kind, "stage")
		for place, name := range places {
			assert.Equal(t, name, d.Spot(place).Says)
		}
	}
}
