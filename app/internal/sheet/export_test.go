package sheet

import (
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// Questions gives the answer to each question that a viewer could be asked.
func Questions(g Game, w words.Language, file *record.Record, played *match.Match, viewer game.Seat) map[string]string {
	answers := map[string]string{}
	for _, q := range subjectOf(g, file, played, viewer, Options{Language: w}).questions() {
		answers[q.Ask] = q.Answer
	}
	return answers
}

// KitPages gives the areas on each page of a kit, in its room. The directions come first.
func KitPages(parts Parts) (pages [][]widgets.Rect) {
	directions, laid := parts.layOut()
	pages = make([][]widgets.Rect, len(laid))
	pages[0] = []widgets.Rect{directions}
	for i, page := range laid {
		for _, part := range page.parts {
			pages[i] = append(pages[i], part.at)
		}
	}
	return pages
}

// Sketch prints each drawing alone on a page, all in the same place.
func Sketch(g Game, drawings ...Drawing) ([]byte, error) {
	p := newPage(Options{}, "")
	p.Game = g
	for _, draw := range drawings {
		p.turn()
		draw(p, p.Free.CutTop(160).Fit(1, 1))
	}
	return p.finish()
}

// Drawings gives each part of a batch.
func (b Batch) Drawings() []Drawing { return b.parts }

// Size is that of each part.
func (b Batch) Size() widgets.Point { return b.size }
