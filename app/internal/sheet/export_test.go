package sheet

import "dinotable/game"

// Questions gives the answer to each question that a view could be asked.
func Questions(view game.View) map[string]string {
	answers := map[string]string{}
	for _, q := range positionOf(view, Options{}).questions() {
		answers[q.ask] = q.answer
	}
	return answers
}
