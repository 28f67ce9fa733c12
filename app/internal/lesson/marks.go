package lesson

import (
	"fmt"
	"slices"

	"dinotable/app/internal/seating"
	"dinotable/app/internal/settings"
	"dinotable/app/internal/table"
	"dinotable/app/internal/words"
	"dinotable/game"
	"dinotable/game/match"
	"dinotable/game/record"
	"dinotable/widgets"
)

// checkMarks finds a mark on a place that the table lacks, which would otherwise just not be drawn.
func checkMarks(of Game, file *record.Record, played *match.Match, marks record.Marks) error {
	if marks == "" {
		return nil
	}
	places := of.NewTable().Places(&widgets.Frame{Bounds: widgets.Rect{W: 1024, H: 768}}, table.Moment{
		View: played.View(game.Nobody), Status: played.Status(), Viewer: game.Nobody,
		Players: seating.Players(of, words.English, file), Settings: settings.Default(),
	})
	for _, mark := range marks.List() {
		for _, name := range []string{mark.From, mark.To} {
			if !slices.ContainsFunc(places, func(place table.Place) bool { return string(place.Name) == name }) {
				return fmt.Errorf("marks: %.40q is not a place on the table, such as %q", name, places[0].Name)
			}
		}
	}
	return nil
}
