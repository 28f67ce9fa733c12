package handicap

import (
	"dinotable/app/internal/guide"
	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Resting is a kind of piece that the stronger player does without.
type Resting struct {
	Noun  words.Noun
	Look  widgets.Look
	Count int // how many of it an army has
}

// SitOut explains a handicap in which the helped player's opponent plays without whole kinds of piece.
func SitOut(kinds []Resting) Explanation {
	var told Explanation
	for _, kind := range kinds {
		told.Picture, told.SitOut = append(told.Picture, guide.Barred(kind.Look)), append(told.SitOut, kind.Noun)
	}
	told.Say = func(w words.Language, name words.Arg) string {
		var pieces []string
		for _, kind := range kinds {
			pieces = append(pieces, w.Say("headstart.kind", words.Count(kind.Count), words.Thing("Piece", kind.Noun)))
		}
		return w.Say("headstart.sit_out", name, words.Text("Pieces", w.And(pieces)))
	}
	return told
}
