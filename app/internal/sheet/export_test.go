package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
)

// Questions gives the answer to each question that a viewer could be asked.
func Questions(g Game, w words.Language, file *record.Record, played *match.Match, viewer game.Seat) map[string]string {
	answers := map[string]string{}
	for _, q := range subjectOf(g, file, played, viewer, Options{Language: w}).questions() {
		answers[q.Ask] = q.Answer
	}
	return answers
}
