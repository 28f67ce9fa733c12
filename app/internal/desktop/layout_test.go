package desktop

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/settings"
)

func TestALetterKeyGoesByItsPlaceOnlyWhereTheLayoutHasAnotherAlphabet(t *testing.T) {
	for layout, key := range map[string]keystroke{"Russian": {'H', "р", false}, "Greek": {'H', "η", false}, "Hebrew": {'H', "י", false}} {
		letter, missing := key.missingLetter()
		assert.True(t, missing, layout)
		assert.Equal(t, fyne.KeyH, letter, layout)
	}
	for layout, key := range map[string]keystroke{"Dvorak": {'H', "d", false}, "French comma": {'M', ",", false}, "German ö": {';', "ö", false}} {
		_, missing := key.missingLetter()
		assert.False(t, missing, layout)
	}
}

func TestPlusMinusAndZeroZoomOnEveryLayout(t *testing.T) {
	for by, keys := range map[int]map[string]keystroke{
		1: {
			"American": {'=', "=", true}, "German": {']', "+", false}, "Belgian": {'/', "=", true}, "Swiss": {'1', "1", true},
			"Czech": {'1', "+", false}, "Turkish": {'4', "4", true},
		},
		-1:                {"American": {'-', "-", false}, "French": {'6', "-", false}, "Belgian": {'=', "-", false}, "German": {'/', "-", false}},
		-settings.MaxZoom: {"American": {'0', "0", false}, "French": {'0', "à", false}},
		0:                 {"a digit": {'1', "1", false}, "German ß": {'-', "ß", false}, "a letter": {'Z', "z", false}},
	} {
		for layout, key := range keys {
			assert.Equal(t, by, key.zoomBy(), layout)
		}
	}
}
