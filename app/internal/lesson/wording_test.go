package lesson_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/lesson"
	"dinotable/app/internal/words"
	"dinotable/game"
)

func everythingSaid(w words.Language, kind game.Kind) string {
	var said []string
	for _, l := range lesson.BuiltIn(uitest.Edition(kind)) {
		for i := range l.File.Steps {
			step := l.Step(w, i)
			said = append(said, string(step.Say), string(step.Then))
		}
	}
	return strings.Join(said, "\n")
}

func TestLessonsOwnUpToTheSameRulingsInEveryLanguage(t *testing.T) {
	for kind, rulings := range map[game.Kind]int{game.Quest: 2, game.Triumph: 4, game.Magajaja: 7, game.Classic: 0} {
		for w, ours := range map[words.Language]string{
			words.English: "Our choice:", words.German: "Unsere Lösung:", words.Dutch: "Onze keuze:", words.Spanish: "Decisión nuestra:",
		} {
			assert.Equal(t, rulings, strings.Count(everythingSaid(w, kind), ours), "%s in %s", kind, w)
		}
	}
	assert.Contains(t, everythingSaid(words.English, game.Quest), "You can reach the front row. Our choice:")
}

func TestClassicLessonsClaimNoMoreThanTheRules(t *testing.T) {
	for w, untrue := range map[words.Language][]string{
		words.English: {"weaker piece always", "may always"}, // the Spy wins, and two squares binds whoever flees
		words.German:  {"geht immer", "darf das immer", "geradeaus"},
		words.Dutch:   {"gaat altijd weg", "mag dat altijd", "rechtdoor"},
		words.Spanish: {"siempre se va", "siempre puede", "ni siquiera una Bomba"},
	} {
		for _, claim := range untrue {
			assert.NotContains(t, everythingSaid(w, game.Classic), claim)
		}
	}
}
