package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/game"
)

// Questions gives the answer to each question that a view could be asked.
func Questions(w words.Language, view game.View) map[string]string {
	answers := map[string]string{}
	for _, q := range positionOf(view, Options{Language: w}).questions() {
		answers[q.ask] = q.answer
	}
	return answers
}
