package quest

import (
	common "dinotable/app/internal/games/junior"
	"dinotable/app/internal/sheet"
	"dinotable/game"
	"dinotable/game/junior"
	"dinotable/game/quest"
)

// Cutouts adds the die. Where a meteorite brings dinosaurs back, the players must keep track of their squares.
func (room) Cutouts(setup game.Setup, _ sheet.Options) sheet.Parts {
	rules := setupOf(setup).Rules
	var faces [junior.Tyrannosaurus]sheet.DieFace
	for i, species := range common.AllSpecies[:len(faces)] {
		faces[i] = sheet.DieFace{Die: common.Die(species), Noun: common.SpeciesNoun(species), Badge: species.Code()}
	}
	tip := sheet.Tip{Look: common.VolcanoEgg(junior.Meteorite), Says: "quest.cutouts.lay_down"}
	if rules.Meteorite == quest.Gentle {
		tip = sheet.Tip{Look: common.Die(junior.Stegosaurus), Says: "quest.cutouts.look"}
	}
	parts := common.Cutouts(rules.Pieces)
	parts.Batches, parts.Tips = append(parts.Batches, sheet.Die(faces)), []sheet.Tip{tip}
	return parts
}
