package triumph

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/widgets"
)

func (room) Cutouts(setup game.Setup, _ sheet.Options) sheet.Parts {
	pieces := setupOf(setup).Rules.Pieces
	parts := common.Cutouts(pieces)
	parts.Batches = append(parts.Batches, common.PrintedArmy(pieces).Reminders(widgets.Point{X: 198, Y: 198}))
	parts.Tips = []sheet.Tip{{Look: widgets.Picture{Name: "fx-clash"}, Says: "faceoff.cutouts.battle"}}
	return parts
}
